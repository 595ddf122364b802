package it.ottoregine.workshop.follow;

import it.ottoregine.workshop.tape.Change;
import it.ottoregine.workshop.tape.Value;

/** A fixed array filled in order. Writing one entry takes away the queens of the later ones, whatever they still hold. */
final class ArrayLens implements Lens {
    private final Indexing layout;
    private final ArrayHabits habits;
    private boolean begun;
    private Value complete = Value.EMPTY;
    /** How many entries are in use. */
    private int height;
    /** The levels that hold a queen, in use or not. */
    private long held;

    ArrayLens(Indexing layout, ArrayHabits habits) {
        this.layout = layout;
        this.habits = habits;
    }

    @Override
    public int[] queens(Change change) {
        Value value = change.value();
        if (begun && habits.halves().contains(change.site())) {
            value = complete;
        } else if (begun && ArrayHabits.isAimed(change, layout)) {
            write(change);
        } else if (change.writes() > 0) {
            // The array is new, or was filled at one stroke.
            height = 0;
            held = 0;
        }
        begun = true;
        complete = value;
        Ints queens = new Ints();
        for (int level = 0; level < height; level++) {
            int entry = mirrored(level);
            int spot = entry >= 0 && entry < layout.entries(value) ? layout.spot(value, entry) : Indexing.NOBODY;
            if (spot != Indexing.NOBODY) {
                queens.add(spot);
            }
        }
        return queens.toArray();
    }

    @Override
    public int firstIndex() {
        return layout.firstIndex();
    }

    @Override
    public int stale() {
        int rows = 0;
        for (int level = height; level < layout.n(); level++) {
            rows |= (int) (held >> level & 1) << mirrored(level);
        }
        return rows;
    }

    private void write(Change change) {
        int entry = layout.entryAt(change.value(), change.first());
        int level = Math.max(0, mirrored(entry));
        int spot = layout.spot(change.value(), entry);
        if (spot == Indexing.NOBODY
                || habits.erasers().contains(change.site())
                || (habits.overshoots() && Spots.column(spot) >= layout.n())) {
            height = Math.min(height, level);
            held &= ~(1L << level);
        } else {
            height = level + 1;
            held |= 1L << level;
        }
    }

    /** Turns an entry into its place in the order of filling, and back. */
    private int mirrored(int index) {
        return habits.descending() ? layout.n() - 1 - index : index;
    }
}
