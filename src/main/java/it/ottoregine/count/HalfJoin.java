package it.ottoregine.count;

import java.util.Arrays;
import java.util.concurrent.CancellationException;

/**
 * Counts the solutions of one {@link Split} by meeting in the middle.
 *
 * <p>The two halves use different rows and columns, so a lower and an upper placement make a solution unless they share
 * a diagonal. Each diagonal gets a bitset of the lower placements that use it; an upper placement then meets 64 lower
 * ones with each AND. To save ANDs, the upper rows are cut into four bands, and the bitset that fits a band's queens is
 * worked out once for all the placements that share them. Not thread-safe: it reuses its memory from split to split.
 */
final class HalfJoin {
    /** The lower placements are taken this many longs at a time, so that the bitsets stay in the cache. */
    private static final int BLOCK_WORDS = 64;

    private static final int BANDS = 4;

    private final int n;
    private final int half;
    private final HalfBoard lower;
    private final HalfBoard upper;
    /** For each diagonal, the lower placements of the block that use it. */
    private final long[][] users;

    private final Band[] bands = new Band[BANDS];

    private int blockSize;
    private int words;
    private int block;

    HalfJoin(int n, Tails tails) {
        this.n = n;
        half = n / 2;
        lower = new HalfBoard(half, tails);
        upper = new HalfBoard(half, tails);
        users = new long[4 * n][BLOCK_WORDS];
        Arrays.setAll(bands, i -> new Band(i * half / BANDS, (i + 1) * half / BANDS));
    }

    long count(Split split) {
        lower.fill(split.lower(), split.middle());
        upper.fill(split.upper(), split.middle());
        long total = 0;
        for (int first = 0; first < lower.size(); first += blockSize) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            indexBlock(first);
            total += joinBlock();
        }
        return total;
    }

    private void indexBlock(int first) {
        block++;
        blockSize = Math.min(lower.size() - first, BLOCK_WORDS * Long.SIZE);
        words = (blockSize + Long.SIZE - 1) / Long.SIZE;
        for (long[] bitset : users) {
            Arrays.fill(bitset, 0, words, 0);
        }
        for (int outward = 0; outward < half; outward++) {
            int row = half - 1 - outward;
            for (int i = 0; i < blockSize; i++) {
                int column = HalfBoard.column(lower.placement(first + i), outward);
                rising(row, column)[i >> 6] |= 1L << i;
                falling(row, column)[i >> 6] |= 1L << i;
            }
        }
    }

    private long joinBlock() {
        long total = 0;
        for (int i = 0; i < upper.size(); i++) {
            long placement = upper.placement(i);
            long[] a = bands[0].fitting(placement);
            long[] b = bands[1].fitting(placement);
            long[] c = bands[2].fitting(placement);
            long[] d = bands[3].fitting(placement);
            int fits = 0;
            for (int word = 0; word < words; word++) {
                fits += Long.bitCount(a[word] & b[word] & c[word] & d[word]);
            }
            total += fits;
        }
        return total;
    }

    private long[] rising(int row, int column) {
        return users[column - row + n];
    }

    private long[] falling(int row, int column) {
        return users[column + row + 2 * n];
    }

    /** A few rows of the upper half, with a table from their queens to the lower placements that fit them. */
    private final class Band {
        private final int from;
        private final int to;
        private final long[][] table;
        /** The block that each entry of the table was worked out for. */
        private final int[] madeFor;

        Band(int from, int to) {
            this.from = from;
            this.to = to;
            table = new long[1 << ((to - from) * HalfBoard.BITS)][0];
            madeFor = new int[table.length];
        }

        long[] fitting(long placement) {
            int key = (int) (placement >>> (from * HalfBoard.BITS)) & (table.length - 1);
            if (madeFor[key] != block) {
                madeFor[key] = block;
                workOut(key, placement);
            }
            return table[key];
        }

        private void workOut(int key, long placement) {
            if (table[key].length == 0) {
                table[key] = new long[BLOCK_WORDS];
            }
            long[] fitting = table[key];
            Arrays.fill(fitting, 0, words, -1L);
            fitting[words - 1] = -1L >>> -blockSize;
            for (int outward = from; outward < to; outward++) {
                int column = HalfBoard.column(placement, outward);
                long[] rising = rising(n - half + outward, column);
                long[] falling = falling(n - half + outward, column);
                for (int word = 0; word < words; word++) {
                    fitting[word] &= ~(rising[word] | falling[word]);
                }
            }
        }
    }
}
