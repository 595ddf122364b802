package it.ottoregine.cli;

import it.ottoregine.search.Problem;
import it.ottoregine.search.Strategy;
import picocli.CommandLine.Option;

/** The options that describe a search: a board, a strategy, and whether all solutions are wanted. */
final class ProblemOptions extends PuzzleOptions {
    @Option(names = "--strategia")
    private String strategy = Strategy.BACKTRACKING.id();

    @Option(names = "--tutte")
    private boolean all;

    Problem problem() {
        return new Problem(puzzle(), Strategy.parse(strategy), all);
    }
}
