package it.ottoregine.ui;

import it.ottoregine.Fixtures;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Strategy;
import it.ottoregine.store.Lesson;
import it.ottoregine.store.Props;
import it.ottoregine.store.View;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Ui;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;

/** Visits every screen in a telling state, for the checks on looks and for the screenshots. */
public final class Tour {
    private Tour() {}

    public static void take(Driver app, Consumer<String> look) {
        Desk desk = app.window().desk();
        BiConsumer<View, String> visit = (screen, name) -> {
            app.run(() -> desk.show(screen));
            app.pulse();
            app.pulse();
            look.accept(name);
        };
        watch(app, Problem.classic(8), 0);
        visit.accept(View.WATCH, "inizio");
        watch(app, Problem.classic(8), 23);
        visit.accept(View.WATCH, "osserva");
        fire(app, "#watch-panel-code");
        visit.accept(View.WATCH, "codice");
        fire(app, "#watch-panel-tree");
        watch(app, Problem.classic(4), 16);
        visit.accept(View.WATCH, "albero");
        fire(app, "#watch-panel-log");
        watch(app, new Problem(new Puzzle(8, Square.parseAll("B4"), Square.parseAll("A1 F2")), Strategy.MRV, true), 2);
        visit.accept(View.WATCH, "mrv");
        watch(app, Problem.classic(32), 3_000_001);
        visit.accept(View.WATCH, "trentadue");
        watch(app, Problem.classic(8), 9);
        app.run(() -> desk.show(View.PRACTICE));
        fire(app, "#play-from-shown-off");
        app.await(() -> app.window().screen().queens().orElseThrow().queens().size() == 3);
        app.clickSquares("D4");
        visit.accept(View.PRACTICE, "tocca-a-te");
        app.run(() -> desk.show(View.FREE));
        fire(app, "#free-clear");
        app.clickSquares("B2 E5 G4");
        visit.accept(View.FREE, "libera");
        app.run(() -> desk.show(View.SOLUTIONS));
        app.awaitText("#gallery-headline", "92");
        visit.accept(View.SOLUTIONS, "soluzioni");
        app.run(() -> desk.show(View.COMPARE));
        app.click("#compare-panel-figures");
        app.awaitText("#funnel", "2.056");
        visit.accept(View.COMPARE, "cifre");
        app.click("#compare-panel-race");
        app.press(KeyCode.HOME);
        IntStream.range(0, 4).forEach(i -> app.press(KeyCode.RIGHT));
        visit.accept(View.COMPARE, "confronta");
        showTheWorkshop(app, visit);
        app.click("#app-screen-course", "#chapter-write");
        app.click("#lab-run");
        app.awaitText("#feedback", "risponde vero");
        visit.accept(View.COURSE, "scrivi");
        app.click("#app-screen-course", "#chapter-recursion");
        app.awaitText("#chapter-title", "ricorsione");
        IntStream.range(0, 5).forEach(i -> app.press(KeyCode.RIGHT));
        visit.accept(View.COURSE, "ricorsione");
        followTheCoins(app);
        visit.accept(View.COURSE, "corso");
        app.press(KeyCode.F1);
        visit.accept(View.COURSE, "aiuto");
        app.press(KeyCode.ESCAPE);
        app.run(() -> desk.show(View.WATCH));
    }

    private static void followTheCoins(Driver app) {
        app.run(() -> app.window().screen().enter(Props.page("scheme.steps"), 0));
        app.awaitText("#listing", "paga");
        for (String answer : List.of("2", "Restituisce falso", "Rimetto giù la moneta", "paga(1, 7)", "")) {
            while (app.isShown("#watch-next")) {
                fire(app, "#watch-next");
            }
            if (answer.equals("2")) {
                app.type("#play-answer", answer + "\n");
            } else if (!answer.isEmpty()) {
                fire(app, "#choice-" + Integer.toHexString(answer.hashCode()));
            }
        }
    }

    private static void showTheWorkshop(Driver app, BiConsumer<View, String> visit) {
        app.run(() -> Ui.copy("Soluzione 1: 0 5 7 6 4 3 1 2\nSoluzione 2: 0 4 7 5 2 6 1 3"));
        app.press(KeyCode.SHORTCUT, KeyCode.V);
        app.awaitText("#verify-verdict", "errata");
        visit.accept(View.LAB, "verifica");
        app.click("#lab-page-program");
        app.setCode(Lesson.shipped("laboratorio")
                .scenes()
                .get(2)
                .setup()
                .props()
                .program()
                .get("Regine.java"));
        app.click("#lab-run", "#lab-to-error");
        app.awaitText("#run-caption", "B3");
        visit.accept(View.LAB, "laboratorio");
        app.click("#lab-page-class");
        visit.accept(View.LAB, "classe");
        if (app.isShown("#class-open-folder")) {
            app.willPick(Fixtures.path("class/4B"));
            app.click("#class-open-folder");
        }
        app.awaitText("#class-heading", "3 consegne");
        visit.accept(View.LAB, "registro");
    }

    private static void watch(Driver app, Problem problem, long step) {
        app.load(problem, step);
        app.awaitStep(step);
    }

    private static void fire(Driver app, String selector) {
        app.run(((ButtonBase) app.find(selector))::fire);
        app.pulse();
    }
}
