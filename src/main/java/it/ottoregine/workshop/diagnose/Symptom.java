package it.ottoregine.workshop.diagnose;

import it.ottoregine.board.Arrangement;
import java.util.Optional;

/**
 * What is already known to be amiss, which a wrong step must be able to account for.
 *
 * @param wantsAll whether the program is after every solution, so that a square passed over matters after the first
 * @param board the wrong board that it printed, if that is what is amiss
 */
public record Symptom(Sort sort, boolean wantsAll, Optional<Arrangement> board) {
    /** The ways of being wrong that call for different suspects. */
    public enum Sort {
        BAD_BOARD,
        TOO_FEW,
        TOO_MANY,
        REPEATED,
        /** It crashed or met a limit, so that what it left undone proves nothing. */
        CUT_SHORT
    }
}
