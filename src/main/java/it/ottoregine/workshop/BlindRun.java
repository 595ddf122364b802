package it.ottoregine.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.run.LogPage;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Run;
import it.ottoregine.run.Tone;
import java.util.List;
import java.util.Optional;

/** A recording that only says what each move does, and leaves the judging to the student. */
public record BlindRun(Recording recording) implements Run<Moment> {
    public BlindRun {
        recording = recording.blind();
    }

    @Override
    public long steps() {
        return recording.steps();
    }

    /** Tells a move from the two boards alone. */
    @Override
    public Moment at(long step) {
        ProgramMoment now = recording.at(step);
        if (step <= 0) {
            return now;
        }
        Arrangement before = recording.at(now.number() - 1).queens();
        List<Square> put = onlyIn(now.queens(), before);
        List<Square> taken = onlyIn(before, now.queens());
        String words = now.isLast()
                ? text("lab.blind.end")
                : !put.isEmpty()
                        ? text("lab.blind.put", now.line(), put)
                        : !taken.isEmpty()
                                ? text("lab.blind.take", now.line(), taken)
                                : text("lab.blind.other", now.line());
        Tone tone =
                now.isLast() ? Tone.PLAIN : !put.isEmpty() ? Tone.PLACE : taken.isEmpty() ? Tone.PLAIN : Tone.REMOVE;
        Diagram board = Diagram.of(now.queens()).with(Diagram.Kind.PLACED, put).with(Diagram.Kind.LEFT, taken);
        return now.retold(tone, new Caption(text("watch.step", now.number()), words), board);
    }

    @Override
    public Optional<List<Moment>> linesAfter(Moment moment) {
        return recording.linesAfter(moment);
    }

    @Override
    public LogPage log(long last) {
        return LogPage.of(last, step -> {
            Moment moment = at(step);
            return new LogPage.Line(step, moment.tone(), moment.caption().sentence());
        });
    }

    private static List<Square> onlyIn(Arrangement board, Arrangement other) {
        return board.queens().stream().filter(queen -> !other.has(queen)).toList();
    }
}
