package it.ottoregine.notation;

import java.util.Arrays;

/** A board as it was written, before the base and the size that hold for the whole text are known. */
final class Found {
    final int line;
    final Form form;
    /** The side, where the form shows it; otherwise 0. */
    final int size;
    /** A list's columns; for the other forms, the row and the column of each queen in turn. */
    final int[] values;

    Found(int line, Form form, int size, int[] values) {
        this.line = line;
        this.form = form;
        this.size = size;
        this.values = values;
    }

    static Found list(int line, Form form, int[] columns) {
        return new Found(line, form, columns.length, columns);
    }

    int max() {
        return Arrays.stream(values).max().orElse(0);
    }

    /** Tells whether the values are 0 to n − 1, or 1 to n, once each. */
    boolean isPermutation() {
        int min = Arrays.stream(values).min().orElse(-1);
        return (min == 0 || min == 1)
                && max() == min + size - 1
                && Arrays.stream(values).distinct().count() == size;
    }
}
