package it.ottoregine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A kind of step that can be counted, and so jumped to: the k-th is the first step where its count reaches k. */
public enum Milestone {
    STEP,
    /** Any step but a refusal. */
    DECISION,
    ATTEMPT,
    PLACEMENT,
    DEAD_END,
    SOLUTION;

    /** Returns how many steps of this kind there have been. */
    public long count(Counters counters) {
        return switch (this) {
            case STEP -> counters.steps();
            case DECISION -> counters.steps() - counters.refused();
            case ATTEMPT -> counters.attempts();
            case PLACEMENT -> counters.placed();
            case DEAD_END -> counters.deadEnds();
            case SOLUTION -> counters.solutions();
        };
    }

    /** Returns the k-th step of this kind; the 0th is step 0. */
    public Optional<Search> find(Timeline timeline, long k) {
        return timeline.first(search -> count(search.counters()) >= k);
    }

    /** Returns the first step of this kind after a search's own. */
    public Optional<Search> after(Timeline timeline, Search from) {
        return find(timeline, count(from.counters()) + 1);
    }

    /** Returns the last step of this kind before a search's own. For stepping, step 0 is one too. */
    public Optional<Search> before(Timeline timeline, Search from) {
        long earlier = count(timeline.at(Math.max(0, from.step() - 1)).counters());
        return earlier > 0 || this == STEP || this == DECISION ? find(timeline, earlier) : Optional.empty();
    }

    /** Returns up to {@code lines} steps of this kind, ending with the k-th. */
    public List<Step> page(Timeline timeline, long k, int lines) {
        List<Step> page = new ArrayList<>();
        Search search = find(timeline, Math.max(0, k - lines)).orElseThrow();
        long seen = count(search.counters());
        while (seen < k && !search.isOver()) {
            search.advance();
            if (count(search.counters()) > seen) {
                seen++;
                page.add(search.describe());
            }
        }
        return List.copyOf(page);
    }
}
