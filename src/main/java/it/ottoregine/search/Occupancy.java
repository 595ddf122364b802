package it.ottoregine.search;

import it.ottoregine.board.Puzzle;

/**
 * The lines that the standing queens hold, as bit masks. In every mask of a row, bit c is column c.
 *
 * <p>{@link #toggle} is its own inverse. That keeps the column mask exact as long as no two queens share a column, and
 * the diagonal masks as long as none share a diagonal; a strategy reads only the masks that it keeps exact.
 */
final class Occupancy {
    private final int n;
    private final int wholeRow;
    private final int[] barred;
    private int emptyRows;
    private int columns;
    private long rising;
    private long falling;

    Occupancy(Puzzle puzzle) {
        n = puzzle.n();
        wholeRow = -1 >>> (Integer.SIZE - n);
        emptyRows = wholeRow;
        barred = new int[n];
        puzzle.barred().forEach(square -> barred[square.row()] |= 1 << square.column());
        puzzle.fixed().forEach(queen -> toggle(queen.row(), queen.column()));
    }

    Occupancy(Occupancy other) {
        n = other.n;
        wholeRow = other.wholeRow;
        barred = other.barred;
        emptyRows = other.emptyRows;
        columns = other.columns;
        rising = other.rising;
        falling = other.falling;
    }

    /** Puts a queen on a square, or takes off the one that is there. */
    void toggle(int row, int column) {
        emptyRows ^= 1 << row;
        columns ^= 1 << column;
        rising ^= 1L << (column + n - 1 - row);
        falling ^= 1L << (column + row);
    }

    /** Returns the rows with no queen: bit r is row r. */
    int emptyRows() {
        return emptyRows;
    }

    int wholeRow() {
        return wholeRow;
    }

    int unbarred(int row) {
        return wholeRow & ~barred[row];
    }

    int inFreeColumns(int row) {
        return unbarred(row) & ~columns;
    }

    int safe(int row) {
        return inFreeColumns(row) & ~(int) ((rising >>> (n - 1 - row)) | (falling >>> row));
    }
}
