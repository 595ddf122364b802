package it.ottoregine.search;

import java.util.ArrayList;
import java.util.List;

/** Finds short stretches of a search that make good exercises: each begins at a placement and holds a dead end. */
public final class Excerpts {
    /** How many steps are looked through. */
    public static final int STEPS_SEARCHED = 100_000;

    private Excerpts() {}

    /**
     * Returns the steps after which such a stretch begins. No two have the same queens.
     *
     * @param from where to start looking; it is advanced
     * @param length how many steps of the kind {@code unit} a stretch takes
     * @param solutions whether a stretch may hold a solution
     */
    public static List<Long> starts(Search from, Milestone unit, int length, boolean solutions) {
        List<Counters> marks = new ArrayList<>(List.of(from.counters()));
        List<Integer> candidates = new ArrayList<>(from.action() == Action.START ? List.of(0) : List.of());
        for (int i = 0; i < STEPS_SEARCHED && !from.isOver(); i++) {
            from.advance();
            Counters before = marks.get(marks.size() - 1);
            if (unit.count(from.counters()) > unit.count(before)) {
                if (from.action() == Action.PLACE) {
                    candidates.add(marks.size());
                }
                marks.add(from.counters());
            }
        }
        return candidates.stream()
                .filter(start -> start + length < marks.size())
                // The dead end comes before the last step, so that the going back is part of the exercise.
                .filter(start -> marks.get(start + length - 1).deadEnds()
                        > marks.get(start).deadEnds())
                .filter(start -> solutions
                        || marks.get(start + length).solutions()
                                == marks.get(start).solutions())
                .map(start -> marks.get(start).steps())
                .toList();
    }
}
