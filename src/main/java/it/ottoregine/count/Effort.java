package it.ottoregine.count;

import it.ottoregine.board.Combinatorics;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Search;
import it.ottoregine.search.Strategy;
import it.ottoregine.search.Timeline;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** How many queens a search puts and how many squares it tries, and how that is known. Nothing is estimated. */
public record Effort(Problem problem, Source source, BigInteger placed, BigInteger attempts) {
    /** Where the figure comes from. */
    public enum Source {
        COUNTED,
        FORMULA,
        /** The search was stopped: it does more than was counted. */
        TOO_LONG
    }

    /** Runs the search for at most the time given, and falls back on a formula if there is one. */
    public static Effort measure(Problem problem, Duration time) {
        Search search = new Timeline(problem).explore(time);
        Effort counted = new Effort(
                problem,
                search.isOver() ? Source.COUNTED : Source.TOO_LONG,
                BigInteger.valueOf(search.counters().placed()),
                BigInteger.valueOf(search.counters().attempts()));
        return search.isOver() ? counted : byFormula(problem).orElse(counted);
    }

    /** With no diagonal checked on the way, every partial board is visited, and each tries the n squares of a row. */
    public static Optional<Effort> byFormula(Problem problem) {
        if (!problem.all()
                || !problem.strategy().checksLate()
                || !problem.puzzle().barred().isEmpty()) {
            return Optional.empty();
        }
        BigInteger n = BigInteger.valueOf(problem.n());
        int rows = problem.puzzle().freeRows();
        IntFunction<BigInteger> boards = queens ->
                problem.strategy() == Strategy.BRUTE_FORCE ? n.pow(queens) : Combinatorics.ordered(rows, queens);
        BigInteger placed = IntStream.rangeClosed(1, rows).mapToObj(boards).reduce(BigInteger.ZERO, BigInteger::add);
        BigInteger unfinished = IntStream.range(0, rows).mapToObj(boards).reduce(BigInteger.ZERO, BigInteger::add);
        return Optional.of(new Effort(problem, Source.FORMULA, placed, unfinished.multiply(n)));
    }
}
