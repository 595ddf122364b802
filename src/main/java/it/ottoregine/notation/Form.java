package it.ottoregine.notation;

/** The ways a board is written. */
enum Form {
    /** One column for each row. */
    LIST,
    /** A list with one digit a row and nothing between them. */
    DIGITS,
    PAIRS,
    SQUARES,
    FEN,
    GRID;

    /** Tells whether the numbers are the student's own, which may count from 0 or from 1. */
    boolean hasBase() {
        return this == LIST || this == DIGITS || this == PAIRS;
    }

    boolean isList() {
        return this == LIST || this == DIGITS;
    }
}
