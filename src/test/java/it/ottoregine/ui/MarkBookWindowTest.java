package it.ottoregine.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Fixtures;
import it.ottoregine.store.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** A homework's whole way: set, handed in, marked, overruled, reopened and exported. */
class MarkBookWindowTest extends WindowTestBase {
    private static final String SOLVER = """
            import java.util.*;
            public class Regine {
                static int[] q = {-1, -1, -1, -1};
                static boolean metti(int riga) {
                    if (riga == 4) return true;
                    for (int c = 0; c < 4; c++) {
                        boolean sicura = true;
                        for (int i = 0; i < riga; i++) sicura &= q[i] != c && Math.abs(q[i] - c) != riga - i;
                        if (sicura) {
                            q[riga] = c;
                            if (metti(riga + 1)) return true;
                            q[riga] = -1;
                        }
                    }
                    return false;
                }
                public static void main(String[] a) {
                    Scanner in = new Scanner(System.in);
                    q[0] = in.nextInt() == 4 ? 2 : 1;
                    metti(1);
                    System.out.println(Arrays.toString(q));
                }
            }
            """;

    @Test
    void rowsAreJoinedChosenFromPartedAndExcluded() throws IOException {
        app.willPick(Fixtures.path("class/4B"));
        app.click("#app-screen-lab", "#lab-page-class", "#class-open-folder");
        app.awaitText("#class-heading", "3 consegne: 1 giusta, 1 errata");
        app.click(".giusto", "#class-row-menu", "#class-join", "#class-join-them");
        app.awaitText("#class-heading", "2 consegne: 0 giuste, 0 errate");
        app.click("#class-row-menu", "#class-choose", "#file-0", "#class-mark");
        app.awaitText("#class-heading", "2 consegne: 1 giusta, 0 errate");
        app.click("#class-row-menu", "#class-part", "#file-1", "#class-part-them");
        app.awaitText("#class-heading", "3 consegne: 1 giusta, 1 errata");
        app.click("#class-accept");
        app.type("#class-student", "Zeta");
        app.awaitText("#class-table", "Zeta Errato");
        app.click("#class-next-row", "#class-row-menu", "#class-exclude");
        app.awaitText("#class-heading", "2 consegne: 1 giusta, 1 errata");
        app.click("#class-more", "#class-ignored");
        app.awaitText(".dialog", "Alunno Tre.txt");
        app.click("#app-close", "#class-more", "#class-restore");
        app.awaitText("#class-heading", "3 consegne: 1 giusta, 1 errata");

        Path later = Files.createDirectory(folder.resolve("dopo"));
        Files.writeString(later.resolve("Alunno Due.txt"), "[2, 0, 3, 1]");
        app.willPick(later);
        app.click("#class-more", "#class-from-folder");
        app.awaitText("#class-table", "Zeta Giusto");
        app.willPick(later);
        app.click("#class-all", "#class-open-folder", "#class-resume");
        app.awaitText("#class-heading", "4B · 1 consegna: 1 giusta");
    }

    @Test
    void aSuppliedFileGoesIntoTheScene() throws IOException {
        app.willPick(Files.writeString(folder.resolve("Main.java"), "class Main {}"));
        app.click("#app-screen-lab", "#lab-task", "#lab-supplied-add");
        app.awaitText("#lab-task-supplied", "Main.java");
        app.click("#app-apply");
        assertThat(app.get(() -> app.window().screen().props().homework().supplied()))
                .isEqualTo(Map.of("Main.java", "class Main {}"));
    }

    @Test
    void homeworkIsSetHandedInMarkedAndStillThereTomorrow() throws IOException {
        Path handIns = Files.createDirectory(folder.resolve("4B"));
        app.click("#app-screen-lab", "#lab-task");
        app.type("#lab-task-size", "4");
        app.type("#app-fixed", "C1");
        app.click("#lab-publish");
        app.type("#lab-publish-text", "Parti da C1");
        app.willPick(folder.resolve("compito.regine"));
        app.click("#app-save");
        app.awaitText("#note", "Parti da C1");
        app.close();

        app = new Driver(folder.resolve("config"), Lesson.read(folder.resolve("compito.regine")));
        app.setCode(SOLVER);
        app.click("#lab-run");
        app.await(() -> app.window().screen().root().lookup("#lab-answer").isFocused());
        app.press(KeyCode.ENTER);
        app.awaitText("#verdict", "giusto");
        app.willPick(handIns.resolve("Ada Re"));
        app.click("#lab-hand-in");
        app.type("#lab-hand-in-name", "Ada Re\n");
        app.awaitText("#toast", "Ada Re.java");

        Files.writeString(handIns.resolve("Ugo.txt"), "[1, 3, 0, 2]");
        Files.writeString(handIns.resolve("Zoe.docx"), "");
        app.willPick(handIns);
        app.click("#lab-page-class", "#class-open-folder");
        app.awaitText("#class-heading", "3 consegne: 1 giusta, 1 errata");
        app.press(KeyCode.F8);
        app.awaitText("#class-reasons", "Zoe.docx");
        app.write("5");
        app.click(".errato");
        app.run(() -> ((ComboBox<?>)
                        Nodes.shown("#class-your-verdict").findFirst().orElseThrow())
                .getSelectionModel()
                .select(1));
        app.type("#class-your-comment", "Va bene lo stesso");
        app.awaitText("#class-table", "era: errato");
        app.close();

        openWindow();
        Files.writeString(handIns.resolve("Leo.txt"), "[2, 0, 3, 1]");
        app.click("#app-screen-lab", "#lab-page-class", "#class-reopen");
        app.awaitText("#class-heading", "3 consegne: 2 giuste, 0 errate");
        app.click("#class-again");
        app.awaitText("#class-heading", "4 consegne: 3 giuste, 0 errate");
        app.run(() -> ((TableView<?>) Nodes.shown("#class-table").findFirst().orElseThrow())
                .getSelectionModel()
                .select(0));
        app.click("#class-row-menu", "#class-other-input");
        app.type("#lab-task-input", "1");
        app.click("#class-run");
        app.awaitText("#class-heading", "4 consegne: 2 giuste");
        app.willPick(folder.resolve("voti.csv"));
        app.click("#class-export", "#class-save-csv");
        app.awaitText("#toast", "voti.csv");
        assertThat(folder.resolve("voti.csv"))
                .content(UTF_8)
                .contains("B1 D2 A3 C4", "Ugo.txt;giusto;;Va bene lo stesso;", ";non-so;5;;");

        loseTheFolderAndDeleteTheClass(handIns);
    }

    private void loseTheFolderAndDeleteTheClass(Path handIns) throws IOException {
        Path away = Files.move(handIns, folder.resolve("altrove"));
        app.click("#lab-task", "#lab-task-wants-all", "#app-apply");
        app.awaitText("#message", "altrove");
        app.click("#app-close");
        assertThat(app.text("#class-heading")).contains("4 consegne: 2 giuste");
        assertThat(app.text("#lab-task")).contains("una soluzione");

        app.click("#class-all", "#class-delete", "#app-clear");
        app.await(() -> Nodes.shown("#class-reopen").findAny().isEmpty());
        app.close();
        assertThat(folder.resolve("config").toFile().list()).noneMatch(name -> name.startsWith("classe"));
        assertThat(away.toFile().list()).hasSize(4);
    }
}
