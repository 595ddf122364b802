package it.ottoregine.ui.solutions;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Puzzle;
import it.ottoregine.count.SolutionCounter;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanExpression;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Counts all the solutions of a puzzle on every core, with progress, time left and a way to stop. */
final class CountPanel extends HBox {
    private final Query query = new Query();
    private final Label words = Ui.withId(Ui.paragraph(""), "count-result");
    private final ProgressBar progress = new ProgressBar(0);

    CountPanel(Supplier<Puzzle> puzzle) {
        BooleanExpression busy = query.runningProperty();
        progress.setMinWidth(90);
        Ui.styled(this, "card-box", "tools");
        setAlignment(Pos.CENTER_LEFT);
        setMinHeight(Region.USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Layout.when(busy.not(), Ui.button("gallery.count", () -> count(puzzle.get()))),
                        Layout.when(busy, Ui.button("gallery.stop-count", this::reset)),
                        Layout.when(busy, progress),
                        Layout.growing(words));
        reset();
    }

    void reset() {
        query.cancel();
        words.setText(text("gallery.count-help"));
    }

    private void count(Puzzle puzzle) {
        long start = System.nanoTime();
        progress.setProgress(0);
        words.setText(text("count.started"));
        query.run(
                fx -> SolutionCounter.count(
                        puzzle,
                        Runtime.getRuntime().availableProcessors(),
                        done -> fx.execute(() -> {
                            progress.setProgress((double) done.done() / done.jobs());
                            words.setText(done.words());
                        })),
                count -> words.setText(count.words(puzzle.n()) + " "
                        + text("gallery.count-time", TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start))),
                words::setText);
    }
}
