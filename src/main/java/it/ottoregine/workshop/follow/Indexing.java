package it.ottoregine.workshop.follow;

import it.ottoregine.workshop.probe.Wire;
import it.ottoregine.workshop.tape.Value;

/**
 * How the entries of an array or a list stand for squares: a column at the index of its row, or a pair.
 *
 * @param firstIndex the index of the first entry in use: 0 or 1
 * @param base the number that stands for the first column: 0 or 1
 */
record Indexing(int n, int firstIndex, int base) {
    static final int NOBODY = -1;

    int entries(Value value) {
        return (value.isNested() ? value.rows() : value.length()) - firstIndex;
    }

    /** Returns the entry that a cell belongs to. */
    int entryAt(Value value, int place) {
        return (value.isNested() ? value.rowOf(place) : place) - firstIndex;
    }

    /** Returns an entry's spot. Below the first column, or null, is how programs say "no queen". */
    int spot(Value value, int entry) {
        int index = entry + firstIndex;
        if (!value.isNested()) {
            int column = value.cell(index) - (value.isText() ? '0' : 0) - base;
            return value.cell(index) == Wire.NONE || column < 0 ? NOBODY : Spots.of(entry, column);
        }
        if (value.width(index) < 2) {
            return NOBODY;
        }
        int row = value.cell(value.place(index, 0)) - base;
        int column = value.cell(value.place(index, 1)) - base;
        return row < 0 || column < 0 ? NOBODY : Spots.of(row, column);
    }
}
