package it.ottoregine.count;

import java.util.Arrays;

/**
 * Lists every way to fill half a board with one given set of columns.
 *
 * <p>A placement is packed in a long, five bits for each queen's column, starting from the middle of the board.
 */
final class HalfBoard {
    static final int BITS = 5;

    private final Tails tails;
    /** The rows that the recursion fills; the tails fill the rest. */
    private final int headRows;

    private long[] placements = new long[1024];
    private int size;

    HalfBoard(int rows, Tails tails) {
        this.tails = tails;
        headRows = rows - tails.rows();
    }

    /** Lists the placements on these columns that spare the middle row's queen, a mask that is 0 on an even board. */
    void fill(int columns, int middle) {
        size = 0;
        place(0, 0, columns, middle << 1, middle >>> 1);
    }

    int size() {
        return size;
    }

    long placement(int index) {
        return placements[index];
    }

    /** Returns the column of the queen that stands this many rows from the first. */
    static int column(long placement, int row) {
        return (int) (placement >>> (row * BITS)) & ((1 << BITS) - 1);
    }

    /** The plain recursion: {@code left} and {@code right} are the squares of this row attacked along a diagonal. */
    private void place(int row, long queens, int unused, int left, int right) {
        if (row == headRows) {
            addTails(queens, tails.using(unused), Tails.diagonals(left, right));
            return;
        }
        for (int safe = unused & ~(left | right); safe != 0; safe &= safe - 1) {
            int queen = safe & -safe;
            long column = Integer.numberOfTrailingZeros(queen);
            place(
                    row + 1,
                    queens | (column << (row * BITS)),
                    unused ^ queen,
                    (left | queen) << 1,
                    (right | queen) >>> 1);
        }
    }

    private void addTails(long head, long[] candidates, long attacked) {
        // Which tails fit is gathered in a mask by arithmetic: the processor would guess an "if" wrong too often.
        long fitting = 0;
        for (int i = 0; i < candidates.length; i += 2) {
            fitting |= (((candidates[i] & attacked) - 1) >>> (Long.SIZE - 1)) << i;
        }
        if (size + candidates.length > placements.length) {
            placements = Arrays.copyOf(placements, 2 * placements.length);
        }
        for (; fitting != 0; fitting &= fitting - 1) {
            placements[size++] = head | (candidates[Long.numberOfTrailingZeros(fitting) + 1] << (headRows * BITS));
        }
    }
}
