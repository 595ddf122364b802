package it.ottoregine.tutor;

import it.ottoregine.board.Square;
import it.ottoregine.search.Action;
import it.ottoregine.search.Branch;
import it.ottoregine.search.Step;

/** The ways to play the algorithm wrongly. */
public enum Mistake {
    ATTACKED,
    BARRED,
    /** The square is safe, but the algorithm tries an earlier one first. */
    SKIPPED,
    EXPLORED,
    WRONG_ROW,
    /** Going back while a safe square remains. */
    EARLY_BACK,
    /** Going on where the row has nothing left. */
    PUSHED_ON,
    ARRAY,
    BLOCK;

    /** Returns the mistake in choosing a square at a step; it must not be the right square. */
    static Mistake ofChoosing(Square square, Step shown, Step expected) {
        Branch branch = shown.standing();
        boolean mustGoBack = expected.action() != Action.PLACE;
        if (square.row() != branch.row()) {
            return mustGoBack && branch.emptyRows().contains(square.row()) ? PUSHED_ON : WRONG_ROW;
        }
        if (branch.accepted().contains(square.column())) {
            return square.column() <= shown.doneUpTo() ? EXPLORED : SKIPPED;
        }
        return mustGoBack ? PUSHED_ON : shown.problem().puzzle().isBarred(square) ? BARRED : ATTACKED;
    }
}
