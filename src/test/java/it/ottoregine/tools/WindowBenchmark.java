package it.ottoregine.tools;

import static it.ottoregine.tools.Benchmarks.heapMegabytes;
import static it.ottoregine.tools.Benchmarks.quantile;
import static it.ottoregine.tools.Benchmarks.report;
import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Main;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Stops;
import it.ottoregine.store.Lesson;
import it.ottoregine.ui.Driver;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.model.Move;
import it.ottoregine.ui.model.SolverModel;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.animation.AnimationTimer;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollBar;

/** The real window on a real display: its frames while playing, its rewinding, and its start. */
final class WindowBenchmark {
    private static final int WARM_UP_FRAMES = 400;
    private static final int FRAMES = 1500;
    private static final int STARTS = 9;
    private static final long WATCH_NANOS = TimeUnit.SECONDS.toNanos(3);

    private WindowBenchmark() {}

    static void frames() throws IOException {
        try (Driver app = new Driver(
                Files.createTempDirectory("otto-regine"),
                Lesson.of(Problem.classic(12).withAll(true), 0))) {
            SolverModel model = app.model();
            app.run(() -> {
                model.speedProperty().set(0);
                model.stopsProperty().set(Stops.NONE);
            });
            // At top speed the search is over in a few frames, so it is started again each time.
            Runnable keepPlaying = () -> {
                if (!model.playingProperty().get()) {
                    model.goTo(0);
                    model.play();
                }
            };
            time(app, "n = 12, all solutions, top speed, log", keepPlaying);
            app.run(((ButtonBase) app.find("#watch-panel-tree"))::fire);
            time(app, "n = 12, all solutions, top speed, tree", keepPlaying);
            rewind(app);
            app.run(() -> {
                model.load(Problem.classic(12), Move.to(0));
                app.window().desk().show(Screen.Id.SOLUTIONS);
            });
            app.awaitText("#gallery-headline", "14.200");
            ScrollBar bar = (ScrollBar) app.find("#gallery-bar");
            time(app, "gallery of n = 12, scrolling", () -> bar.setValue(bar.getValue() + 40));
        }
    }

    private static void time(Driver app, String what, Runnable eachFrame) {
        List<Double> millis = new ArrayList<>();
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        app.run(() -> new AnimationTimer() {
            private long last = System.nanoTime();

            @Override
            public void handle(long pulse) {
                long now = System.nanoTime();
                millis.add((now - last) / 1e6);
                last = now;
                eachFrame.run();
                if (millis.size() == WARM_UP_FRAMES + FRAMES) {
                    stop();
                    done.complete(true);
                }
            }
        }.start());
        done.join();
        List<Double> measured = millis.subList(WARM_UP_FRAMES, millis.size());
        report(
                "frames, %s: median %.1f ms, 99%% under %.1f ms, heap %d MB",
                what, quantile(measured, 0.5), quantile(measured, 0.99), heapMegabytes());
    }

    private static void rewind(Driver app) {
        app.run(() -> app.model().load(Problem.classic(30), Move.to(Long.MAX_VALUE)));
        app.await(() -> app.model().isSettled());
        long last = app.get(() -> app.model().frame().step().number());
        List<Double> millis = new Random(1)
                .longs(200, 0, last)
                .mapToObj(step -> {
                    long start = System.nanoTime();
                    app.run(() -> app.model().goTo(step));
                    app.awaitStep(step);
                    return (System.nanoTime() - start) / 1e6;
                })
                .toList();
        report(
                "rewind n = 30, tree open, %,d steps: median %.0f ms, slowest %.0f ms, heap %d MB",
                last, quantile(millis, 0.5), quantile(millis, 1), heapMegabytes());
    }

    static void startup() throws Exception {
        Path app = Packager.launcher(Packager.image(Main.class, Path.of("target", "benchmark-app")));
        Path empty = Packager.launcher(Packager.image(EmptyWindow.class, Path.of("target", "benchmark-empty")));
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        for (int i = 0; i < STARTS; i++) {
            ours.add(secondsToPaint(app));
            theirs.add(secondsToPaint(empty));
        }
        report(
                "startup: empty window %.2f s, Otto Regine %.2f s, ratio %.2f",
                quantile(theirs, 0.5), quantile(ours, 0.5), quantile(ours, 0.5) / quantile(theirs, 0.5));
    }

    /** Watches a pixel where the board will be, and returns when it took on its final colour. */
    private static double secondsToPaint(Path launcher) throws Exception {
        Robot eye = new Robot();
        java.awt.Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        ProcessBuilder start = new ProcessBuilder(launcher.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        start.environment()
                .put(
                        "OTTO_REGINE_CONFIG",
                        Files.createTempDirectory("otto-regine").toString());
        long began = System.nanoTime();
        Process process = start.start();
        Object colour = null;
        long changed = 0;
        while (System.nanoTime() - began < WATCH_NANOS) {
            Object now = eye.getPixelColor(screen.width / 2 - 300, screen.height / 2);
            if (!now.equals(colour)) {
                changed = colour == null ? 0 : System.nanoTime() - began;
                colour = now;
            }
            eye.delay(8);
        }
        process.destroyForcibly().waitFor();
        eye.delay(300);
        assertThat(changed).as("the window was painted").isPositive();
        return changed / 1e9;
    }
}
