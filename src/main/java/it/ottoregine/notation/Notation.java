package it.ottoregine.notation;

/** The ways a board is written, the least mistakable first. */
enum Notation {
    GRID,
    FEN,
    PAIRS,
    SQUARES,
    /** One column for each row. */
    LIST,
    /** A list with one digit a row and nothing between them. */
    DIGITS;

    /** Tells whether the numbers are the student's own, which may count from 0 or from 1. */
    boolean hasBase() {
        return isList() || this == PAIRS;
    }

    boolean isList() {
        return this == LIST || this == DIGITS;
    }

    /** Tells whether the form shows the whole board, and so leaves no doubt about its side. */
    boolean isDrawn() {
        return this == GRID || this == FEN;
    }
}
