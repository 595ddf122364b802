package it.ottoregine.workshop;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.workshop.diagnose.Fault;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Spots;
import it.ottoregine.workshop.tape.Calls;
import java.util.Optional;
import java.util.stream.IntStream;

/** The queens under which each call of a solver begins, and the branch that its first wrong step is about. */
final class CallBoards {
    /** Whether calls go with queens is judged on so many. */
    private static final int SAMPLE = 2_000;

    private final Calls calls;
    private final Moves moves;
    private final boolean fits;
    private final Optional<Fault> fault;
    private final int blamed;

    CallBoards(Calls calls, Moves moves, Optional<Fault> fault) {
        this.calls = calls;
        this.moves = moves;
        int sample = Math.min(calls.count(), SAMPLE);
        fits = moves.n() <= Puzzle.MAX_SIZE
                && IntStream.range(1, sample).anyMatch(call -> calls.parent(call) > 0)
                && IntStream.range(1, sample).allMatch(this::follows);
        this.fault = fault.filter(
                found -> fits && found.square().isPresent() && found.step().isPresent());
        blamed = this.fault.map(this::blame).orElse(-1);
    }

    /** Returns the queen that was put just before a call, if in this program each call comes after one. */
    Optional<Square> square(int call) {
        int[] queens = queens(call);
        return fits && call > 0 && queens.length == queens(calls.parent(call)).length + 1
                ? Optional.of(Spots.square(queens[queens.length - 1]))
                : Optional.empty();
    }

    Arrangement board(int call) {
        return moves.arrangement(move(call));
    }

    int move(int call) {
        return call == 0 ? 0 : moves.stepAt(calls.start(call));
    }

    boolean isSolution(int call) {
        return square(call).isPresent() && moves.isSolution(move(call));
    }

    /** Returns the call that follows a wrong queen, or the one that should have tried a lost square; else −1. */
    int blamed() {
        return blamed;
    }

    boolean isLetThrough(int call) {
        return call == blamed && fault.orElseThrow().kind() != Fault.Kind.SKIPPED;
    }

    /** Returns the square that a call has lost, by a position of the tape. */
    Optional<Square> lost(int call, int position) {
        return fault.filter(
                        found -> call == blamed && found.kind() == Fault.Kind.SKIPPED && position >= position(found))
                .flatMap(Fault::square);
    }

    Fault fault() {
        return fault.orElseThrow();
    }

    /** A call inside another has one queen more, and not the same as the call after it. */
    private boolean follows(int call) {
        int parent = calls.parent(call);
        int next = calls.after(call);
        return parent == 0
                || (queens(call).length == queens(parent).length + 1
                        && (next == calls.after(parent) || move(next) != move(call)));
    }

    private int blame(Fault found) {
        Square square = found.square().orElseThrow();
        int call = calls.latest(position(found));
        if (found.kind() == Fault.Kind.SKIPPED) {
            while (call > 0
                    && !Spots.isSafe(
                            Spots.of(square.row(), square.column()), queens(call), queens(call).length, moves.n())) {
                call = calls.parent(call);
            }
            return call;
        }
        call = call + 1 < calls.count() && move(call + 1) == found.step().orElseThrow() ? call + 1 : call;
        while (call > 0 && !square(call).equals(found.square())) {
            call = calls.parent(call);
        }
        return call > 0 && found.kind() == Fault.Kind.CONFLICT ? call : -1;
    }

    private int position(Fault found) {
        return moves.position(Math.min(moves.last(), found.step().orElseThrow()));
    }

    private int[] queens(int call) {
        return moves.queens(move(call));
    }
}
