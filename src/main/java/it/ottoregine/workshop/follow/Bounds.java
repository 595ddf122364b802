package it.ottoregine.workshop.follow;

import it.ottoregine.board.Square;
import java.util.List;

/** The homework's fixed queens and barred squares, as they bear on one queen. */
public record Bounds(List<Square> fixed, List<Square> barred) {
    public static final Bounds NONE = new Bounds(List.of(), List.of());

    /** Tells whether a solution of the homework could have a queen here: she is not barred, and spares the fixed ones. */
    boolean allows(int spot) {
        Square square = Spots.square(spot);
        return isNone()
                || (!barred.contains(square)
                        && fixed.stream()
                                .noneMatch(queen -> queen.axisTo(square).isPresent()));
    }

    /** A queen that only attacks a fixed one further on is no breach yet: the search finds that out when it gets there. */
    boolean isBreach(int spot) {
        Square square = Spots.square(spot);
        return !isNone()
                && (barred.contains(square)
                        || fixed.stream().anyMatch(queen -> queen.row() == square.row() && !queen.equals(square)));
    }

    /** Every queen of a run is asked about, and most homework has no bounds. */
    private boolean isNone() {
        return fixed.isEmpty() && barred.isEmpty();
    }
}
