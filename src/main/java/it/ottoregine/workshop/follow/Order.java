package it.ottoregine.workshop.follow;

import java.util.Comparator;
import java.util.stream.Stream;

/** The order in which a search fills the board: by rows or by columns, from either end. */
public record Order(int n, boolean byColumns, boolean descending) {
    /** Returns the order that the moves keep to for longest. */
    static Order of(Moves moves) {
        int n = moves.n();
        return Stream.of(
                        new Order(n, false, false),
                        new Order(n, true, false),
                        new Order(n, false, true),
                        new Order(n, true, true))
                .max(Comparator.<Order, Boolean>comparing(order -> order.isKept(moves))
                        .thenComparingInt(order -> order.keptUntil(moves, true)))
                .orElseThrow();
    }

    /** Returns how many queens should stand before one on this spot. */
    public int level(int spot) {
        int line = byColumns ? Spots.column(spot) : Spots.row(spot);
        return descending ? n - 1 - line : line;
    }

    /** Returns a spot's place along its row or column. */
    int offset(int spot) {
        return byColumns ? Spots.row(spot) : Spots.column(spot);
    }

    public int spot(int level, int offset) {
        int line = descending ? n - 1 - level : level;
        return byColumns ? Spots.of(offset, line) : Spots.of(line, offset);
    }

    /** Tells whether each of the first queens comes later in this order than the one before her. */
    boolean isKept(Moves moves) {
        return keptUntil(moves, false) > Math.min(moves.last(), n * n);
    }

    /** Returns the first step whose queen does not come after the one before or, if {@code closely}, at her own level. */
    private int keptUntil(Moves moves, boolean closely) {
        int step = 1;
        for (; step <= Math.min(moves.last(), n * n); step++) {
            int[] queens = moves.queens(step);
            int top = queens.length - 1;
            if (closely
                    ? top >= 0 && level(queens[top]) != top
                    : top > 0 && level(queens[top]) <= level(queens[top - 1])) {
                break;
            }
        }
        return step;
    }
}
