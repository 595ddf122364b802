package it.ottoregine.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.run.LogPage;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Run;
import it.ottoregine.run.Tone;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Texts;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.tape.Cursor;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A recording that has no board, so that its steps are its lines. */
public final class LineRun implements Run<Moment> {
    private final Recording recording;
    /** The point of each step between the start and the end. */
    private final int[] points;

    private final Optional<Diagram> board;
    private final Caption start;

    /** Steps through the lines whose numbers pass a test. It plays the whole tape, and so is slow. */
    LineRun(Recording recording, IntPredicate shown) {
        this(
                recording,
                pointsOf(recording, shown),
                Optional.empty(),
                new Caption(text("trial.start"), text("trial.plain-start")));
    }

    private LineRun(Recording recording, int[] points, Optional<Diagram> board, Caption start) {
        this.recording = recording;
        this.points = points;
        this.board = board;
        this.start = start;
    }

    private static int[] pointsOf(Recording recording, IntPredicate shown) {
        IntStream.Builder kept = IntStream.builder();
        for (Cursor cursor = recording.execution().tape().start(); cursor.next(); ) {
            if (cursor.isAtLine() && shown.test(cursor.line())) {
                kept.add(cursor.lines());
            }
        }
        return kept.build().toArray();
    }

    /** Returns the same run with a picture of what it is about, which stays at every step, and other opening words. */
    public LineRun beside(Diagram picture, Caption opening) {
        return new LineRun(recording, points, Optional.of(picture), opening);
    }

    public boolean hasBoard() {
        return board.isPresent();
    }

    public Recording recording() {
        return recording;
    }

    /** Returns the first step at a point of the recording, or after it. */
    public int stepAt(int point) {
        int found = Arrays.binarySearch(points, point);
        return point == 0 ? 0 : found >= 0 ? found + 1 : -found;
    }
    /** Says how a run ended, with no opinion on what it did. */
    public static Caption ending(Execution run) {
        if (!run.errors().isEmpty()) {
            return new Caption(
                    text("trial.heading.non-compila"), run.errors().get(0).sentence());
        }
        String varies = run.isRepeated() || run.isCaught() ? "" : " " + text("trial.varies");
        if (run.unsupported().isPresent()) {
            return new Caption(
                    text("trial.plain.unsupported"), run.unsupported().get().sentence());
        }
        if (Hindrance.blocked(run).isPresent()) {
            return new Caption(text("trial.plain.limit"), Hindrance.blocked(run).get());
        }
        if (run.dealings().starved().isPresent()) {
            return new Caption(text("trial.plain.starved"), text("trial.plain.starved-why"));
        }
        String kind = "trial.plain." + (run.ending().isLimit() ? "limit" : Texts.slug(run.ending()));
        String why = run.failure()
                .map(failure -> (failure.line() > 0
                        ? text("trial.line", Integer.toString(failure.line())) + ": " + failure.explanation()
                        : Italian.capitalized(failure.explanation())))
                .orElseGet(() -> text("trial.plain.why." + Texts.slug(run.ending())));
        return new Caption(text(kind), why + varies);
    }

    @Override
    public long steps() {
        return points.length + 1L;
    }

    @Override
    public ProgramMoment at(long step) {
        ProgramMoment now = told(step);
        return now.retold(now.tone(), now.caption(), board.orElse(now.diagram()));
    }

    private ProgramMoment told(long step) {
        if (step <= 0) {
            return recording.at(0).retold(0, Tone.PLAIN, start);
        }
        ProgramMoment now =
                step < steps() ? recording.atPoint(points[(int) step - 1]) : recording.at(recording.lastMove());
        Caption caption = step < steps() && now.point() > recording.everyLineUpTo()
                ? new Caption(now.caption().heading(), text("trial.plain-sparse"))
                : now.caption();
        return now.retold(Math.min(step, steps()), Tone.PLAIN, caption);
    }

    @Override
    public LogPage log(long last) {
        return LogPage.of(
                last,
                step -> new LogPage.Line(step, Tone.PLAIN, at(step).caption().sentence()));
    }
}
