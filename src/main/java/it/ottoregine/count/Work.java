package it.ottoregine.count;

import it.ottoregine.board.Combinatorics;
import it.ottoregine.search.Counters;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Search;
import it.ottoregine.search.Strategy;
import it.ottoregine.search.Timeline;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;

/** How many attempts a search takes, and how that is known. Nothing is estimated. */
public record Work(Problem problem, Source source, BigInteger attempts, Optional<Counters> counters) {
    /** Where the figure comes from. */
    public enum Source {
        COUNTED,
        FORMULA,
        /** The search was stopped: it takes more attempts than those counted. */
        TOO_LONG
    }

    /** Runs the search for at most the time given, and falls back on a formula if there is one. */
    public static Work measure(Problem problem, Duration time) {
        Search search = new Timeline(problem).explore(time);
        BigInteger counted = BigInteger.valueOf(search.counters().attempts());
        if (search.isOver()) {
            return new Work(problem, Source.COUNTED, counted, Optional.of(search.counters()));
        }
        return byFormula(problem).orElse(new Work(problem, Source.TOO_LONG, counted, Optional.empty()));
    }

    /** With no diagonal checked on the way, every partial board is visited, and each tries the n squares of a row. */
    public static Optional<Work> byFormula(Problem problem) {
        if (!problem.all()
                || !problem.strategy().checksLate()
                || !problem.puzzle().barred().isEmpty()) {
            return Optional.empty();
        }
        BigInteger n = BigInteger.valueOf(problem.n());
        int rows = problem.puzzle().freeRows();
        BigInteger partialBoards = BigInteger.ZERO;
        for (int queens = 0; queens < rows; queens++) {
            partialBoards = partialBoards.add(
                    problem.strategy() == Strategy.BRUTE_FORCE ? n.pow(queens) : Combinatorics.ordered(rows, queens));
        }
        return Optional.of(new Work(problem, Source.FORMULA, partialBoards.multiply(n), Optional.empty()));
    }
}
