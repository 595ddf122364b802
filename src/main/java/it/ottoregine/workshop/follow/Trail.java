package it.ottoregine.workshop.follow;

import it.ottoregine.workshop.tape.Cursor;
import it.ottoregine.workshop.tape.Tape;
import java.util.List;
import java.util.Optional;

/**
 * The board of a run, as far as it could be followed.
 *
 * @param variable the tape's number for the variable that is the board, or −1
 * @param candidates the names of the variables that could be the board, the one followed first
 * @param trusted whether the moves are clearly those of queens, and so can be held against the program
 * @param keeps whether a queen stays in the variable until the program takes her out
 * @param whole whether the moves reach the end of the run
 */
public record Trail(Moves moves, int variable, List<String> candidates, boolean trusted, boolean keeps, boolean whole) {
    public static Trail none(int n, List<String> candidates) {
        return new Trail(Moves.none(n), -1, candidates, false, false, false);
    }

    public int n() {
        return moves.n();
    }

    public Optional<String> name() {
        return variable < 0 ? Optional.empty() : Optional.of(candidates.get(0));
    }

    /** Tells whether a recursive search goes back after its last move, and tries more squares. */
    boolean searchesOn(Tape tape) {
        if (moves.last() < 2) {
            return false;
        }
        int last = moves.last();
        // The depth of the search's first call: less than the first move's, if a helper puts the queens.
        int top = moves.depth(1);
        boolean back = false;
        int lines = 0;
        for (Cursor cursor = tape.start(); cursor.next(); ) {
            if (cursor.position() > moves.position(last)) {
                if (cursor.depth() < top - 1 || (back && cursor.depth() < top && lines > 0)) {
                    break;
                }
                back |= cursor.depth() < moves.depth(last) - (moves.depth(1) - top);
                lines += back && cursor.isAtLine() && cursor.depth() >= top ? 1 : 0;
            } else if (cursor.position() > moves.position(1) && cursor.position() < moves.position(2)) {
                top = Math.min(top, cursor.depth());
            }
        }
        return lines > 4 * moves.queens(last).length;
    }
}
