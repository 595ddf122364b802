package it.ottoregine.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Listing;
import it.ottoregine.search.Action;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Search;
import it.ottoregine.search.Strategy;
import it.ottoregine.ui.board.BoardView;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class WatchTest extends WindowTestBase {
    @Test
    void theIntroductionScrollsOnceItDoesNotFit() {
        assertThat(app.isShown(".introduction .scroll-pane")).isFalse();
        app.resize(820, 540);
        ScrollPane page = (ScrollPane) app.find(".introduction .scroll-pane");
        app.run(() -> page.setVvalue(1));
        app.pulse();
        assertThat(app.text("#introduction")).endsWith("«Perché non qui?».");
        assertThat(bottomOf(app.find("#introduction"))).isCloseTo(bottomOf(page), within(2.0));
    }

    private double bottomOf(Node node) {
        return app.get(() -> node.localToScene(node.getLayoutBounds()).getMaxY());
    }

    @Test
    void itOpensPausedAndTheKeysWorkAtOnce() {
        assertThat(app.text("#introduction")).contains("otto regine", "Avvia");
        app.awaitText("#position", "Passo 0 di 982");
        Stream.of(KeyCode.RIGHT, KeyCode.PAGE_DOWN, KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.PAGE_UP)
                .forEach(app::press);
        app.press(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(app.clipboard()).isEqualTo("[0, 2, -1, -1, -1, -1, -1, -1]");
        app.press(KeyCode.END);
        app.awaitStep(982);
        assertThat(queensOn("#board")).isEqualTo("[A1, E2, H3, F4, C5, G6, B7, D8]");
        assertThat(app.text("#count-attempts")).isEqualTo("876");
        Stream.of(KeyCode.F5, KeyCode.ESCAPE, KeyCode.PERIOD, KeyCode.B, KeyCode.LEFT)
                .forEach(app::press);
        app.awaitStep(981);
        app.press(KeyCode.HOME);
        app.awaitStep(0);
    }

    @Test
    void commandsGivenFasterThanTheFramesAllCount() {
        app.run(() -> IntStream.range(0, 23).forEach(i -> app.model().step(1)));
        app.awaitStep(23);
        assertThat(app.text("#cell-5")).isEqualTo("-1 7? [5]");
    }

    @Test
    void theCodeAndTheTreeAreFreshAfterACollectionWhileHidden() {
        load(Problem.classic(8), 23);
        for (KeyCode panel : List.of(KeyCode.C, KeyCode.A)) {
            Stream.of(panel, panel).forEach(app::press);
            app.run(System::gc);
            Stream.of(KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN, panel).forEach(app::press);
            app.awaitFresh();
            app.press(panel);
        }
        app.awaitStep(27);
    }

    @Test
    void jumpsGoBothWays() {
        app.click("#watch-jump", "#watch-to-next-dead-end");
        app.awaitStep(23);
        assertThat(app.text("#caption")).contains("Scarto H6", "E3", "vicolo cieco");
        assertThat(app.text("#counter-excluded")).contains("661.504 su 16.777.216", "3,9%");
        app.click("#watch-jump", "#watch-to-previous-placement");
        app.awaitStep(15);
        app.click("#watch-jump", "#watch-to-previous-solution");
        app.awaitText("#notice", "non ci sono altre soluzioni");
        app.click("#watch-jump", "#watch-go-to");
        app.type("#watch-step-field", "ventotto\n");
        assertThat(app.text("#form-problem")).contains("«ventotto»");
        app.type("#watch-step-field", "28\n");
        app.awaitStep(28);
        assertThat(app.diagram("#board").links())
                .containsExactly(new Diagram.Link(Square.parse("D5"), Square.parse("H5"), true));
        app.point("#watch-slider .thumb");
        app.dragBy(900, 0);
        app.awaitStep(982);
        app.point("#counter-attempts");
        app.awaitText(".tooltip", "876 tentativi + 105 regine tolte + 1 annuncio di soluzione o di fine = 982");
    }

    @Test
    void playPausesAtEachSolutionUnlessToldNotTo() {
        topSpeed();
        app.press(KeyCode.SPACE);
        app.awaitStep(982);
        app.click("#watch-next-solution");
        app.awaitText("#caption", "[0, 5, 7, 2, 6, 3, 1, 4]");
        app.click("#watch-play");
        app.awaitText("#caption", "Soluzione n. 3!");
        app.click("#watch-options", "#watch-stop-solutions", "#watch-play");
        app.awaitStep(17_869);
    }

    @Test
    void hiddenRefusalsAreSkippedInTheLogAndInStepping() {
        app.click("#watch-hide-refusals", "#watch-next", "#watch-next", "#watch-next");
        app.awaitStep(9);
        assertThat(app.text("#log")).contains("A1", "C2", "E3").doesNotContain("Scarto");
        app.clickLine(4);
        app.awaitStep(4);
        app.run(() -> app.model().speedProperty().set(1200));
        List<Action> seen = new CopyOnWriteArrayList<>();
        app.run(() ->
                app.model().moments().subscribe(moment -> seen.add(moment.step().action())));
        app.click("#watch-play");
        app.await(() -> seen.size() > 8);
        assertThat(seen).doesNotContain(Action.REFUSE);
    }

    @Test
    void theLogScrollsBackToTheFirstStepOfALongSearch() {
        load(Problem.classic(22), Long.MAX_VALUE);
        app.point("#watch-log .thumb");
        app.dragBy(0, -500);
        app.clickLine(1);
        app.awaitStep(1);
    }

    @Test
    void aCellAndItsRowLightEachOther() {
        BoardView board = (BoardView) app.find("#board");
        app.point("#cell-3");
        assertThat(app.get(() -> board.litRowProperty().get())).isEqualTo(3);
        app.point("#square-C6");
        assertThat(app.text(".array-cell:lit")).endsWith("[5]");
        app.click("#watch-next", "#watch-options", "#watch-show-attacked");
        assertThat(app.diagram("#board").squares(Diagram.Kind.ATTACKED)).hasSize(21);
    }

    @Test
    void anEndlessJumpShowsProgressAndLeavesEveryControlWorking() {
        load(Problem.classic(20).with(Strategy.BRUTE_FORCE), 5);
        assertThat(app.text("#position")).contains("di almeno");
        app.press(KeyCode.END);
        app.click("#watch-cancel-jump");
        app.awaitStep(5);
        app.press(KeyCode.END);
        app.find("#jump-progress");
        app.click("#watch-next");
        app.awaitStep(6);
        topSpeed();
        app.click("#watch-play");
        chooseSize(19);
        app.click("#app-strategy", "#strategy-backtracking");
        app.await(() -> app.model().frame().run().isComplete()
                && Thread.getAllStackTraces().values().stream()
                        .flatMap(Arrays::stream)
                        .noneMatch(call -> call.getClassName().equals(Search.class.getName())));
        assertThat(app.diagram("#board"))
                .matches(diagram -> diagram.n() == 19 && diagram.marks().isEmpty());
    }

    @Test
    void aSquareAnswersWhyNotHere() {
        load(Problem.classic(8), 28);
        app.click("#square-D5");
        app.awaitText("#inquiry", "al passo 15 e l’ho tolta al passo 24");
        app.click("#link-15");
        app.awaitStep(15);
        app.click("#square-C2", "#why-can-lead");
        app.awaitText("#prospects", "non porta a nessuna soluzione");
        app.press(KeyCode.ESCAPE);
        app.tabTo("#board");
        Stream.of(KeyCode.UP, KeyCode.ENTER).forEach(app::press);
        app.awaitText("#inquiry", "|2 − 0| = 2");
    }

    @Test
    void stopsShowOnTheBoardAndHoldAtTopSpeed() {
        topSpeed();
        app.click("#square-G5", "#stop-square");
        app.press(KeyCode.ESCAPE);
        assertThat(app.diagram("#board").squares(Diagram.Kind.STOP)).hasToString("[G5]");
        app.click("#watch-options", "#watch-stop-dead-ends", "#watch-play");
        app.awaitStep(23);
        app.click("#watch-play");
        app.awaitStep(27);
        app.click(
                "#watch-options",
                "#watch-clear-stops",
                "#watch-options",
                "#watch-stop-dead-ends",
                "#square-A8",
                "#stop-row");
        app.press(KeyCode.ESCAPE);
        app.click("#watch-play");
        app.awaitText("#notice", "ha provato A8");
    }

    @Test
    void skippingABranchSumsItUp() {
        load(Problem.classic(8), 15);
        app.click("#watch-jump", "#watch-skip");
        app.awaitStep(24);
        assertThat(app.text("#notice"))
                .isEqualTo(
                        "Ho saltato 9 passi nel ramo di D5: 8 tentativi, 1 vicolo cieco, 0 soluzioni, 512 disposizioni escluse.");
    }

    @Test
    void theCodeFollowsTheStep() {
        load(Problem.classic(8), 23);
        app.click("#watch-panel-code");
        assertThat(app.text(".code-line:current")).contains("sicura(riga, colonna)");
        assertThat(app.text("#variables")).isEqualTo("riga = 5, colonna = 7 → H6 (gli indici partono da 0)");
        assertThat(app.text("#calls").split("risolvi")).hasSize(7);
        app.click("#watch-next", "#code-choose");
        Stream.of(KeyCode.DOWN, KeyCode.DOWN, KeyCode.ENTER).forEach(app::press);
        assertThat(app.text(".code-line:current")).contains("regine[riga] = -1;");
        app.click("#code-copy");
        assertThat(app.clipboard())
                .isEqualTo(Listing.of(Listing.Language.JAVA, Problem.classic(8)).source());
    }

    @Test
    void theCodeCanBeSteppedLineByLineInBothDirections() {
        load(Problem.classic(4), 1);
        app.click("#watch-panel-code", "#code-by-line");
        IntStream.range(0, 7).forEach(i -> app.press(KeyCode.RIGHT));
        assertThat(app.text("#caption")).contains("Dentro sicura(1, 0)", "stessa colonna");
        assertThat(app.text("#calls")).isEqualTo("sicura(1, 0) risolvi(1): A2 risolvi(0): A1");
        Stream.of(KeyCode.RIGHT, KeyCode.RIGHT).forEach(app::press);
        app.awaitStep(2);
        app.press(KeyCode.LEFT);
        app.awaitText(".code-line:current", "restituisci falso");
        app.click("#code-enlarge");
        assertThat(Stream.of("#board", "#board-array").map(app::isShown)).containsExactly(false, true);
    }

    @Test
    void strategiesAndFixedQueensAreChosenFromTheStrategyList() {
        app.click("#app-strategy", "#strategy-forward-checking", "#app-strategy", "#app-constraints");
        app.type("#app-fixed", "B4, D6\n");
        assertThat(app.text("#form-problem")).contains("B4 e D6", "diagonale");
        app.type("#app-fixed", "b4 d5\n");
        app.awaitText("#caption", "2 regine fisse");
        assertThat(app.diagram("#board").squaresLeft()).hasSize(6).containsEntry(0, 4);
        app.press(KeyCode.END);
        app.awaitText("#caption", "[2, 5, 7, 1, 3, 0, 6, 4]");
    }

    @Test
    void thePresentationLeavesBoardArrayAndCaptionAndSurvivesARemote() {
        app.press(KeyCode.F11);
        Stream.of(KeyCode.PAGE_DOWN, KeyCode.ESCAPE, KeyCode.F5, KeyCode.PAGE_DOWN)
                .forEach(app::press);
        app.awaitStep(2);
        assertThat(Stream.of("#board", "#board-array", "#caption", "#log", "#watch-slider", "#app-size")
                        .map(app::isShown))
                .containsExactly(true, true, true, false, false, false);
        app.press(KeyCode.C);
        assertThat(app.isShown("#listing")).isTrue();
        app.press(KeyCode.F11);
        assertThat(app.isShown("#watch-slider")).isTrue();
    }
}
