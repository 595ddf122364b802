package it.ottoregine.search;

import it.ottoregine.board.Arrangement;
import java.util.Arrays;
import java.util.concurrent.CancellationException;

/**
 * A depth-first search, as a state machine that does one action at a time and can be copied.
 *
 * <p>Level d of each array is about the d-th queen placed. Advancing allocates nothing; {@link #describe()} builds the
 * facts of a step only when someone wants to see them. Not thread-safe: each thread works on its own copy.
 */
public final class Search {
    /** A long run looks for an interruption this often: every few milliseconds. */
    private static final int STEPS_PER_CHECK = 1 << 18;

    private final Branch root;
    private final Strategy strategy;
    private final Occupancy board;
    private final int[] rows;
    /** The last column tried at each level, or −1; below {@code depth}, it is where the queen stands. */
    private final int[] columns;

    private final int[] untried;
    private final int[] accepted;
    private final long[] solutionsOnEntry;

    private int depth;
    private Action action = Action.START;
    private boolean over;
    private long branchSolutions;
    private long steps;
    private long placed;
    private long refused;
    private long solutions;
    private long deadEnds;

    /** Starts at step 0. */
    public Search(Problem problem) {
        int levels = problem.puzzle().freeRows() + 1;
        root = Branch.root(problem);
        strategy = problem.strategy();
        board = new Occupancy(problem.puzzle());
        rows = new int[levels];
        columns = new int[levels];
        untried = new int[levels];
        accepted = new int[levels];
        solutionsOnEntry = new long[levels];
        enterLevel();
    }

    /** Copies a search, which can then go its own way. */
    public Search(Search other) {
        root = other.root;
        strategy = other.strategy;
        board = new Occupancy(other.board);
        rows = other.rows.clone();
        columns = other.columns.clone();
        untried = other.untried.clone();
        accepted = other.accepted.clone();
        solutionsOnEntry = other.solutionsOnEntry.clone();
        depth = other.depth;
        action = other.action;
        over = other.over;
        branchSolutions = other.branchSolutions;
        steps = other.steps;
        placed = other.placed;
        refused = other.refused;
        solutions = other.solutions;
        deadEnds = other.deadEnds;
    }

    /** Does the next step. The search must not be over. */
    public void advance() {
        steps++;
        if (untried[depth] != 0) {
            tryNextSquare();
        } else if (board.emptyRows() == 0 && action != Action.SOLUTION && isRight()) {
            action = Action.SOLUTION;
            solutions++;
            over = !root.problem().all();
        } else if (depth > 0) {
            action = Action.REMOVE;
            depth--;
            board.toggle(rows[depth], columns[depth]);
        } else {
            action = Action.END;
            over = true;
        }
    }

    /**
     * Advances to step {@code limit}, or to the end, and tells whether a stop cut the run short or fell on its last step.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public boolean runTo(long limit, Stops stops) {
        int[] watched = stops.masks();
        while (steps < limit && !over) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            if (run(Math.min(limit, steps + STEPS_PER_CHECK), stops, watched)) {
                return true;
            }
        }
        return false;
    }

    private boolean run(long limit, Stops stops, int[] watched) {
        long deadEndLimit = stops.deadEnds() ? deadEnds : Long.MAX_VALUE;
        long solutionLimit = stops.solutions() ? solutions : Long.MAX_VALUE;
        while (steps < limit && !over) {
            int watch = watched[rows[depth]];
            skipRefusals(watch, limit - steps);
            boolean onWatchedSquare = (Integer.lowestOneBit(untried[depth]) & watch) != 0;
            advance();
            if (onWatchedSquare || deadEnds > deadEndLimit || solutions > solutionLimit) {
                return true;
            }
        }
        return false;
    }

    /** Counts off at once the refusals that come next. A row's last square is left for {@link #advance()}. */
    private void skipRefusals(int watch, long room) {
        int left = untried[depth];
        int skipped = left & (Integer.lowestOneBit(left & (accepted[depth] | watch | Integer.highestOneBit(left))) - 1);
        int count = Integer.bitCount(skipped);
        if (count < room) {
            untried[depth] = left ^ skipped;
            refused += count;
            steps += count;
        }
    }

