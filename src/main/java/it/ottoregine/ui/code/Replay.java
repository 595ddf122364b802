package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Square;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.run.LogPage;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Run;
import it.ottoregine.run.Tone;
import it.ottoregine.workshop.Recording;
import java.util.List;

/**
 * The recording of a student's program as a run, whose steps are the moves on the board.
 *
 * @param blind whether it only says what each move does, and leaves the judging to the student
 */
record Replay(Recording recording, boolean blind) implements Run<Moment> {
    @Override
    public long steps() {
        return recording.lastMove();
    }

    @Override
    public Shot at(long step) {
        int move = (int) Math.min(step, steps());
        it.ottoregine.workshop.Moment seen = recording.atMove(move);
        return blind && move > 0 ? plain(seen) : shot(seen);
    }

    /** Returns the moment at one of the lines that were run. */
    Shot atLine(int point) {
        int move = recording.moveOf(point);
        if (recording.pointOf(move) == point) {
            return at(move);
        }
        return shot(recording.atPoint(point));
    }

    @Override
    public LogPage log(long last) {
        return LogPage.of(
                last,
                step -> blind
                        ? new LogPage.Line(
                                step, at(step).tone(), at(step).caption().sentence())
                        : new LogPage.Line(
                                step,
                                toneOf(recording.kind((int) step)),
                                recording.caption((int) step).sentence()));
    }

    private Shot shot(it.ottoregine.workshop.Moment seen) {
        return new Shot(seen, seen.move() == steps(), toneOf(seen.kind()), seen.caption(), seen.diagram());
    }

    /** Tells a move from the two boards alone. */
    private Shot plain(it.ottoregine.workshop.Moment seen) {
        List<Square> before = recording.atMove(seen.move() - 1).queens().queens();
        List<Square> put = seen.queens().queens().stream()
                .filter(queen -> !before.contains(queen))
                .toList();
        List<Square> taken =
                before.stream().filter(queen -> !seen.queens().has(queen)).toList();
        boolean last = seen.move() == steps();
        String words = last
                ? text("lab.blind.end")
                : !put.isEmpty()
                        ? text("lab.blind.put", seen.line(), put)
                        : !taken.isEmpty()
                                ? text("lab.blind.take", seen.line(), taken)
                                : text("lab.blind.other", seen.line());
        Tone tone = last ? Tone.PLAIN : !put.isEmpty() ? Tone.PLACE : taken.isEmpty() ? Tone.PLAIN : Tone.REMOVE;
        Diagram board = Diagram.of(seen.queens()).with(Diagram.Kind.PLACED, put).with(Diagram.Kind.LEFT, taken);
        return new Shot(seen, last, tone, new Caption(text("watch.step", seen.move()), words), board);
    }

    private static Tone toneOf(it.ottoregine.workshop.Moment.Kind kind) {
        return switch (kind) {
            case START, END, LINE -> Tone.PLAIN;
            case PUT, MOVE -> Tone.PLACE;
            case REMOVE -> Tone.REMOVE;
            case SOLUTION -> Tone.SOLUTION;
            case WRONG -> Tone.WRONG;
        };
    }
}
