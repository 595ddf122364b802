package it.ottoregine.search;

import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import java.util.HashSet;
import java.util.Set;

/**
 * Where a run pauses: on any attempt at one of some squares or in one of some rows, on each dead end, on each solution.
 */
public record Stops(Set<Square> squares, Set<Integer> rows, boolean deadEnds, boolean solutions) {
    /** Never pauses. */
    public static final Stops NONE = new Stops(Set.of(), Set.of(), false, false);

    /** Pauses on each solution only. */
    public static final Stops SOLUTIONS = NONE.withSolutions(true);

    private static final int[] NOWHERE = new int[Puzzle.MAX_SIZE];

    public Stops {
        squares = Set.copyOf(squares);
        rows = Set.copyOf(rows);
    }

    public Stops toggling(Square square) {
        return new Stops(toggled(squares, square), rows, deadEnds, solutions);
    }

    public Stops togglingRow(int row) {
        return new Stops(squares, toggled(rows, row), deadEnds, solutions);
    }

    public Stops withDeadEnds(boolean wanted) {
        return new Stops(squares, rows, wanted, solutions);
    }

    public Stops withSolutions(boolean wanted) {
        return new Stops(squares, rows, deadEnds, wanted);
    }

    public boolean hasAnyOnBoard() {
        return !squares.isEmpty() || !rows.isEmpty();
    }

    /** Returns the stops that name no square or row. */
    public Stops offBoard() {
        return new Stops(Set.of(), Set.of(), deadEnds, solutions);
    }

    /** Returns, for each row, the columns where an attempt pauses. */
    int[] masks() {
        if (!hasAnyOnBoard()) {
            return NOWHERE;
        }
        int[] masks = new int[Puzzle.MAX_SIZE];
        squares.forEach(square -> masks[square.row()] |= 1 << square.column());
        rows.forEach(row -> masks[row] = -1);
        return masks;
    }

    private static <T> Set<T> toggled(Set<T> items, T item) {
        Set<T> result = new HashSet<>(items);
        if (!result.remove(item)) {
            result.add(item);
        }
        return result;
    }
}
