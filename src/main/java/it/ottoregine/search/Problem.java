package it.ottoregine.search;

import it.ottoregine.board.Puzzle;

/** Everything that decides a search: the puzzle, the strategy, and whether it goes on after the first solution. */
public record Problem(Puzzle puzzle, Strategy strategy, boolean all) {
    /** Returns the lesson's search: backtracking to the first solution of a plain board. */
    public static Problem classic(int n) {
        return new Problem(Puzzle.plain(n), Strategy.BACKTRACKING, false);
    }

    public int n() {
        return puzzle.n();
    }

    public Problem with(Puzzle other) {
        return new Problem(other, strategy, all);
    }

    public Problem with(Strategy other) {
        return new Problem(puzzle, other, all);
    }

    public Problem withAll(boolean wanted) {
        return new Problem(puzzle, strategy, wanted);
    }
}
