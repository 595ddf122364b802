package it.ottoregine.workshop.follow;

/**
 * A step that breaks a rule of the search.
 *
 * @param spot the queen or the square in question
 * @param under how many queens stood before that one, or −1 for a whole board that is delivered
 */
public record Slip(Kind kind, int step, int spot, int under) {
    /** Which rule. */
    public enum Kind {
        CONFLICT,
        SHARED_ROWS,
        /** A queen on a barred square, or in a fixed queen's row. */
        BREACH,
        OFF_BOARD,
        SKIPPED,
        FORGOTTEN,
        REPEATED
    }
}
