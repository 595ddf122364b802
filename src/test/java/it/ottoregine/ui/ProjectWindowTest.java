package it.ottoregine.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ProjectWindowTest extends WindowTestBase {
    private static final String PRINTS =
            "class %s { public static void main(String[] a) { System.out.println(\"%s\"); } }";

    @Test
    void theUserAnswersAndIsOfferedTheSameNextTime() {
        app.click("#app-screen-lab");
        app.setCode("""
                class A { public static void main(String[] a) {
                    while (true) {
                        System.out.print("Nome: ");
                        System.out.println("Ciao " + new java.util.Scanner(System.in).nextLine());
                    }
                } }""");
        app.click("#lab-run");
        app.awaitText("#terminal-text", "Nome:");
        app.write("Ada\n");
        app.awaitText("#terminal-text", "Ciao Ada");
        app.click("#lab-answer-none");
        app.awaitText("#verdict", "«Nome:»");

        app.click("#lab-run");
        app.awaitText("#lab-answer", "Ada");
        // A label takes its new words only when it is laid out.
        app.pulse();
        assertThat(app.text("#terminal-text")).doesNotContain("Ciao");
        app.press(KeyCode.ENTER);
        app.awaitText("#terminal-text", "Ciao Ada");
    }

    @Test
    void theUserPicksTheFileToStartFrom() throws IOException {
        Path project = Files.createDirectory(folder.resolve("progetto"));
        Files.writeString(project.resolve("Uno.java"), PRINTS.formatted("Uno", "[0, 1, 2, 3]"));
        Files.writeString(project.resolve("Due.java"), PRINTS.formatted("Due", "ciao"));
        app.willPick(project);
        app.click("#app-screen-lab", "#lab-file", "#lab-open-folder");
        app.awaitText("#lab-file", "Due.java");
        app.click("#lab-run");
        app.awaitText("#verdict", "parte da «Uno.java»");

        app.click("#lab-entry", "#entry-2");

        app.awaitText("#output", "ciao");
        assertThat(app.text("#lab-entry")).contains("Due.java");
    }
}
