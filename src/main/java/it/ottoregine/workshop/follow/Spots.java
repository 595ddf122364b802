package it.ottoregine.workshop.follow;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import java.util.Arrays;

/** Squares packed into an int each, because a run has millions. A spot may lie off the board. */
public final class Spots {
    private static final int REACH = 1 << 14;

    private Spots() {}

    public static int of(int row, int column) {
        return shifted(row) << 15 | shifted(column);
    }

    public static int row(int spot) {
        return (spot >> 15) - REACH;
    }

    public static int column(int spot) {
        return (spot & 0x7fff) - REACH;
    }

    public static Square square(int spot) {
        return new Square(row(spot), column(spot));
    }

    public static boolean isOn(int spot, int n) {
        return row(spot) >= 0 && row(spot) < n && column(spot) >= 0 && column(spot) < n;
    }

    /** Tells whether a spot is on the board, and clear of the first {@code count} queens. */
    public static boolean isSafe(int spot, int[] queens, int count, int n) {
        for (int i = 0; i < count; i++) {
            int rows = Math.abs(row(spot) - row(queens[i]));
            int columns = Math.abs(column(spot) - column(queens[i]));
            if (rows == 0 || columns == 0 || rows == columns) {
                return false;
            }
        }
        return isOn(spot, n);
    }

    /** Returns how many of the first queens are each safe from those before. */
    public static int safeCount(int[] queens, int n) {
        int count = 0;
        while (count < queens.length && isSafe(queens[count], queens, count, n)) {
            count++;
        }
        return count;
    }

    /** Returns how many queens two boards begin with in common. */
    public static int shared(int[] some, int[] others) {
        // Arrays.mismatch is several times slower on so few, until the optimising compiler gets to it.
        int count = 0;
        while (count < some.length && count < others.length && some[count] == others[count]) {
            count++;
        }
        return count;
    }

    public static boolean contains(int[] queens, int spot) {
        for (int queen : queens) {
            if (queen == spot) {
                return true;
            }
        }
        return false;
    }

    /** Returns those of the queens that are on the board. */
    public static Arrangement arrangement(int[] queens, int n) {
        return new Arrangement(
                n,
                Arrays.stream(queens)
                        .filter(spot -> isOn(spot, n))
                        .mapToObj(Spots::square)
                        .toList());
    }

    private static int shifted(int index) {
        return Math.max(-REACH, Math.min(REACH - 1, index)) + REACH;
    }
}
