package it.ottoregine.ui;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Fixtures;
import it.ottoregine.Oracle;
import it.ottoregine.search.Problem;
import it.ottoregine.store.Lesson;
import it.ottoregine.store.LessonScene;
import it.ottoregine.store.Setup;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresentingTest extends WindowTestBase {
    private static final Lesson SHIPPED = Lesson.shipped("classe");

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void theShippedLessonIsGivenWithARemoteOrAFinger(boolean remote) {
        app.click("#app-menu", "#scene-menu", "#scene-shipped-classe");
        app.awaitText("#scene-position", "Scena 1 di " + SHIPPED.scenes().size());
        app.click("#app-menu", "#app-present");
        for (int index = 0; index < SHIPPED.scenes().size() - 1; index++) {
            LessonScene scene = SHIPPED.scenes().get(index);
            assertThat(app.text("#note")).isEqualTo(scene.note());
            assertThat(step()).isEqualTo(scene.setup().step());
            long last = -1;
            for (int presses = 0; scene() == index; presses++) {
                assertThat(presses).as(scene.title()).isLessThan(70);
                last = step();
                forward(remote);
            }
            assertThat(last).as(scene.title()).isEqualTo(scene.until().orElse(last));
        }
        assertThat(app.isShown("#gallery-headline")).isTrue();
    }

    @Test
    void goingBackEntersTheEndOfTheSceneBeforeAndOtherKeysSkipScenes() {
        open("version-2.regine");
        app.awaitStep(23);
        assertThat(app.text("#listing")).contains("def risolvi");
        app.press(KeyCode.N);
        assertThat(queensOn("#free-board")).isEqualTo("[A1, D1]");
        app.press(KeyCode.PAGE_UP);
        app.awaitStep(28);
        app.press(KeyCode.RIGHT);
        app.press(KeyCode.RIGHT);
        app.awaitStep(29);
        assertThat(scene()).isZero();
    }

    @Test
    void theLabLessonIsGivenThereAndBack() {
        app.click("#app-menu", "#scene-menu", "#scene-shipped-laboratorio");
        app.awaitText("#scene-position", "Scena 1 di 6");
        app.click("#app-menu", "#app-present");
        for (KeyCode key : List.of(KeyCode.PAGE_DOWN, KeyCode.PAGE_UP, KeyCode.PAGE_DOWN)) {
            for (int presses = 0; scene() != (key == KeyCode.PAGE_UP ? 0 : 5); presses++) {
                assertThat(presses).isLessThan(40);
                app.press(key);
            }
        }
        assertThat(app.troubles()).isEmpty();
    }

    @Test
    void aRemoteGoesThroughAPageOfTheCourseThatAsksForPredictions() {
        app.click("#app-screen-course", "#chapter-recursion");
        app.find("#listing");
        IntStream.range(0, 4).forEach(press -> app.press(KeyCode.PAGE_DOWN));
        assertThat(app.text("#prompt")).contains("Che cosa risponderà sicura(1, 1)");
        app.press(KeyCode.F11);
        app.press(KeyCode.PAGE_DOWN);
        assertThat(app.text("#calls")).contains("sicura(1, 1)");
    }

    @Test
    void playPausesAtTheEndOfTheScene() {
        open("version-2.regine");
        app.awaitStep(23);
        app.run(() -> app.model().speedProperty().set(0));
        app.press(KeyCode.SPACE);
        app.await(() -> app.model().isSettled());
        assertThat(step()).isEqualTo(28);
    }

    @Test
    void theClassIsAskedBeforeAnOutcomeShows() {
        load(Problem.classic(8), 3);
        Stream.of(KeyCode.D, KeyCode.PAGE_DOWN).forEach(app::press);
        assertThat(app.text("#caption")).startsWith("Tocca a C2: che cosa succede?");
        assertThat(queensOn("#board")).isEqualTo("[A1]");
        app.press(KeyCode.PAGE_DOWN);
        app.awaitText("#caption", "Metto una regina in C2");
        app.click("#app-screen-free");
        app.clickSquares("A1 C3");
        assertThat(app.diagram("#free-board").links()).isEmpty();
        app.click("#free-reveal");
        assertThat(app.diagram("#free-board").links()).hasSize(1);
    }

    @Test
    void scenesAreAddedEditedAndNotLostOnQuitting() {
        for (int step : List.of(5, 9, 23)) {
            load(Problem.classic(8), step);
            app.press(KeyCode.SHORTCUT, KeyCode.L);
        }
        app.click("#app-menu", "#scene-menu", "#scene-edit");
        app.type("#scene-title", "Vicolo");
        app.type("#scene-until", "2");
        assertThat(app.text("#form-problem")).contains("23");
        app.type("#scene-until", "28");
        app.click("#scene-up", "#scene-up");
        app.run(() -> ((ListView<?>) app.stage().getScene().lookup("#scene-list"))
                .getSelectionModel()
                .select(1));
        app.click("#scene-delete", "#scene-delete-it", "#app-close");
        app.askToClose();
        app.willPick(folder.resolve("mia.regine"));
        app.click("#app-save");
        app.await(() -> !app.stage().isShowing());
        List<LessonScene> saved = Lesson.read(folder.resolve("mia.regine")).scenes();
        assertThat(saved)
                .extracting(scene -> scene.title() + scene.setup().step() + "-"
                        + scene.until().orElse(0))
                .containsExactly("Vicolo23-28", "9-0");
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void theArrayAndTheTabsStayInSightUnderALongNoteAtAnyZoom(boolean presenting) {
        Setup setup = SHIPPED.scenes().get(10).setup();
        app.close();
        app = new Driver(
                folder, new Lesson(List.of(new LessonScene("", "una nota\n".repeat(40), setup, OptionalLong.empty()))));
        app.run(() -> {
            app.window().desk().user().zoomProperty().set(300);
            app.work().presentingProperty().set(presenting);
        });
        for (String selector : List.of("#watch-panel-tree", "#tree-enlarge", "#watch-panel-code", "#code-enlarge")) {
            app.click(selector);
            Node array = app.find("#board-array");
            Node screen = app.window().screen().root();
            assertThat(app.get(() -> screen.localToScene(screen.getLayoutBounds())
                            .contains(array.localToScene(array.getLayoutBounds()))))
                    .isTrue();
        }
    }

    @Test
    void aLessonThatHasAFileIsSavedThereUnlessSomeoneElseHasChangedIt() {
        Path file = folder.resolve("mia.regine");
        SHIPPED.write(file);
        app.willPick(file);
        app.press(KeyCode.SHORTCUT, KeyCode.O);
        app.awaitText("#scene-position", "Scena 1");
        app.press(KeyCode.SHORTCUT, KeyCode.L);
        app.press(KeyCode.SHORTCUT, KeyCode.S);
        app.await(() -> !app.work().lesson().isUnsaved());
        assertThat(Lesson.read(file).scenes()).hasSize(SHIPPED.scenes().size() + 1);
        SHIPPED.write(file);
        app.press(KeyCode.SHORTCUT, KeyCode.S);
        app.find("#app-overwrite");
        assertThat(Lesson.read(file)).isEqualTo(SHIPPED);
    }

    @Test
    void easyReadingShortensTheCaption() {
        load(Problem.classic(8), 7);
        app.click("#app-menu", "#app-look", "#app-easy");
        assertThat(app.text("#caption-body")).isEqualTo("Minacciata da A1 (diagonale) e C2 (colonna).");
    }

    @Test
    void whatAScreenReaderCallsAButtonCanBePressed() {
        load(Problem.classic(8), 23);
        press("#square-C3");
        app.awaitText("#inquiry", "C3");
        app.press(KeyCode.ESCAPE);
        Node line = app.get(() -> Nodes.shown(".log-line")
                .filter(row -> row.getAccessibleText().contains("G6"))
                .findFirst()
                .orElseThrow());
        app.run(() -> line.executeAccessibleAction(AccessibleAction.FIRE));
        app.awaitStep(22);
        Node toggle = app.find("#watch-hide-refusals");
        press("#watch-hide-refusals");
        assertThat(app.get(() -> toggle.queryAccessibleAttribute(AccessibleAttribute.SELECTED)))
                .isEqualTo(true);
        app.click("#app-screen-solutions");
        press("#solution-3");
        assertThat(queensOn("#solution-board"))
                .isEqualTo(Oracle.solutions(8).get(2).queens().toString());
    }

    private void press(String selector) {
        Node node = app.find(selector);
        app.run(() -> node.executeAccessibleAction(AccessibleAction.FIRE));
        app.settle();
    }

    private void open(String name) {
        app.willPick(Fixtures.path("lessons/" + name));
        app.press(KeyCode.SHORTCUT, KeyCode.O);
    }

    private void forward(boolean remote) {
        if (remote) {
            app.press(KeyCode.PAGE_DOWN);
        } else {
            app.click("#scene-forward");
        }
    }

    private int scene() {
        return app.get(() -> app.work().lesson().state().index());
    }

    private long step() {
        return app.get(() -> app.window().screen().step());
    }
}
