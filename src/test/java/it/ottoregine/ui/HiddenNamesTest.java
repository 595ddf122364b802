package it.ottoregine.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Overlay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** Reads every text of the window, for a class whose names are everywhere that a name can be. */
class HiddenNamesTest extends WindowTestBase {
    private static final String NAMES = "(?is).*(zanetti|ferraro|nicol|moretti|gallo|esposito|ottavia).*";
    private static final String NICKNAME = "Pippo";
    private static final String SOLVER = """
            package it.zanetti;
            /** @author Nicolò Zanetti */
            public class RegineZanetti { // con Ferraro, detto Pippo
                static int[] qZanetti = {-1, -1, -1, -1};
                static void mettiZanetti(int riga) {
                    if (riga == 4) throw new IllegalStateException("colpa di Ferraro");
                    qZanetti[riga] = new int[] {1, 3, 0, 2}[riga];
                    mettiZanetti(riga + 1);
                }
                public static void main(String[] args) {
                    System.out.println("Programma di NICOLO ZANETTI");
                    mettiZanetti(0);
                }
            }
            """;

    @Test
    void noNameReachesTheScreenAndCommentsWaitToBeAskedFor() throws IOException {
        app.willPick(deliver());
        mark("5 consegne:");
        assertThat(everyText()).as("the control").matches(NAMES);
        app.click("#lab-hide-names");
        // Everything that follows comes from the stored book.
        app.click("#class-all", "#class-reopen");
        assertThat(everyText()).doesNotMatch(NAMES);

        for (int row = 0; row < 5; row++) {
            open(row);
            assertThat(everyText()).doesNotMatch(NAMES).doesNotContain(NICKNAME);
            if (app.isShown("#lab-editor") && !app.isShown(".dialog")) {
                lookAroundTheProgram();
            }
            app.run(() -> app.window().desk().overlay().close());
            app.click("#lab-page-class");
        }
    }

    @Test
    void anEditKeepsWhatIsHiddenAndNeitherItsDraftNorASceneShowsIt() throws IOException {
        Path handIns = Files.createDirectory(folder.resolve("4B"));
        Files.writeString(handIns.resolve("Zanetti.java"), SOLVER.replace("Ferraro", "altri"));
        app.willPick(handIns);
        mark("1 consegna:");
        open(0);
        app.setCode(app.code() + "// mia");
        assertThat(app.get(() -> app.window().screen().props().program().toString()))
                .doesNotMatch(NAMES)
                .doesNotContain(NICKNAME, "‹");
        app.close();
        assertThat(folder.resolve("config/bozze.json")).content(UTF_8).contains("mettiZanetti(0)", NICKNAME, "// mia");

        openWindow();
        app.click("#app-screen-lab", "#lab-file", "#lab-drafts");
        assertThat(everyText()).contains("da una consegna").doesNotMatch(NAMES);
        app.click("#draft-0", "#lab-show-comments");
        assertThat(everyText()).contains("// mia", NICKNAME).doesNotMatch(NAMES);
    }

    private void mark(String heading) {
        app.click("#app-screen-lab", "#lab-page-class", "#class-open-folder");
        app.awaitText("#class-heading", heading);
    }

    private void lookAroundTheProgram() {
        for (String control : List.of("#lab-tab-log", "#lab-tab-output", "#lab-show-comments", "#lab-file")) {
            app.click(control);
            assertThat(everyText()).as(control).doesNotMatch(NAMES);
        }
        assertThat(app.code()).contains(NICKNAME);
        app.run(Overlay::closePopups);
        for (Command command : List.of(Command.FIRST, Command.NEXT, Command.NEXT, Command.LAST)) {
            app.run(() -> app.window().screen().commands().run(command));
            app.await(() -> app.window().screen().isAtRest());
            assertThat(everyText()).as(command.name()).doesNotMatch(NAMES);
        }
    }

    private void open(int row) {
        TableView<?> table = (TableView<?>) app.find("#class-table");
        app.run(() -> {
            table.getSelectionModel().select(row);
            table.requestFocus();
        });
        if (!app.isShown("#class-student")) {
            assertThat(everyText()).doesNotMatch(NAMES);
        }
        app.press(KeyCode.ENTER);
        app.await(() -> Nodes.shown("#lab-stop").findAny().isEmpty()
                && Stream.of(".dialog", "#verdict", "#verify-summary", "#verify-problem")
                        .flatMap(Nodes::shown)
                        .findAny()
                        .isPresent()
                && app.window().screen().isAtRest());
    }

    private Path deliver() throws IOException {
        Path handIns = folder.resolve("4B");
        Map<String, String> files = Map.of(
                "Nicolò Zanetti/Zanetti/src/it/zanetti/RegineZanetti.java", SOLVER,
                "Ferraro/ferraro_regine/Main.java", "class Main { // Pippo\n void main() { int n = ferraro; } }",
                "Ferraro/ferraro_regine/Ferraro.java", "class Ferraro {} // Pippo",
                "Moretti.txt", "Compito di Moretti\n[0, 1, 2, 3] Moretti",
                "Gallo/relazione di Gallo.docx", "");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = handIns.resolve(file.getKey().replace('ò', 'o'));
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(handIns.resolve("compito.zip")))) {
            zip.putNextEntry(new ZipEntry("Esposito Ottavia/Esposito.java"));
            zip.write("class Esposito { int ottavia = esposito(); } // Pippo".getBytes(UTF_8));
        }
        return handIns;
    }

    /** Returns what is drawn, what a screen reader is told, and the editor's text beyond its edges. */
    private String everyText() {
        app.pulse();
        return app.get(() -> Window.getWindows().stream()
                .flatMap(window -> Nodes.visibleUnder(window.getScene().getRoot()))
                .map(node -> node instanceof Text words
                        ? words.getText()
                        : node instanceof CodeArea area ? area.getText() : node.getAccessibleText())
                .filter(Objects::nonNull)
                .collect(Collectors.joining("\n")));
    }
}
