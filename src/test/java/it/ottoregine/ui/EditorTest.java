package it.ottoregine.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.AccessibleAttribute;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** The editor's commands, with the keys and the mouse. */
class EditorTest extends WindowTestBase {
    @Test
    void codeTypedInFullGetsNoBracketTwiceAndAScreenReaderReadsIt() {
        CodeArea area = begin("");
        app.write("if (a[0]) {\nf(\"(\");\n}");
        assertThat(app.code()).isEqualTo("if (a[0]) {\n    f(\"(\");\n}");
        app.write("\ng(");
        assertThat(app.code()).endsWith("}\ng()");
        app.press(KeyCode.BACK_SPACE);
        assertThat(app.code()).endsWith("}\ng");

        assertThat(app.get(() -> List.of(
                        area.queryAccessibleAttribute(AccessibleAttribute.TEXT),
                        area.queryAccessibleAttribute(AccessibleAttribute.CARET_OFFSET),
                        area.queryAccessibleAttribute(AccessibleAttribute.LINE_FOR_OFFSET, 12),
                        area.queryAccessibleAttribute(AccessibleAttribute.LINE_START, 1))))
                .containsExactly(app.code(), app.code().length(), 1, 12);
    }

    @Test
    void replacingAndCommentingAreEachUndoneInOneStep() {
        String code = "  for (r = 0; r < riga; r++)\n\n    f(r);";
        begin(code);
        app.press(KeyCode.SHORTCUT, KeyCode.F);
        app.type("#edit-wanted", "r");
        app.click("#edit-whole-word");
        assertThat(app.text("#edit-tally")).endsWith("di 4");
        app.type("#edit-replacement", "$i");
        app.click("#edit-replace-all", "#edit-close");
        assertThat(app.code()).isEqualTo("  for ($i = 0; $i < riga; $i++)\n\n    f($i);");
        app.press(KeyCode.SHORTCUT, KeyCode.Z);
        app.press(KeyCode.SHORTCUT, KeyCode.A);
        app.press(KeyCode.SHORTCUT, KeyCode.DIGIT7);
        assertThat(app.code()).isEqualTo("  // for (r = 0; r < riga; r++)\n\n  //   f(r);");
        app.press(KeyCode.SHORTCUT, KeyCode.DIGIT7);
        assertThat(app.code()).isEqualTo(code);
    }

    @Test
    void aFileIsRemovedOnlyOnceConfirmed() {
        begin("class Regine {}");
        app.click("#lab-file", "#edit-add-file");
        app.type("#edit-file-name", "Casella");
        app.click("#edit-add", "#lab-file", "#edit-remove-file", "#app-cancel");
        assertThat(app.get(() -> app.window().screen().props().program()))
                .containsOnlyKeys("Regine.java", "Casella.java");

        app.click("#lab-file", "#edit-remove-file", "#edit-remove");

        assertThat(app.get(() -> app.window().screen().props().program())).containsOnlyKeys("Regine.java");
        assertThat(app.code()).isEqualTo("class Regine {}");
    }

    @Test
    void aSecondFileIsADraftAndIsSavedOnlyInAFolderOfItsOwn() throws IOException {
        begin("class Regine {}");
        app.click("#lab-file", "#edit-add-file");
        app.type("#edit-file-name", "regine");
        app.click("#edit-add");
        assertThat(app.text("#form-problem")).contains("ha già un file");
        app.type("#edit-file-name", "Casella");
        app.click("#edit-add");
        app.close();
        openWindow();

        Path taken = Files.createDirectory(folder.resolve("compiti"));
        Files.writeString(taken.resolve("Altro.java"), "class Altro {}");
        app.willPick(taken);
        app.click("#app-screen-lab", "#lab-file", "#lab-save");
        app.awaitText("#message", "altri programmi");
        app.press(KeyCode.ESCAPE);
        Path own = Files.createDirectory(folder.resolve("mio"));
        app.willPick(own);
        app.click("#lab-file", "#lab-save");
        app.awaitText("#toast", "Casella.java");
        assertThat(own.resolve("Casella.java")).hasContent("class Casella {\n}");
        assertThat(own.resolve("Regine.java")).hasContent("class Regine {}");
    }

    private CodeArea begin(String code) {
        app.click("#app-screen-lab");
        app.setCode(code);
        app.click("#lab-editor");
        return (CodeArea) app.find("#lab-editor");
    }
}
