package it.ottoregine.ui;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.explain.Diagram;
import it.ottoregine.search.Problem;
import it.ottoregine.store.Progress;
import it.ottoregine.store.Props;
import it.ottoregine.store.View;
import it.ottoregine.tutor.Chapter;
import it.ottoregine.tutor.Template;
import it.ottoregine.ui.tree.Trees;
import it.ottoregine.workshop.program.Language;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class LearningTest extends WindowTestBase {
    /** What a learner does on each page of each chapter: squares, "<" to go back, "=" to type, ">" to step on, "?" to choose, "!" to run a piece of code. */
    private static final List<List<String>> PATH = List.of(
            List.of("F6", "A1 C2 E3 B4 D5"),
            List.of("B3 G3", "=256"),
            List.of("H3", "=1,3,-1,-1", "E5"),
            List.of(">", "=125"),
            List.of("D5", "H5 H5 < =0,2,4,-1,-1,-1,-1,-1 G4 B5 D6"),
            List.of("A1 C2 < =0,-1,-1 < B1 < C1 =2,-1,-1 A2 < < <", "=4"),
            List.of(">", "=32"),
            List.of(">", "B2"),
            List.of("E1 C2 A3 F4 D5 B6", "=11*8+4", "C1 F2 H3 A6 G7 E8"),
            List.of(">", "D6"),
            List.of(">", "=1", "?Niente: potrei essere stato sfortunato"),
            List.of(
                    "F5",
                    "=8",
                    "> =2 >|?Via!|>|?Riprende la chiamata con n = 1|>",
                    "> =3 > =6 >",
                    "!factorial",
                    "?risolvi(riga + 1)"),
            List.of(
                    ">|?Falso|>|?Vero|>",
                    ">|?Prova le colonne, partendo dalla 0|> =2 >|?Toglie la sua regina e continua il ciclo|>",
                    "=6",
                    "?regine[riga] ← −1",
                    ">|?Stampa la soluzione|>|?Restituisce subito vero|>",
                    "?Continua e stampa anche le altre"));

    @Test
    void aNewStudentGoesFromTheFirstPageToASolverAndIsRemembered() {
        app.click("#watch-begin");
        for (Chapter chapter : Arrays.copyOf(Chapter.values(), PATH.size())) {
            app.awaitText("#chapter-title", chapter.title());
            for (String page : PATH.get(chapter.ordinal())) {
                boolean optional = page.startsWith("C1 F2");
                assertThat(app.find("#lesson-continue").isDisabled()).as(page).isNotEqualTo(optional);
                play(page);
                assertThat(app.isShown(".feedback:right"))
                        .as("%s: %s", chapter, app.text("#feedback"))
                        .isTrue();
                app.click("#lesson-continue");
            }
        }
        for (String function : List.of("safe", "row", "all", "first", "count")) {
            app.setCode(Template.of(Language.JAVA).pieces().get(function).replace("int d =", "int  d ="));
            app.click("#lab-run");
            app.find(".feedback:right");
            if (!function.equals("count")) {
                app.click("#lesson-continue");
            }
        }
        app.awaitText("#output", "92 soluzioni");
        app.click("#lesson-more", "#lesson-to-lab");
        assertThat(app.code()).as("the student's own sicura").contains("int  d =", "conta(0)");
        app.close();
        openWindow();
        assertThat(app.text(".welcome")).contains(Chapter.WRITE.title());
        app.click("#watch-begin");
        app.awaitText("#prompt", "Completa «conta»");
        assertThat(app.code()).contains("totale +=");
        Progress progress = app.window().desk().user().progressProperty().get();
        assertThat(progress.finished()).hasSize(PATH.size() + 1);
        assertThat(progress.pages().values()).containsOnly(Progress.Result.ALONE);
        app.click("#app-screen-course", "#app-clear-progress", "#app-clear", "#app-screen-watch");
        assertThat(app.text("#watch-begin")).isEqualTo("Comincia da qui");
    }

    @Test
    void aSudokuIsMendedWithTheErrorInSightAndGoesOnInTheWorkshopWithNoVerdict() {
        app.click("#app-screen-course", "#chapter-scheme");
        app.awaitText("#chapter-title", "schema");
        app.click("#lesson-skip", "#lesson-skip", "#lesson-skip", "#lesson-skip", "#lab-run");
        app.awaitText("#feedback", "Eppure una soluzione");
        app.click("#play-hint-button");
        assertThat(app.text("#hint")).contains("Se k è 16");
        assertThat(app.text("#feedback")).contains("Eppure una soluzione");
        play("!sudoku");
        app.click("#lesson-more", "#lesson-to-lab", "#lab-run");
        app.awaitText("#verdict", "non lo giudico");
        app.click("#lab-tab-output");
        app.awaitText("#output", "[4, 1, 3, 2]");
        assertThat(app.text("#verdict")).contains("non lo giudico");
        assertThat(app.isShown("#run-board")).isFalse();
        Point2D node = Trees.awaitNode(app, "risolvi(15)");
        app.point(node);
        app.click(MouseButton.PRIMARY);
        app.click("#lab-tab-variables");
        app.awaitText("#frame", "k = 15");
        app.click("#lab-task", "#lab-task-only-run", "#app-apply", "#lab-run", "#lab-only-run");
        app.awaitText("#verdict", "non lo giudico");
    }

    @Test
    void aProvedHintOnAPageCountsAsHelp() {
        app.run(() -> {
            app.window().desk().show(View.COURSE);
            app.window().screen().enter(Props.page("write.all"), 0);
        });
        String right = Template.of(Language.JAVA).pieces().get("all");
        app.setCode(right.replace("colonna = 0", "colonna = 1"));
        app.click("#lab-run", "#mend-ask");
        app.awaitText("#mend", "su una copia.");
        app.setCode(right);
        app.click("#lab-run");
        app.find(".feedback:right");

        assertThat(app.window().desk().user().progressProperty().get().pages())
                .containsEntry("write.all", Progress.Result.HELPED);
    }

    @Test
    void aBugIsHuntedPointedAtAndMended() {
        app.click("#app-screen-course", "#chapter-hunt");
        app.click("#lab-run");
        app.find("#lesson-hunt-here");
        app.press(KeyCode.RIGHT);
        app.awaitText("#run-caption", "A1");
        app.click("#lesson-hunt-here");
        assertThat(app.text("#feedback")).contains("vai avanti");
        app.press(KeyCode.RIGHT);
        app.awaitText("#run-caption", "A2");
        assertThat(app.diagram("#run-board").links()).isEmpty();
        app.click("#lesson-hunt-here");
        app.await(() -> Nodes.shown(".attack").count() == 1);
        app.setCode(app.code().replace("d == riga", "d == 0 || d == riga"));
        app.click("#lab-run");
        app.awaitText("#feedback", "Corretto");
    }

    @Test
    void skippingIsRememberedAsSuchAndOnlyAnOptionalPageLeavesTheChapterFinished() {
        app.click("#app-screen-course", "#chapter-symmetry");
        app.awaitText("#chapter-title", "simmetrie");
        play("E1 C2 A3 F4 D5 B6");
        app.click("#lesson-continue", "#play-hint-button");
        play("=92");
        app.click("#lesson-continue", "#lesson-continue");
        app.awaitText("#chapter-title", "Guardare avanti");
        app.click("#lesson-skip");
        play("D6");
        app.click("#app-screen-course");
        assertThat(app.text("#chapter-symmetry")).endsWith("1 pagina con aiuto");
        assertThat(app.text("#chapter-look-ahead")).endsWith("1 pagina saltata");
        assertThat(app.get(() ->
                        app.window().desk().user().progressProperty().get().finished()))
                .containsExactly("symmetry");
    }

    @Test
    void aWrongAnswerDoesNotOpenTheWayOn() {
        app.click("#app-screen-course", "#chapter-array");
        app.awaitText("#chapter-title", "array");
        play("C3");
        assertThat(app.text("#feedback")).startsWith("Non è C3.");
        assertThat(app.find("#lesson-continue").isDisabled()).isTrue();
        app.click("#play-hint-button", "#play-hint-button");
        assertThat(app.text("#feedback")).contains("H3");
    }

    @Test
    void aSearchThatWasWatchedToItsEndCanBeGoneOverAgain() {
        app.click("#app-screen-course", "#chapter-four");
        assertThat(app.find("#watch-previous").isDisabled()).isTrue();
        play(">");
        app.click("#watch-previous");
        assertThat(app.text("#feedback")).contains("Passo 30", "C4");
        assertThat(app.find("#lesson-continue").isDisabled()).isFalse();
    }

    @Test
    void aWholeExerciseEndsWithASummaryToHandIn() {
        chooseSize(4);
        app.click("#app-screen-practice");
        play("A1 B2 < C2 < =0,-1,-1,-1 D2 B3 < < =0,-1,-1,-1 < B1 D2 A3 =1,3,0,-1 C4");
        app.click("#play-copy");
        assertThat(app.clipboard())
                .contains("Decisioni: 12. Errori: 2.", "Casella minacciata: 1", "Indietro troppo presto: 1");
        app.click("#play-another");
        app.awaitText("#prompt", "Decisione 1");
    }

    @Test
    void anExerciseCanStartFromTheStepOnShow() {
        load(Problem.classic(8), 23);
        app.click("#app-screen-practice", "#play-from-shown-off");
        app.await(() -> app.window().screen().queens().orElseThrow().queens().size() == 5);
        assertThat(app.diagram("#practice-board").marks()).allMatch(mark -> mark.kind() == Diagram.Kind.QUEEN);
        play("<");
        assertThat(app.text("#feedback")).contains("Giusto", "D5");
    }

    @Test
    void theFreeBoardExplainsEditsAndUndoesThem() {
        app.click("#app-screen-free");
        app.clickSquares("A1 D1");
        assertThat(app.text("#verdict")).contains("61.474.519");
        assertThat(app.text("#no-array")).contains("A1 e D1");
        double side = app.get(() -> app.stage()
                        .getScene()
                        .lookup("#square-A1")
                        .localToScreen(100, 0)
                        .getX()
                - app.stage()
                        .getScene()
                        .lookup("#square-A1")
                        .localToScreen(0, 0)
                        .getX());
        app.dragBy(-side, -side);
        assertThat(queensOn("#free-board")).isEqualTo("[A1, C2]");
        app.click("#free-complete");
        app.awaitText("#reply", "non porta a nessuna soluzione");
        app.press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(queensOn("#free-board")).isEqualTo("[A1, D1]");
        app.click("#free-redo");
        app.type("#free-array-field", "9\n");
        assertThat(queensOn("#free-board")).isEqualTo("[A1, C2]");
        app.type("#free-array-field", "-1 -1 -1 1 3 -1 -1 -1\n");
        app.point("#square-C1");
        app.click(MouseButton.SECONDARY);
        app.click("#play-hint-button");
        app.awaitText("#reply", "Prova F1");
        app.run(() -> app.model().speedProperty().set(0));
        app.click("#free-hand-over");
        app.awaitText("#caption", "[5, 2, 6, 1, 3, 7, 0, 4]");
    }

    @Test
    void theFreeBoardWorksFromTheKeyboard() {
        app.click("#app-screen-free");
        app.tabTo("#free-board");
        Stream.of(KeyCode.SPACE, KeyCode.M, KeyCode.RIGHT, KeyCode.UP, KeyCode.M, KeyCode.UP, KeyCode.V)
                .forEach(app::press);
        assertThat(queensOn("#free-board")).isEqualTo("[B2]");
        assertThat(app.diagram("#free-board").squares(Diagram.Kind.BARRED)).hasToString("[B3]");
    }

    private void play(String moves) {
        if (moves.contains("|")) {
            Arrays.stream(moves.split("\\|")).forEach(this::play);
            return;
        }
        if (moves.startsWith("!")) {
            app.setCode(Template.of(Language.JAVA).pieces().get(moves.substring(1)));
            app.click("#lab-run");
            app.find(".feedback:right");
            return;
        }
        if (moves.startsWith("?")) {
            app.click("#choice-" + Integer.toHexString(moves.substring(1).hashCode()));
            return;
        }
        for (String move : moves.split(" ")) {
            switch (move.charAt(0)) {
                case '<' -> app.click("#play-back");
                case '=' -> {
                    assertThat(app.find("#play-answer").isFocused()).isTrue();
                    app.type("#play-answer", move.substring(1) + "\n");
                }
                case '>' -> {
                    for (int steps = 0;
                            steps < 60
                                    && app.isShown("#watch-next")
                                    && !app.find("#watch-next").isDisabled();
                            steps++) {
                        app.press(KeyCode.RIGHT);
                    }
                }
                default -> app.clickSquares(move);
            }
        }
    }
}
