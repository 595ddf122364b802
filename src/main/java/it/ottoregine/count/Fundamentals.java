package it.ottoregine.count;

import it.ottoregine.board.Symmetry;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;

/**
 * Counts solutions up to rotation and reflection, by Burnside's lemma: the number of families is the average, over the
 * eight symmetries, of how many solutions each leaves unchanged. No reflection does that (past n = 1), so only the few
 * solutions that survive a half turn need to be listed.
 */
final class Fundamentals {
    private final int n;
    private final int[] array;
    private long unchanged;

    private Fundamentals(int n) {
        this.n = n;
        array = new int[n];
    }

    static long count(int n, long solutions) {
        if (n == 1) {
            return solutions;
        }
        Fundamentals search = new Fundamentals(n);
        if (n % 2 == 0) {
            search.placePair(0, 0, 0, 0);
        } else {
            // A half turn leaves the middle row's queen in place only if she is in the centre.
            search.array[n / 2] = n / 2;
            search.placePair(0, 1L << (n / 2), 1L << (n - 1), 1L << (n - 1));
        }
        return (solutions + search.unchanged) / Symmetry.values().length;
    }

    /** Places a queen together with her image under a half turn. */
    private void placePair(int row, long columns, long rising, long falling) {
        int last = n - 1;
        if (row == n / 2) {
            // What survives a quarter turn survives three of them as well.
            unchanged += IntStream.range(0, n).allMatch(r -> array[last - array[r]] == r) ? 3 : 1;
            return;
        }
        if (row == 2 && Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        long free = ((1L << n) - 1) & ~(columns | (rising >>> (last - row)) | (falling >>> row));
        for (; free != 0; free &= free - 1) {
            int column = Long.numberOfTrailingZeros(free);
            // On a long diagonal she would attack her own image.
            if (column != row && column != last - row) {
                array[row] = column;
                array[last - row] = last - column;
                placePair(
                        row + 1,
                        columns | withImage(column, last),
                        rising | withImage(column + last - row, 2 * last),
                        falling | withImage(column + row, 2 * last));
            }
        }
    }

    private static long withImage(int line, int lastLine) {
        return (1L << line) | (1L << (lastLine - line));
    }
}
