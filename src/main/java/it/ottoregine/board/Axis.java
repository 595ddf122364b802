package it.ottoregine.board;

import static it.ottoregine.text.Texts.text;

/** The four directions in which a queen attacks. */
public enum Axis {
    ROW,
    COLUMN,
    /** The diagonals parallel to A1–H8. */
    RISING,
    /** The diagonals parallel to A8–H1. */
    FALLING;

    /** Returns a number that two squares share exactly when they lie on one line in this direction. */
    public int lineOf(Square square) {
        return switch (this) {
            case ROW -> square.row();
            case COLUMN -> square.column();
            case RISING -> square.column() - square.row();
            case FALLING -> square.column() + square.row();
        };
    }

    public boolean isDiagonal() {
        return this == RISING || this == FALLING;
    }

    /** Returns "riga", "colonna" or "diagonale". */
    public String word() {
        return text(isDiagonal() ? "word.diagonal" : this == ROW ? "word.row" : "word.column");
    }
}
