package it.ottoregine.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Fixtures;
import it.ottoregine.Oracle;
import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.Diagram;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Stops;
import it.ottoregine.search.Strategy;
import it.ottoregine.store.ConfigFolder;
import it.ottoregine.store.Settings;
import it.ottoregine.ui.kit.Ui;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ScreensTest extends WindowTestBase {
    @Test
    void theGalleryGroupsTurnsAndLeadsToTheStep() {
        app.click("#app-screen-solutions");
        app.awaitText("#gallery-headline", "92 soluzioni");
        app.click("#gallery-group");
        app.awaitText("#gallery-headline", "12 fondamentali su 92");
        app.click("#solution-2", "#gallery-mirror");
        assertThat(queensOn("#solution-board")).isEqualTo("[H1, C2, A3, F4, B5, E6, G7, D8]");
        app.click("#gallery-rotate");
        Arrangement turned = app.get(() -> app.window().screen().queens().orElseThrow());
        app.click("#gallery-find");
        app.awaitText("#caption", "Soluzione n. " + (Oracle.solutions(8).indexOf(turned) + 1) + "!");
    }

    @Test
    void aLargeGalleryLoadsAsTheUserGoesAndCanBeCounted() {
        load(Problem.classic(13), 0);
        app.click("#app-screen-solutions");
        app.awaitText("#gallery-headline", "finora");
        String first = app.text("#gallery-headline");
        app.press(KeyCode.END);
        app.await(() -> !app.stage()
                .getScene()
                .lookup("#gallery-headline")
                .getAccessibleText()
                .equals(first));
        app.click("#gallery-count");
        app.awaitText("#count-result", "73.712 soluzioni; a meno di rotazioni e riflessioni, 9.233 fondamentali");
        load(Problem.classic(19), 0);
        app.click("#gallery-count");
        app.awaitText("#count-result", "Tempo rimanente");
        app.click("#gallery-stop-count");
        app.await(() -> Thread.getAllStackTraces().values().stream()
                .flatMap(Arrays::stream)
                .noneMatch(call -> call.getClassName().contains("HalfJoin")));
    }

    @Test
    void theRaceGoesQueenForQueenBesideTheFigures() {
        app.click("#app-screen-compare", "#watch-next", "#watch-next");
        app.awaitText("#placed-left", "2 regine");
        app.awaitText("#placed-right", "2 regine");
        assertThat(queensOn("#lane-left")).isEqualTo("[A1, A2]");
        app.run(() -> app.model().speedProperty().set(0));
        app.click("#race-play");
        app.awaitText("#placed-right", "113 regine");
        app.click("#compare-panel-figures");
        app.awaitText("#funnel", "2.056");
        assertThat(app.text("#funnel"))
                .contains("8 caselle su 64 4.426.165.368", "con ripetizione 16.777.216", "permutazioni 40.320");
        assertThat(app.text("#table")).contains("Backtracking 113 876", "Forward checking 88", "39.076");
        app.click("#compare-all");
        app.awaitText("#table", "Permutazioni 109.600 554.248");
        chooseSize(4);
        app.awaitText("#funnel", "incomplete 16");
        app.click("#compare-panel-growth");
        app.await(() ->
                app.stage().getScene().getRoot().lookupAll(".chart-line-symbol").size() > 40);
    }

    @Test
    void pastedOutputIsJudgedAndAFailureLeavesNoOldVerdict() {
        paste("[0, 4, 7, 5, 2, 6, 1, 3]\n[0, 5, 7, 6, 4, 3, 1, 2]");
        app.awaitText("#verify-verdict", "È una soluzione");
        app.click("#verify-next-wrong");
        app.awaitText("#verify-verdict", "6 coppie");
        paste("Errore");
        app.awaitText("#verify-problem", "Non ho trovato");
        assertThat(queensOn("#verify-board")).isEqualTo("[]");
        assertThat(Stream.of("#verify-verdict", "#verify-summary")).noneMatch(app::isShown);
        paste(Arrays.toString(IntStream.range(0, 40).toArray()));
        app.awaitText("#verify-verdict", "almeno 100 coppie");
        assertThat(app.isShown("#verify-board")).isFalse();
    }

    @Test
    void anUnlabelledGridTurnsItsOwnBoardAlone() {
        app.willPick(Fixtures.path("inputs/grid-dots.txt"));
        app.click("#app-screen-lab", "#lab-page-output", "#verify-open");
        app.awaitText("#reading-notes", "la prima linea della griglia è la riga 1");
        assertThat(isFirstRowOnTop()).isTrue();
        app.click("#app-screen-watch");
        assertThat(isFirstRowOnTop()).isFalse();
        app.click("#app-menu", "#app-first-row-on-top");
        assertThat(isFirstRowOnTop()).isTrue();
    }

    @Test
    void aSavedLessonOpensAsItWasPrepared() {
        Path file = folder.resolve("prova.regine");
        load(Problem.classic(6).with(Strategy.MRV), 9);
        app.run(() -> app.model().stopsProperty().set(Stops.NONE.togglingRow(2)));
        app.willPick(folder.resolve("prova"));
        app.press(KeyCode.SHORTCUT, KeyCode.S);
        app.type("#watch-note", "Perché?");
        app.click("#app-save");
        app.awaitText("#toast", "Ho salvato");
        app.close();
        openWindow();
        app.willPick(file);
        app.press(KeyCode.SHORTCUT, KeyCode.O);
        app.awaitStep(9);
        assertThat(app.text("#note")).isEqualTo("Perché?");
        assertThat(app.work().problem()).isEqualTo(Problem.classic(6).with(Strategy.MRV));
        assertThat(app.diagram("#board").squares(Diagram.Kind.STOP)).hasSize(6);
        app.willPick(Fixtures.path("inputs/array.txt"));
        app.press(KeyCode.SHORTCUT, KeyCode.O);
        app.awaitText("#message", "Non posso aprire la lezione");
        app.awaitStep(9);
    }

    @Test
    void theWindowAsksBeforeItReplacesAnAnswerKey() throws IOException {
        Path key = Files.writeString(folder.resolve("s-soluzioni.pdf"), "mine");
        app.willPick(folder.resolve("s.pdf"));
        app.click("#app-menu", "#app-worksheet", "#sheet-create");
        app.awaitText(".dialog", "«s-soluzioni.pdf»");
        assertThat(key).hasContent("mine");
        app.click("#app-overwrite");
        app.awaitText("#toast", "Ho salvato");
        assertThat(Files.readAllBytes(key)).startsWith("%PDF".getBytes(UTF_8));
    }

    @Test
    void picturesAndTheLogAreSaved() throws IOException {
        load(Problem.classic(8), 23);
        Node root = app.stage().getScene().getRoot();
        Bounds whole = app.get(root::getLayoutBounds);
        Map.of("board", "b.png", "tree", "t.png", "log", "l.txt", "csv", "l.csv")
                .forEach((what, name) -> {
                    app.willPick(folder.resolve(name));
                    app.click("#app-menu", "#app-export", "#app-save-" + what);
                    app.awaitText("#toast", "Ho salvato «" + name);
                });
        assertThat(app.get(root::getLayoutBounds))
                .as("the content still fills the window")
                .isEqualTo(whole);
        for (String name : List.of("b.png", "t.png")) {
            BufferedImage picture = ImageIO.read(folder.resolve(name).toFile());
            assertThat(Arrays.stream(picture.getRGB(
                                    0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
                            .distinct()
                            .count())
                    .isGreaterThan(50);
        }
        BufferedImage board = ImageIO.read(folder.resolve("b.png").toFile());
        long dark = Arrays.stream(board.getRGB(0, 0, board.getWidth(), board.getHeight(), null, 0, board.getWidth()))
                .filter(colour -> colour == 0xffcbb48e)
                .count();
        assertThat((double) dark / board.getWidth() / board.getHeight())
                .as("the share of dark squares")
                .isBetween(0.27, 0.5);
        assertThat(Files.readAllLines(folder.resolve("l.txt")))
                .hasSize(24)
                .last()
                .asString()
                .startsWith("23. Scarto H6");
        assertThat(Files.readAllLines(folder.resolve("l.csv")))
                .hasSize(24)
                .last()
                .asString()
                .startsWith("23;scarta;H6");
    }

    @Test
    void themeZoomSpeedAndSizeAreRemembered() {
        app.click("#app-menu", "#app-look", "#app-theme-dark", "#app-menu", "#app-look", "#app-motion");
        topSpeed();
        app.press(KeyCode.SHORTCUT, KeyCode.ADD);
        app.resize(1100, 700);
        app.close();
        assertThat(new ConfigFolder(folder.resolve("config"), warning -> {})
                        .settings()
                        .read())
                .isEqualTo(new Settings(Settings.Theme.DARK, 110, 0, false, 1100, 700, false, Map.of()));
        openWindow();
        assertThat(app.stage().getWidth()).isEqualTo(1100);
    }

    @Test
    void anUnexpectedErrorGivesDetailsToCopy() {
        app.run(() -> app.window().showError(new IllegalStateException("boom")));
        app.click("#app-copy-details");
        assertThat(app.clipboard()).contains("IllegalStateException: boom");
        app.press(KeyCode.ESCAPE);
        app.press(KeyCode.RIGHT);
        app.awaitStep(1);
    }

    private void paste(String printed) {
        app.run(() -> Ui.copy(printed));
        app.press(KeyCode.SHORTCUT, KeyCode.V);
    }

    private boolean isFirstRowOnTop() {
        Node first = app.find("#square-A1");
        Node second = app.find("#square-A2");
        return app.get(() ->
                first.localToScene(0, 0).getY() < second.localToScene(0, 0).getY());
    }
}
