package it.ottoregine.search;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Square;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * The facts of one step, with no text in them.
 *
 * @param branch the queens that stand before and after the step
 * @param column the square that the step is about, in the branch's next row; −1 when it is about none
 * @param branchSolutions the solutions found under the queen who is taken off, or on the square a queen moves from
 * @param counters the totals after the step
 */
public record Step(Action action, Branch branch, int column, long branchSolutions, Counters counters) {
    public long number() {
        return counters.steps();
    }

    public Problem problem() {
        return branch.problem();
    }

    public boolean hasSquare() {
        return column != Arrangement.EMPTY;
    }

    /** Returns the square where a queen is placed, refused or taken off. */
    public Square square() {
        return new Square(branch.row(), column);
    }

    /** Returns the node of the tree that the step is about: the branch with a queen on its square, if it has one. */
    public Branch subject() {
        return hasSquare() ? branch.child(column) : branch;
    }

    /** Returns the branch that the search is in after the step. */
    public Branch standing() {
        return action == Action.PLACE ? subject() : branch;
    }

    /** Returns the queens on the board after the step. */
    public Arrangement queens() {
        return standing().queens();
    }

    /** Returns the square that a placed queen moves from, if her row has held one under the same earlier queens. */
    public Optional<Square> movedFrom() {
        return action != Action.PLACE
                ? Optional.empty()
                : branch.accepted().stream()
                        .filter(earlier -> earlier < column)
                        .max(Integer::compare)
                        .map(earlier -> new Square(branch.row(), earlier));
    }

    /** Returns why the square is refused, lowest row first; empty if it is only barred. */
    public List<Attack> attacks() {
        return branch.checkedAttacks(square());
    }

    public boolean isBarred() {
        return problem().puzzle().isBarred(square());
    }

    /** Returns why the queen is taken off. */
    public Reason reason() {
        Branch left = subject();
        if (left.isFull()) {
            return branchSolutions > 0 ? Reason.AFTER_SOLUTION : Reason.WRONG_BOARD;
        }
        return left.isBlocked() ? Reason.BLOCKED : Reason.EXHAUSTED;
    }

    /** Tells whether this is the last refusal of a blocked row or, looking ahead, the placement that empties one. */
    public boolean isDeadEnd() {
        return problem().strategy().looksAhead()
                ? action == Action.PLACE && standing().isBlocked()
                : action == Action.REFUSE && column == problem().n() - 1 && branch.isBlocked();
    }

    public boolean isLast() {
        return action == Action.END || (action == Action.SOLUTION && !problem().all());
    }

    /** Returns the last column that the standing branch is done with, or −1. */
    public int doneUpTo() {
        return switch (action) {
            case REFUSE, REMOVE -> column;
            case END -> problem().n() - 1;
            case START, PLACE, SOLUTION -> Arrangement.EMPTY;
        };
    }

    /** Returns how many arrangements are ruled out so far: all of them, less the solutions and those still open. */
    public BigInteger excluded() {
        Branch at = standing();
        BigInteger open = at.isFull()
                ? BigInteger.valueOf(action == Action.PLACE || action == Action.START ? 1 : 0)
                : at.openAfter(doneUpTo());
        for (; at.depth() > 0; at = at.parent()) {
            open = open.add(at.parent().openAfter(at.queen().column()));
        }
        return problem().puzzle().arrangements().subtract(open).subtract(BigInteger.valueOf(counters.solutions()));
    }
}
