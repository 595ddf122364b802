package it.ottoregine.search;

import it.ottoregine.board.Puzzle;
import java.time.Duration;
import java.util.function.Predicate;

/** Lists the solutions of a problem one at a time, in the order its search finds them. */
public final class Solutions {
    private static final int STEPS_PER_LOOK_AT_THE_CLOCK = 1 << 16;

    private final Search search;

    public Solutions(Puzzle puzzle, Strategy strategy) {
        search = new Search(new Problem(puzzle, strategy, true));
    }

    /** Hands each further solution's array to {@code wantsMore}, until it answers no, time is up or there are no more. */
    public void scan(Duration time, Predicate<int[]> wantsMore) {
        long deadline = System.nanoTime() + time.toNanos();
        while (!search.isOver() && System.nanoTime() - deadline < 0) {
            if (search.runTo(search.step() + STEPS_PER_LOOK_AT_THE_CLOCK, Stops.SOLUTIONS)
                    && !wantsMore.test(search.array())) {
                return;
            }
        }
    }

    /** Returns how many have been found so far. */
    public long found() {
        return search.counters().solutions();
    }

    /** Tells whether all have been found. */
    public boolean isComplete() {
        return search.isOver();
    }
}
