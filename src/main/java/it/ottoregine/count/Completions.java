package it.ottoregine.count;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.search.Solutions;
import it.ottoregine.search.Strategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a short search learned about the ways to complete a position.
 *
 * @param exact whether the search ran to its end; if not, there are at least {@code found}
 */
public record Completions(long found, boolean exact, Optional<Arrangement> example) {
    /** Looks for the solutions of a puzzle for at most the time given. */
    public static Completions of(Puzzle puzzle, Duration time) {
        return search(puzzle, time, true);
    }

    /** Does the same, but stops at the first solution. */
    public static Completions first(Puzzle puzzle, Duration time) {
        return search(puzzle, time, false);
    }

    private static Completions search(Puzzle puzzle, Duration time, boolean all) {
        List<Arrangement> first = new ArrayList<>();
        Solutions solutions = new Solutions(puzzle, Strategy.MRV);
        solutions.scan(time, array -> {
            if (first.isEmpty()) {
                first.add(Arrangement.of(array));
            }
            return all;
        });
        return new Completions(
                solutions.found(), solutions.isComplete(), first.stream().findFirst());
    }

    /** Says in Italian whether the position leads to a solution, and to how many. */
    public String words() {
        if (exact) {
            return found == 0 ? text("count.none") : text("count.exactly", found);
        }
        return found == 0 ? text("count.unknown") : text("count.at-least", found);
    }
}
