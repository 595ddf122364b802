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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollBar;

/** The real window on a real display: its frames while playing, its rewinding, and its start. */
final class WindowBenchmark {
    private static final int WARM_UP_FRAMES = 600;
    private static final int FRAMES = 1000;
    private static final int PULSES_IN_A_TICK = 3;
    private static final int STARTS = 7;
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
            // At top speed this search is over in a few frames, so it is started again, a tick after it ends.
            AtomicInteger idle = new AtomicInteger();
            Runnable keepPlaying = () -> {
                if (!model.playingProperty().get() && idle.incrementAndGet() % PULSES_IN_A_TICK == 0) {
                    model.goTo(1);
                    model.play();
                }
            };
            time(app, "n = 12, all solutions, top speed, log", keepPlaying);
            app.run(((ButtonBase) app.find("#watch-panel-tree"))::fire);
            time(app, "n = 12, all solutions, top speed, tree", keepPlaying);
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

    static void startup() throws Exception {
        Path app = Packager.launcher(Packager.image(Main.class, Path.of("target", "benchmark-app")));
        Path empty = Packager.launcher(Packager.image(EmptyWindow.class, Path.of("target", "benchmark-empty")));
        List<double[]> ours = new ArrayList<>();
        List<double[]> theirs = new ArrayList<>();
        for (int i = 0; i < STARTS; i++) {
            ours.add(secondsToPaint(app));
            theirs.add(secondsToPaint(empty));
        }
        ToDoubleBiFunction<List<double[]>, Integer> median = (starts, pixel) ->
                quantile(starts.stream().map(times -> times[pixel]).toList(), 0.5);
        double yardstick = median.applyAsDouble(theirs, 0);
        double board = median.applyAsDouble(ours, 0);
        double whole = median.applyAsDouble(ours, 1);
        report(
                "startup: empty window %.2f s; board %.2f s, ratio %.2f; all controls %.2f s, ratio %.2f",
                yardstick, board, board / yardstick, whole, whole / yardstick);
    }

    /** Watches a pixel of the board and one of the panel beside it, and returns when each took on its final colour. */
    private static double[] secondsToPaint(Path launcher) throws Exception {
        Robot eye = new Robot();
        eye.mouseMove(0, 0);
        java.awt.Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        ProcessBuilder start = new ProcessBuilder(launcher.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        start.environment()
                .put(
                        "OTTO_REGINE_CONFIG",
                        Files.createTempDirectory("otto-regine").toString());
        int[] offsets = {-280, 400};
        IntUnaryOperator look = pixel -> eye.getPixelColor(screen.width / 2 + offsets[pixel], screen.height / 2 + 150)
                .getRGB();
        int[] colours = IntStream.range(0, offsets.length).map(look).toArray();
        double[] changed = new double[offsets.length];
        long began = System.nanoTime();
        Process process = start.start();
        while (System.nanoTime() - began < WATCH_NANOS) {
            for (int pixel = 0; pixel < offsets.length; pixel++) {
                int now = look.applyAsInt(pixel);
                changed[pixel] = now == colours[pixel] ? changed[pixel] : (System.nanoTime() - began) / 1e9;
                colours[pixel] = now;
            }
            eye.delay(10);
        }
        process.destroyForcibly().waitFor();
        eye.delay(300);
        assertThat(changed[0]).as("the window was painted").isPositive();
        return changed;
    }
}
