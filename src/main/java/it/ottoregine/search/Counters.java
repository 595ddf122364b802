package it.ottoregine.search;

/** What a search has done so far. No counter ever goes down. */
public record Counters(long steps, long placed, long refused, long removed, long solutions, long deadEnds) {
    public long attempts() {
        return placed + refused;
    }

    /** Returns what was done after an earlier moment. */
    public Counters since(Counters earlier) {
        return new Counters(
                steps - earlier.steps,
                placed - earlier.placed,
                refused - earlier.refused,
                removed - earlier.removed,
                solutions - earlier.solutions,
                deadEnds - earlier.deadEnds);
    }
}
