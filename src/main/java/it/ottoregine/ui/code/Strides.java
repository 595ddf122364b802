package it.ottoregine.ui.code;

import it.ottoregine.run.Moment;
import it.ottoregine.text.Texts;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.ui.player.Stepper;
import it.ottoregine.workshop.ProgramMoment;
import it.ottoregine.workshop.Recording;
import it.ottoregine.workshop.tape.Cursor;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** The ways through a recording that are longer than a line: over a call, out of one, and to a chosen line. */
final class Strides {
    private final Stepper<Moment> stepper;
    private final Supplier<Optional<Recording>> recording;
    private final IntConsumer toPoint;
    private final Query finding = new Query();

    Strides(Stepper<Moment> stepper, Supplier<Optional<Recording>> recording, IntConsumer toPoint) {
        this.toPoint = toPoint;
        this.stepper = stepper;
        this.recording = recording;
    }

    /** Offers the four commands, and returns their buttons. */
    Node offer(Commands commands) {
        ObservableValue<Boolean> running = stepper.shownProperty().map(ProgramMoment.class::isInstance);
        commands.offer(Command.OVER, () -> toDepth(true, 0), running);
        commands.offer(Command.OVER_BACK, () -> toDepth(false, 0), running);
        commands.offer(Command.OUT, () -> toDepth(true, 1), running);
        commands.offer(Command.OUT_BACK, () -> toDepth(false, 1), running);
        return Ui.styled(
                Layout.flow(
                        Layout.row(
                                Ui.label(Texts.text("lab.over-short"), "muted"),
                                new HBox(2, commands.icon(Command.OVER_BACK), commands.icon(Command.OVER))),
                        Layout.row(
                                Ui.label(Texts.text("lab.out-short"), "muted"),
                                new HBox(2, commands.icon(Command.OUT_BACK), commands.icon(Command.OUT)))),
                "strides");
    }

    /** Goes to the next time that a line runs or, failing that, to the last time that it did. */
    void toLine(IntPredicate file, int line, Runnable never) {
        Predicate<Cursor> there = cursor -> cursor.line() == line && file.test(cursor.file());
        go(
                (run, now) -> Stream.of(true, false)
                        .map(forwards -> run.find(now.point() + (forwards ? 0 : 1), forwards, there))
                        .flatMapToInt(OptionalInt::stream)
                        .findFirst(),
                never);
    }

    /** Goes to the line that is running at a position of the tape or, if asked, to the one after it. */
    void toPosition(int position, boolean next) {
        go((run, now) -> OptionalInt.of(run.pointAt(position) + (next ? 1 : 0)), () -> {});
    }

    void cancel() {
        finding.cancel();
    }

    private void toDepth(boolean forwards, int out) {
        go(
                (run, now) -> run.find(
                        now.point(), forwards, cursor -> now.depth() == 0 || cursor.depth() <= now.depth() - out),
                () -> stepper.goTo(forwards ? Long.MAX_VALUE : 0));
    }

    private void go(BiFunction<Recording, ProgramMoment, OptionalInt> point, Runnable nowhere) {
        if (stepper.shownProperty().get() instanceof ProgramMoment now) {
            recording
                    .get()
                    .ifPresent(run ->
                            finding.run(() -> point.apply(run, now), found -> found.ifPresentOrElse(toPoint, nowhere)));
        }
    }
}
