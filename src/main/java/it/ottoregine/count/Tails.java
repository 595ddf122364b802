package it.ottoregine.count;

import java.util.Arrays;

/**
 * Every way to fill the last few rows of a half board, by the columns it uses. Made once for a count and shared by its
 * threads. It replaces the deepest levels of the recursion, where nearly all of its calls are, with a look-up.
 */
final class Tails {
    private static final int MOST_ROWS = 4;

    private final int n;
    private final int rows;
    /** For each mask of columns, pairs of longs: a tail's {@link #diagonals}, then its queens. */
    private final long[][] byColumns;

    Tails(int n) {
        this.n = n;
        rows = Math.min(MOST_ROWS, n / 2);
        byColumns = new long[1 << n][];
        Arrays.fill(byColumns, new long[0]);
        place(0, 0, 0, 0);
    }

    /** Packs the two sets of diagonals, each named by the square where it crosses the tail's first row. */
    static long diagonals(int left, int right) {
        return ((long) left << Integer.SIZE) | right;
    }

    int rows() {
        return rows;
    }

    long[] using(int columns) {
        return byColumns[columns];
    }

    private void place(int row, long queens, int columns, long diagonals) {
        if (row == rows) {
            int length = byColumns[columns].length;
            byColumns[columns] = Arrays.copyOf(byColumns[columns], length + 2);
            byColumns[columns][length] = diagonals;
            byColumns[columns][length + 1] = queens;
            return;
        }
        for (int column = 0; column < n; column++) {
            int queen = 1 << column;
            long hers = diagonals(queen >>> row, queen << row);
            if (isSafe(queens, row, column)) {
                place(row + 1, queens | ((long) column << (row * HalfBoard.BITS)), columns | queen, diagonals | hers);
            }
        }
    }

    private static boolean isSafe(long queens, int row, int column) {
        for (int earlier = 0; earlier < row; earlier++) {
            int distance = Math.abs(column - HalfBoard.column(queens, earlier));
            if (distance == 0 || distance == row - earlier) {
                return false;
            }
        }
        return true;
    }
}
