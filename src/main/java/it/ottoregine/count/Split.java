package it.ottoregine.count;

import java.util.ArrayList;
import java.util.List;

/**
 * One way to share out the columns, as masks: to the lower half, to the middle row (none on an even board) and to the
 * upper half. Every solution belongs to exactly one split.
 *
 * @param weight how many splits this one stands for: its mirror image and its upside-down twin hold as many solutions
 */
record Split(int lower, int middle, int upper, int weight) {
    /** Returns one split from each family of twins. */
    static List<Split> all(int n) {
        List<Split> splits = new ArrayList<>();
        int wholeRow = (1 << n) - 1;
        for (int lower = 0; lower <= wholeRow; lower++) {
            if (Integer.bitCount(lower) != n / 2) {
                continue;
            }
            int others = wholeRow ^ lower;
            if (n % 2 == 0) {
                addIfFirst(n, lower, 0, others, splits);
            } else {
                for (int rest = others; rest != 0; rest &= rest - 1) {
                    int middle = Integer.lowestOneBit(rest);
                    addIfFirst(n, lower, middle, others ^ middle, splits);
                }
            }
        }
        return splits;
    }

    private static void addIfFirst(int n, int lower, int middle, int upper, List<Split> splits) {
        int mirroredLower = Integer.reverse(lower) >>> (Integer.SIZE - n);
        int mirroredUpper = Integer.reverse(upper) >>> (Integer.SIZE - n);
        long own = key(lower, upper);
        long[] twins = {own, key(upper, lower), key(mirroredLower, mirroredUpper), key(mirroredUpper, mirroredLower)};
        int sameAsOwn = 0;
        for (long twin : twins) {
            if (twin < own) {
                return;
            }
            sameAsOwn += twin == own ? 1 : 0;
        }
        splits.add(new Split(lower, middle, upper, twins.length / sameAsOwn));
    }

    private static long key(int lower, int upper) {
        return ((long) lower << Integer.SIZE) | upper;
    }
}
