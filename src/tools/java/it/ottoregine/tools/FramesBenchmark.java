package it.ottoregine.tools;

import static it.ottoregine.tools.Benchmarks.heapMegabytes;
import static it.ottoregine.tools.Benchmarks.quantile;
import static it.ottoregine.tools.Benchmarks.report;

import it.ottoregine.search.Problem;
import it.ottoregine.search.Stops;
import it.ottoregine.store.Coursework;
import it.ottoregine.store.Lesson;
import it.ottoregine.store.Props;
import it.ottoregine.store.View;
import it.ottoregine.ui.Driver;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.model.SolverModel;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollBar;

/** The time between the frames of the real window, on a real display, while it plays and scrolls. */
final class FramesBenchmark {
    private static final int WARM_UP_FRAMES = 600;
    private static final int FRAMES = 1000;
    private static final int PULSES_IN_A_TICK = 3;

    private FramesBenchmark() {}

    static void run() throws IOException {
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
                app.work().pose(Problem.classic(12));
                app.window().desk().show(View.SOLUTIONS);
            });
            app.awaitText("#gallery-headline", "14.200");
            ScrollBar bar = (ScrollBar) app.find("#gallery-bar");
            time(app, "gallery of n = 12, scrolling", () -> bar.setValue(bar.getValue() + 40));
        }
    }

    static void calls() throws IOException {
        try (Driver app = new Driver(Files.createTempDirectory("otto-regine"), Lesson.of(Problem.classic(8), 0))) {
            callTree(app, 16, "3,193");
            callTree(app, 24, "150,049");
        }
    }

    /** Plays a thousand lines a second, from the start of a program that has no board. */
    private static void callTree(Driver app, int n, String calls) {
        String code =
                "class A {\nstatic int f(int n) {\nreturn n < 2 ? n : f(n - 1) + f(n - 2);\n}\npublic static void main(String[] x) { f("
                        + n + "); }\n}";
        app.run(() -> {
            app.window().desk().show(View.LAB);
            app.window().desk().user().speedProperty().set(60_000);
            app.window()
                    .screen()
                    .enter(
                            Props.program(Map.of("A.java", code), Coursework.DEFAULT)
                                    .judged(false),
                            0);
        });
        app.click("#lab-run");
        app.awaitText("#verdict", "è finito");
        Commands commands = app.get(() -> app.window().screen().commands());
        app.run(() -> commands.run(Command.PLAY));
        time(app, "tree of " + calls + " calls", () -> {
            if (!commands.can(Command.NEXT)) {
                commands.run(Command.FIRST);
                Platform.runLater(() -> commands.run(Command.PLAY));
            }
        });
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
}