    private void tryNextSquare() {
        int square = Integer.lowestOneBit(untried[depth]);
        untried[depth] ^= square;
        columns[depth] = Integer.numberOfTrailingZeros(square);
        if ((accepted[depth] & square) != 0) {
            action = Action.PLACE;
            placed++;
            branchSolutions = solutions - solutionsOnEntry[depth];
            solutionsOnEntry[depth] = solutions;
            board.toggle(rows[depth], columns[depth]);
            depth++;
            enterLevel();
        } else {
            action = Action.REFUSE;
            refused++;
            deadEnds += (untried[depth] | accepted[depth]) == 0 ? 1 : 0;
        }
    }

    private void enterLevel() {
        columns[depth] = Arrangement.EMPTY;
        solutionsOnEntry[depth] = solutions;
        if (board.emptyRows() != 0) {
            int row = strategy.nextRow(board);
            rows[depth] = row;
            untried[depth] = strategy.offered(board, row);
            accepted[depth] = strategy.accepted(board, row);
            deadEnds += untried[depth] == 0 && depth > 0 ? 1 : 0;
        }
    }

    /** Checks a full board, for the strategies that did not check each queen as she came. */
    private boolean isRight() {
        if (!strategy.checksLate()) {
            return true;
        }
        Occupancy replay = new Occupancy(root.occupancy());
        for (int level = 0; level < depth; level++) {
            if ((replay.safe(rows[level]) & (1 << columns[level])) == 0) {
                return false;
            }
            replay.toggle(rows[level], columns[level]);
        }
        return true;
    }

    /** Tells whether the last square of a branch has been tried, now or earlier. */
    public boolean hasReached(Branch branch) {
        return compareTo(branch) >= 0;
    }

    /** Tells whether the search is done with a branch: its last square was refused, or its queen taken off. */
    public boolean hasLeft(Branch branch) {
        return compareTo(branch) > 0;
    }

    /** Returns a negative number before a branch, zero inside it and a positive number after it. */
    private int compareTo(Branch branch) {
        for (int level = 0; level < branch.depth(); level++) {
            int order = Integer.compare(columns[level], branch.path().get(level).column());
            if (order != 0 || level == depth) {
                return order < 0 ? -1 : 1;
            }
        }
        return 0;
    }

    public long step() {
        return steps;
    }

    public Action action() {
        return action;
    }

    public boolean isOver() {
        return over;
    }

    public Counters counters() {
        return new Counters(steps, placed, refused, placed - depth, solutions, deadEnds);
    }

    /** Returns the lesson's array as it is now. Cheaper than {@link #describe()}. */
    public int[] array() {
        int[] array = new int[root.problem().n()];
        Arrays.fill(array, Arrangement.EMPTY);
        root.problem().puzzle().fixed().forEach(queen -> array[queen.row()] = queen.column());
        for (int level = 0; level < depth; level++) {
            array[rows[level]] = columns[level];
        }
        return array;
    }

    /** Returns the facts of the step just done. */
    public Step describe() {
        int level = action == Action.PLACE ? depth - 1 : depth;
        Branch branch = root;
        for (int above = 0; above < level; above++) {
            branch = branch.child(columns[above]);
        }
        return switch (action) {
            case PLACE -> new Step(action, branch, columns[level], branchSolutions, counters());
            case REFUSE -> new Step(action, branch, columns[level], 0, counters());
            case REMOVE -> new Step(action, branch, columns[level], solutions - solutionsOnEntry[level], counters());
            case START, SOLUTION, END -> new Step(action, branch, Arrangement.EMPTY, 0, counters());
        };
    }
}
