package it.ottoregine.tools;

import static it.ottoregine.tools.Benchmarks.heapMegabytes;
import static it.ottoregine.tools.Benchmarks.quantile;
import static it.ottoregine.tools.Benchmarks.report;

import it.ottoregine.search.Problem;
import it.ottoregine.search.Step;
import it.ottoregine.store.Lesson;
import it.ottoregine.ui.Driver;
import it.ottoregine.ui.tree.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;

/** How long an earlier step of a very long search takes to be painted. */
final class RewindBenchmark {
    private static final int JUMPS = 200;

    /** The first jumps load and compile the code that they run, so they are reported apart. */
    private static final int FIRST_JUMPS = 20;

    private RewindBenchmark() {}

    static void run() throws IOException {
        try (Driver app = new Driver(Files.createTempDirectory("otto-regine"), Lesson.of(Problem.classic(8), 0))) {
            app.load(Problem.classic(30), Long.MAX_VALUE);
            app.await(() -> app.model().isSettled());
            time(app, "log", 1, step -> true);
            app.run(((ButtonBase) app.find("#watch-panel-tree"))::fire);
            Node tree = app.find(".tree");
            app.await(() -> Trees.shows(tree, app.model().step()));
            time(app, "tree", 2, step -> Trees.shows(tree, step));
        }
    }

    private static void time(Driver app, String panel, long seed, Predicate<Step> panelShows) {
        app.pulse();
        app.run(() -> new Group().snapshot(null, null));
        long last = app.get(() -> app.model().stepsProperty().get());
        List<Double> millis = new Random(seed)
                .longs(FIRST_JUMPS + JUMPS, 0, last)
                .mapToObj(step -> millisToPaint(app, step, panelShows))
                .toList();
        List<Double> later = millis.subList(FIRST_JUMPS, millis.size());
        report(
                "rewind n = 30, %s: median %.0f ms, slowest %.0f ms, heap %d MB; before those, the very first %.0f ms",
                panel, quantile(later, 0.5), quantile(later, 1), heapMegabytes(), millis.get(0));
        report(
                "  of the first %d, %d took over 100 ms",
                FIRST_JUMPS,
                millis.stream().limit(FIRST_JUMPS).filter(time -> time > 100).count());
    }

    private static double millisToPaint(Driver app, long step, Predicate<Step> panelShows) {
        CompletableFuture<Long> painted = new CompletableFuture<>();
        long start = System.nanoTime();
        app.run(() -> {
            app.model().goTo(step);
            new AnimationTimer() {
                @Override
                public void handle(long pulse) {
                    Step shown = app.model().step();
                    if (shown.number() == step && panelShows.test(shown)) {
                        stop();
                        // This pulse lays the step out. A snapshot after it waits its turn on the render thread.
                        Platform.runLater(() -> {
                            new Group().snapshot(null, null);
                            painted.complete(System.nanoTime());
                        });
                    }
                }
            }.start();
        });
        return (painted.join() - start) / 1e6;
    }
}
