package it.ottoregine.workshop.follow;

import it.ottoregine.workshop.tape.Change;
import it.ottoregine.workshop.tape.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How a program uses a fixed array, learnt from its first writes. The same 0 can mean "column A" or "no queen": what
 * tells them apart is the line that writes it.
 *
 * @param descending whether the last entry is filled first
 * @param erasers the sites that only ever clear a cell
 * @param halves the sites that write the first half of a pair, which the next write completes
 * @param overshoots whether a cell is counted up past the last column to say that its row is used up
 */
record ArrayHabits(boolean descending, Set<Integer> erasers, Set<Integer> halves, boolean overshoots) {
    private static final int SHORTEST_SWEEP = 3;

    /** Returns the habits of an array that is filled one entry after another, and nothing for any other. */
    static Optional<ArrayHabits> of(List<Change> sample, Indexing layout) {
        List<Change> writes = sample.stream()
                .skip(1)
                .filter(change -> isSingle(change, layout))
                .toList();
        Set<Integer> sweeps = sweeps(writes);
        Set<Integer> halves = halves(writes, layout);
        List<Change> search = writes.stream()
                .filter(change -> !sweeps.contains(change.site()) && !halves.contains(change.site()))
                .toList();
        Optional<Change> first = search.stream()
                .filter(change -> spot(change, layout) != Indexing.NOBODY)
                .findFirst();
        if (first.isEmpty() || 2 * writes.size() < sample.size() - 3) {
            return Optional.empty();
        }
        boolean descending = layout.n() > 2 && entry(first.get(), layout) == layout.n() - 1;
        if (descending && isOdometer(search, layout)) {
            return Optional.empty();
        }
        Set<Integer> erasers = undoers(search, layout, descending ? -1 : 1);
        erasers.addAll(sweeps);
        int jumps = 0;
        int level = -1;
        int overshot = 0;
        boolean past = false;
        boolean builtOnPast = false;
        for (Change change : search) {
            int next = descending ? layout.n() - 1 - entry(change, layout) : entry(change, layout);
            int spot = spot(change, layout);
            boolean puts = spot != Indexing.NOBODY && !erasers.contains(change.site());
            // A row may be passed over when the 0 that it already holds is its queen.
            jumps += puts && next > level + 1 && !holdsFirstColumn(change, layout, descending) ? 1 : 0;
            builtOnPast |= past && next > level;
            past = puts && Spots.column(spot) >= layout.n();
            overshot |= past ? 1 << next : 0;
            level = next;
        }
        return 20 * jumps > search.size() || swaps(search, layout)
                ? Optional.empty()
                : Optional.of(
                        new ArrayHabits(descending, erasers, halves, !builtOnPast && Integer.bitCount(overshot) > 1));
    }

    /** Tells whether a change leaves part of the array alone. Its first cell is then the one that the search is at. */
    static boolean isAimed(Change change, Indexing layout) {
        return change.writes() > 0
                && (change.writes() == 1 || change.writes() < change.value().length() || endsWithNull(change.value()))
                && entry(change, layout) >= 0
                && entry(change, layout) < layout.entries(change.value());
    }

    private static boolean endsWithNull(Value value) {
        return value.rows() > 1 && value.width(value.rows() - 1) == 0;
    }

    /** A pair that takes the place of a null moves the ends of all the rows after it. */
    private static boolean isSingle(Change change, Indexing layout) {
        return isAimed(change, layout)
                && (change.writes() == 1 || change.value().isNested());
    }

    /** Where whole boards are counted through, the last entry changes first too, but it then changes most. */
    private static boolean isOdometer(List<Change> search, Indexing layout) {
        long last = search.stream()
                .filter(change -> entry(change, layout) == layout.n() - 1)
                .count();
        return last > 2L * layout.n() && 2 * last > search.size();
    }

    /** Where queens are swapped, every second write leaves one in each column. */
    private static boolean swaps(List<Change> search, Indexing layout) {
        long full = search.stream()
                .filter(change -> usesEveryColumn(change.value(), layout))
                .count();
        return layout.n() > 3 && full > 2L * layout.n() && 5 * full > 2L * search.size();
    }

    private static boolean usesEveryColumn(Value value, Indexing layout) {
        return IntStream.range(0, layout.entries(value))
                        .map(entry -> layout.spot(value, entry))
                        .filter(spot -> Spots.isOn(spot, layout.n()))
                        .map(Spots::column)
                        .distinct()
                        .count()
                == layout.n();
    }

    private static Set<Integer> halves(List<Change> writes, Indexing layout) {
        Set<Integer> halves = new HashSet<>();
        Set<Integer> others = new HashSet<>();
        for (int i = 0; i + 1 < writes.size(); i++) {
            Change change = writes.get(i);
            Change next = writes.get(i + 1);
            boolean completed = change.value().isNested()
                    && next.site() == change.site() + 1
                    && entry(next, layout) == entry(change, layout);
            (completed ? halves : others).add(change.site());
        }
        halves.removeAll(others);
        return halves;
    }

    /** Finds the loops that set the array up: one call writes the same value to one cell after another. */
    private static Set<Integer> sweeps(List<Change> writes) {
        Map<Integer, Change> latest = new HashMap<>();
        Map<Integer, Integer> advances = new HashMap<>();
        Set<Integer> others = new HashSet<>();
        for (int i = 0; i < writes.size(); i++) {
            Change change = writes.get(i);
            Change before = latest.put(change.site(), change);
            if (before != null && (before.depth() != change.depth() || written(before) != written(change))) {
                others.add(change.site());
            } else if (before != null && writes.get(i - 1).site() == change.site() && change.first() > before.first()) {
                advances.merge(change.site(), 1, Integer::sum);
            }
        }
        Set<Integer> sweeps = new HashSet<>(advances.keySet());
        sweeps.removeIf(site -> others.contains(site) || advances.getOrDefault(site, 0) < SHORTEST_SWEEP - 1);
        return sweeps;
    }

    /** Finds the lines that undo: always the same value, and never in a row beyond the one just written. */
    private static Set<Integer> undoers(List<Change> search, Indexing layout, int direction) {
        Map<Integer, Integer> values = new HashMap<>();
        Set<Integer> others = new HashSet<>();
        for (int i = 0; i < search.size(); i++) {
            Change change = search.get(i);
            if (values.computeIfAbsent(change.site(), site -> written(change)) != written(change)
                    || (written(change) > 0 && written(change) < layout.n() + layout.base())
                    || i == 0
                    || direction * (entry(change, layout) - entry(search.get(i - 1), layout)) > 0) {
                others.add(change.site());
            }
        }
        Set<Integer> undoers = new HashSet<>(values.keySet());
        undoers.removeAll(others);
        return undoers;
    }

    private static boolean holdsFirstColumn(Change change, Indexing layout, boolean descending) {
        int before = entry(change, layout) + (descending ? 1 : -1);
        return before >= 0
                && before < layout.entries(change.value())
                && layout.base() == 0
                && layout.spot(change.value(), before) == Spots.of(before, 0);
    }

    private static int written(Change change) {
        return change.value().cell(change.first());
    }

    private static int entry(Change change, Indexing layout) {
        return layout.entryAt(change.value(), change.first());
    }

    private static int spot(Change change, Indexing layout) {
        return layout.spot(change.value(), entry(change, layout));
    }
}
