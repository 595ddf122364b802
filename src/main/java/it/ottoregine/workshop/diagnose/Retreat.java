package it.ottoregine.workshop.diagnose;

import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.tape.Cursor;
import it.ottoregine.workshop.tape.Cursor.Call;
import it.ottoregine.workshop.tape.Tape;
import java.util.List;
import java.util.Optional;

/** Finds where a recursive search returns from a row that it has not finished. */
final class Retreat {
    private Retreat() {}

    /** Returns the call that put the last board's queen at this level, at the line where it returns. */
    static Optional<Call> of(Tape tape, Moves moves, int level) {
        int step = moves.last();
        if (moves.queens(step).length <= level) {
            return Optional.empty();
        }
        while (step > 1 && moves.queens(step - 1).length > level && isKept(moves, step, level)) {
            step--;
        }
        if (moves.queens(step).length != level + 1 || tape.lines() > tape.everyLineUpTo()) {
            return Optional.empty();
        }
        int depth = moves.depth(step);
        boolean recursed = false;
        Optional<Call> running = Optional.empty();
        for (Cursor cursor = tape.start(); cursor.next(); ) {
            if (cursor.position() < moves.position(step)) {
                continue;
            }
            if (cursor.depth() < depth && recursed) {
                return running.filter(any -> cursor.position() > moves.position(moves.last()));
            }
            // The queen may have been put by a helper, which returns before the search goes on.
            depth = Math.min(depth, cursor.depth());
            if (cursor.depth() == depth) {
                running = cursor.calls(1).stream().findFirst();
            } else if (!recursed && cursor.depth() == depth + 1 && cursor.isAtLine()) {
                List<Call> calls = cursor.calls(2);
                recursed = calls.size() == 2 && name(calls.get(0)).equals(name(calls.get(1)));
            }
        }
        return Optional.empty();
    }

    private static boolean isKept(Moves moves, int step, int level) {
        return moves.queens(step - 1)[level] == moves.queens(moves.last())[level];
    }

    private static String name(Call call) {
        return call.text().substring(0, call.text().indexOf('('));
    }
}
