package it.ottoregine.workshop.judge;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Square;
import it.ottoregine.text.Italian;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Spots;
import it.ottoregine.workshop.judge.Fault.Kind;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.launch.Failure;
import it.ottoregine.workshop.tape.Cursor;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns what went wrong into a {@link Fault}: where it happened, then what happened, then why it is wrong. */
final class Wording {
    private final Evidence evidence;
    private final Moves moves;
    private final int end;

    Wording(Evidence evidence) {
        this.evidence = evidence;
        moves = evidence.trail.moves();
        end = moves.last() + 1;
    }

    Fault of(Slip slip) {
        int step = slip.step();
        Square square = Spots.square(slip.spot());
        String clause = switch (slip.kind()) {
            case CONFLICT -> conflict(slip, square);
            case OFF_BOARD -> offBoard(square);
            case SKIPPED -> skipped(slip, square);
            case FORGOTTEN -> text(step == end ? "fault.forgotten-at-end" : "fault.forgotten", square);
            default -> text("fault.repeated", firstTime(step));
        };
        Optional<Square> named = Optional.of(square)
                .filter(any ->
                        slip.kind() != Kind.OFF_BOARD && slip.kind() != Kind.REPEATED && square.isOn(evidence.n));
        Optional<Cursor.Call> retreat = step == end && slip.kind() == Kind.SKIPPED
                ? Retreat.of(evidence.run.tape(), moves, slip.under())
                : Optional.empty();
        if (retreat.isPresent()) {
            Cursor.Call call = retreat.get();
            return placed(slip.kind(), named, step, file(call.file()), call.line(), text("fault.returns", clause));
        }
        // What else is left undone at the end has no line of its own: the one that puts the queens is nearest.
        int at = Math.min(step, moves.last());
        return step == end && at > 0
                ? new Fault(
                        slip.kind(),
                        named,
                        OptionalInt.of(step),
                        file(moves.file(at)),
                        moves.line(at),
                        text("fault.at-step", step, clause))
                : placed(slip.kind(), named, step, file(moves.file(at)), moves.line(at), clause);
    }

    Fault of(Failure failure) {
        return placed(Kind.CRASH, Optional.empty(), end, failure.file(), failure.line(), failure.explanation());
    }

    /** Blames the line that printed last. */
    Fault ofResult(Kind kind, Optional<Square> square, String clause) {
        int file = 0;
        int line = 0;
        int printed = 0;
        for (Cursor cursor = evidence.run.tape().start(); cursor.next(); ) {
            if (cursor.printed() != printed && !evidence.run.tape().isFull()) {
                printed = cursor.printed();
                file = cursor.file();
                line = cursor.line();
            }
        }
        return new Fault(kind, square, step(end), file(file), line, Italian.capitalized(clause));
    }

    /** Takes whether a wrong step already accounts for the length of the run. */
    Fault ofLimit(boolean explained) {
        Ending ending = evidence.run.ending();
        String limit = ending == Ending.OUT_OF_TIME
                ? text("fault.time", evidence.homework.time().toSeconds())
                : text(ending == Ending.OUT_OF_MEMORY ? "fault.memory" : "fault.output");
        Optional<Circle> circle = Circle.of(evidence.run.tape(), moves);
        if (circle.isEmpty()) {
            String why = explained || !evidence.trail.trusted() || ending != Ending.OUT_OF_TIME
                    ? ""
                    : " " + text(evidence.review.isBlind() ? "fault.slow-and-blind" : "fault.slow");
            return new Fault(Kind.ENDLESS, Optional.empty(), step(end), file(0), 0, Italian.capitalized(limit) + why);
        }
        Circle round = circle.get();
        String lines = text(
                round.firstLine() == round.lastLine() ? "fault.one-line" : "fault.lines",
                round.firstLine(),
                round.lastLine());
        String where = round.period() > 0
                ? text("fault.circle", round.period(), lines)
                : text(evidence.trail.name().isPresent() ? "fault.stuck" : "fault.spins", lines);
        return placed(
                Kind.ENDLESS,
                Optional.empty(),
                round.step(),
                file(round.file()),
                round.firstLine(),
                limit + " " + where);
    }

    private String conflict(Slip slip, Square square) {
        int[] queens = moves.queens(slip.step());
        Arrangement others =
                Spots.arrangement(slip.under() < 0 ? queens : Arrays.copyOf(queens, slip.under()), evidence.n);
        List<Attack> attacks = others.attacksOn(square);
        if (attacks.isEmpty()) {
            return text("fault.occupied", square);
        }
        Attack attack = attacks.get(0);
        return text(
                slip.under() < 0 ? "fault.delivered" : "fault.conflict",
                square,
                attack.from(),
                attack.axis().word());
    }

    private String offBoard(Square square) {
        boolean row = square.row() < 0 || square.row() >= evidence.n;
        return text(
                "fault.off-board",
                text(row ? "word.row" : "word.column"),
                (row ? square.row() : square.column()) + 1,
                evidence.n);
    }

    private String skipped(Slip slip, Square square) {
        List<Square> under = Arrays.stream(moves.queens(slip.step() - 1))
                .limit(slip.under())
                .mapToObj(Spots::square)
                .toList();
        String line = evidence.review.order.byColumns()
                ? text("fault.column", Square.columnName(square.column()))
                : text("fault.row", square.row() + 1);
        String what = slip.step() == end ? text("fault.ends", square) : text("fault.gives-up", line, square);
        return what + " " + (under.isEmpty() ? text("fault.safe-alone", square) : text("fault.safe", under, square));
    }

    private int firstTime(int step) {
        Arrangement solution = moves.arrangement(step);
        return Arrays.stream(moves.solutionSteps())
                .filter(earlier -> moves.arrangement(earlier).equals(solution))
                .findFirst()
                .orElse(step);
    }

    private Fault placed(Kind kind, Optional<Square> square, int step, String file, int line, String clause) {
        String place = evidence.run.program().sources().size() > 1
                ? text("fault.line-of", Integer.toString(line), file)
                : text("fault.line", Integer.toString(line));
        String sentence;
        if (step(step).isEmpty()) {
            sentence = Italian.capitalized(line == 0 ? clause : place + ": " + clause);
        } else {
            sentence = line == 0 ? text("fault.at-step", step, clause) : text("fault.at", step, place, clause);
        }
        return new Fault(kind, square, step(step), file, line, sentence);
    }

    private OptionalInt step(int step) {
        return evidence.trail.name().isPresent() ? OptionalInt.of(step) : OptionalInt.empty();
    }

    private String file(int number) {
        return evidence.run.program().fileName(number);
    }
}
