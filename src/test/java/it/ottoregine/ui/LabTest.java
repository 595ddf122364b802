package it.ottoregine.ui;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Fixtures;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.search.Problem;
import it.ottoregine.store.ConfigFolder;
import it.ottoregine.store.DraftKeeper;
import it.ottoregine.store.Lesson;
import it.ottoregine.store.Start;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LabTest extends WindowTestBase {
    private static final String FAULTY = Lesson.shipped("laboratorio")
            .scenes()
            .get(2)
            .setup()
            .props()
            .program()
            .get("Regine.java");
    private static final String RIGHT = FAULTY.replace("colonna - regine[r]", "Math.abs(colonna - regine[r])");

    @Test
    void aFaultySolverIsRunSteppedAndMended() {
        run(FAULTY);
        app.awaitText("#verdict", "sbaglia");
        app.awaitText("#run-caption", "Regina minacciata");
        assertThat(app.diagram("#run-board").links())
                .containsExactly(new Diagram.Link(Square.parse("C2"), Square.parse("B3"), false));
        assertThat(app.text(".lit")).contains("regine[riga] = colonna;");
        assertThat(app.text(".symptom")).isEqualTo(app.text(".lit"));
        assertThat(app.text("#variable-regine")).isEqualTo("regine 0 0 2 1 1 2 -1 3 -1 4 -1 5");
        assertThat(app.text("#cause")).isEqualTo("Lo ha deciso sicura(2, 1), che ha risposto vero.");

        app.click("#lab-to-error");
        app.awaitText("#run-caption", "sicura(2, 1) restituisce true");
        assertThat(app.text(".decided")).contains("return true").isEqualTo(app.text(".lit"));
        app.click("#call-2");
        app.awaitText("#variable-riga", "riga 1");
        app.press(KeyCode.U);
        app.awaitText("#run-caption", "Chiama sicura(2, 1)");
        app.press(KeyCode.K);
        app.awaitText("#variable", "sicura(2, 1) → true");
        app.click("#lab-look-inside");
        app.awaitText("#variable-r", "r 0");

        app.click("#mend-ask");
        app.awaitText("#mend", "in sicura");
        app.click("#mend-next", "#mend-next");
        assertThat(app.text("#mend")).contains("Math.abs(colonna - regine[r])");
        assertThat(app.code()).isEqualTo(FAULTY);
        app.setCode(RIGHT);
        app.awaitText("#verdict", "Hai modificato");
        app.press(KeyCode.SHORTCUT, KeyCode.ENTER);
        app.awaitText("#verdict", "è giusto");
        app.awaitText("#output", "[1, 3, 5, 0, 2, 4]");
        app.press(KeyCode.HOME);
        app.await(() ->
                Nodes.shown("#output").allMatch(output -> Nodes.wordsIn(output).isEmpty()));
    }

    @Test
    void aCompilerErrorIsExplainedUnderItsLineAndAnEndlessLoopIsStopped() {
        run(RIGHT.replace("stampa();", "stampa()"));
        app.awaitText(".remark", "punto e virgola");
        assertThat(app.text(".remarked")).contains("stampa()");
        run(RIGHT.replace("regine[riga] = -1;", "colonna--;"));
        app.await(() -> ProcessHandle.current().children().findAny().isPresent());
        app.click("#lab-stop");
        app.awaitText("#verdict", "Non so");
        app.await(() -> ProcessHandle.current().children().findAny().isEmpty());
    }

    @Test
    void typingIndentsAndCanBeUndone() {
        app.click("#app-screen-lab");
        app.setCode("");
        app.click("#lab-editor");
        app.write("if (a) {\nb[0];\n}");
        assertThat(app.code()).isEqualTo("if (a) {\n    b[0];\n}");
        app.press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(app.code()).isNotEqualTo("if (a) {\n    b[0];\n}");
    }

    @Test
    void theDraftOutlivesTheWindowAndAScenesProgramNeitherRunsNorReplacesIt() {
        app.click("#app-screen-lab");
        app.setCode("// mio");
        ConfigFolder config = new ConfigFolder(folder.resolve("config"), warning -> {});
        app.await(() -> new DraftKeeper(config).latest("laboratorio").isPresent());
        app.click("#app-menu", "#scene-menu", "#scene-shipped-laboratorio");
        app.find("#scene-position");
        Stream.of(KeyCode.N, KeyCode.N).forEach(app::press);
        assertThat(app.code()).isEqualTo(FAULTY);
        assertThat(app.text("#verdict")).contains("Parte solo se premi");
        app.close();
        openWindow();
        app.click("#app-screen-lab");
        assertThat(app.code()).isEqualTo("// mio");
        app.click("#lab-file", "#lab-new", "#new-python");
        app.awaitText(".dialog", "modifiche non salvate");
        app.click("#app-discard");
        assertThat(app.code()).contains("def sicura");
    }

    @Test
    void anotherEditorsSaveIsNoticedAndNeverWipesUnsavedWork() throws IOException {
        Path file = Files.writeString(folder.resolve("Mio.java"), "// uno");
        app.close();
        app = new Driver(folder, new Start(Lesson.of(Problem.classic(8), 0), Optional.of(file), Optional.empty()));
        app.awaitText("#lab-editor", "uno");
        Files.writeString(file, "// due");
        app.awaitText("#lab-editor", "due");
        app.setCode("// mio è");
        Files.writeString(file, "// tre");
        app.awaitText(".dialog", "anche qui ci sono modifiche");
        app.click("#lab-open-other");
        assertThat(app.code()).isEqualTo("// tre");
        app.click("#lab-file", "#lab-drafts", "#draft-0");
        assertThat(app.code()).isEqualTo("// mio è");
        app.willPick(folder.resolve("Copia.java"));
        app.press(KeyCode.SHORTCUT, KeyCode.S);
        app.awaitText("#toast", "Ho salvato");
        assertThat(Files.readString(folder.resolve("Copia.java"))).isEqualTo("// mio è");
        assertThat(Files.readString(file)).isEqualTo("// tre");
    }

    @Test
    void aClassIsMarkedOpenedWithoutItsNamesAndExported() throws IOException {
        Path handIns = Files.createDirectory(folder.resolve("3A"));
        Files.writeString(handIns.resolve("Neri.java"), FAULTY);
        Files.writeString(handIns.resolve("Bianchi.java"), RIGHT);
        Files.writeString(handIns.resolve("Verdi.txt"), "[1, 3, 0, 2]");
        app.willPick(handIns);
        app.click("#app-screen-lab", "#lab-page-class", "#class-open-folder");
        app.awaitText("#class-heading", "3 consegne: 2 giuste, 1 errata");
        assertThat(app.text("#class-errors")).contains("andava scartata: 1");
        app.willPick(folder.resolve("voti.csv"));
        app.click("#class-export", "#class-save-csv");
        app.awaitText("#toast", "Ho salvato");
        assertThat(Files.readAllLines(folder.resolve("voti.csv"))).hasSize(4);
        app.click(".errato", "#class-examine");
        app.awaitText("#run-caption", "B3");
        assertThat(app.text(".frame")).doesNotContain("Neri");
    }

    @Test
    void aStudentsReportReachesTheClassTable() throws IOException {
        Path reports = Files.createDirectory(folder.resolve("3A"));
        Files.copy(Fixtures.path("reports/version-1.resoconto"), reports.resolve("a.resoconto"));
        chooseSize(4);
        app.click("#app-screen-practice");
        app.clickSquares("A1 B2");
        app.willPick(reports.resolve("b"));
        app.click("#play-finish", "#app-screen-course", "#lesson-report");
        app.type("#lesson-report-name", "Nicolò D’Amico\n");
        app.awaitText("#toast", "Ho salvato");
        app.willPick(reports);
        app.click("#app-screen-lab", "#lab-page-class", "#class-open-folder");
        app.awaitText("#class-errors", "Casella minacciata (negli esercizi): 2 studenti su 2");
        app.awaitText("#class-reports", "Nicolò D’Amico 0 0 0 0 1");
        app.awaitText("#class-reports", "Prova Uno 2 1 1 1 3 7 su 8");
        app.willPick(folder.resolve("corso.csv"));
        app.click("#class-export", "#class-save-reports");
        app.awaitText("#toast", "corso.csv");
        assertThat(Files.readString(folder.resolve("corso.csv"))).contains("Prova Uno;2;1;1;1;3;7 su 8;");
    }

    private void run(String code) {
        app.click("#app-screen-lab");
        app.setCode(code);
        app.click("#lab-run");
    }
}
