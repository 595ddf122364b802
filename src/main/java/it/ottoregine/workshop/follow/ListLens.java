package it.ottoregine.workshop.follow;

import it.ottoregine.workshop.tape.Change;
import it.ottoregine.workshop.tape.Value;
import java.util.stream.IntStream;

/**
 * Every entry is a queen: a list that grows and shrinks, a permutation, or an array that is always reset.
 *
 * @param most how many entries count
 * @param newestFirst whether a flat list grows at its front, as a deque used as a stack does
 */
record ListLens(Indexing layout, int most, boolean newestFirst) implements Lens {
    @Override
    public int[] queens(Change change) {
        Value value = change.value();
        int entries = Math.min(most, layout.entries(value));
        Ints queens = new Ints();
        if (change.writes() > 2 && IntStream.range(1, value.length()).allMatch(at -> value.cell(at) == value.cell(0))) {
            // An array that is new, or has just been cleared.
            return queens.toArray();
        }
        for (int entry = 0; entry < entries; entry++) {
            int spot = layout.spot(value, newestFirst ? entries - 1 - entry : entry);
            if (spot != Indexing.NOBODY) {
                queens.add(newestFirst ? Spots.of(entry, Spots.column(spot)) : spot);
            }
        }
        return queens.toArray();
    }
}
