package it.ottoregine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Main;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The commands replace only what they wrote and nobody has changed, and leave nothing behind. */
class OwnFilesTest {
    private static final String RIGHT = "[1, 3, 0, 2]";

    @TempDir
    private Path folder;

    @Test
    void aCommentThatTheTeacherChangedIsKeptAndAnUntouchedOneIsReplaced() throws IOException {
        Path handIns = Files.createDirectory(folder.resolve("4B"));
        Path comments = folder.resolve("commenti");
        for (String name : List.of("Neri.txt", "Verdi.txt")) {
            Files.writeString(handIns.resolve(name), "[0, 1, 2, 3]");
        }
        assertThat(run("classe", handIns, "--commenti", comments)).doesNotContain("accanto");
        Path changed = comments.resolve("Neri - commento.txt");
        String own = Files.readString(changed).replace("Errato", "Quasi!");
        Files.writeString(changed, own);
        Files.writeString(handIns.resolve("Verdi.txt"), RIGHT);

        for (int again = 0; again < 2; again++) {
            assertThat(run("classe", handIns, "--commenti", comments))
                    .contains("accanto «Neri (nuova copia) - commento.txt»");
            assertThat(changed).content(UTF_8).isEqualTo(own);
            assertThat(comments.resolve("Verdi - commento.txt")).content(UTF_8).contains("Giusto");
            assertThat(comments.toFile().list()).hasSize(3);
        }
    }

    @Test
    void twoStudentsOfOneNameCanTellTheirCommentsApart() throws IOException {
        Path handIns = Files.createDirectory(folder.resolve("4B"));
        Files.writeString(handIns.resolve("Ugo Neri_17_assignsubmission_file_a.txt"), RIGHT);
        Files.writeString(handIns.resolve("Ugo Neri_42_assignsubmission_file_a.txt"), "[0, 1, 2, 3]");
        Path comments = folder.resolve("commenti");
        run("classe", handIns, "--commenti", comments);

        try (Stream<Path> files = Files.list(comments).sorted()) {
            List<Path> both = files.toList();
            assertThat(both).hasSize(2);
            assertThat(both.get(0).getFileName().toString()).contains("Neri_17");
            assertThat(both.get(0)).content(UTF_8).contains("Neri_17", "Giusto");
            assertThat(both.get(1).getFileName().toString()).contains("Neri_42");
            assertThat(both.get(1)).content(UTF_8).contains("Neri_42", "Errato");
        }
    }

    @Test
    void aWorksheetGoesBesideAPdfThatIsNotOursOrWasAnnotated() throws IOException {
        Path sheet = folder.resolve("s.pdf");
        run("scheda", "-o", sheet);
        assertThat(run("scheda", "-n", 5, "-o", sheet)).doesNotContain("accanto");
        assertThat(folder.toFile().list()).containsOnly("s.pdf", "s-soluzioni.pdf");

        Path key = Files.writeString(folder.resolve("s-soluzioni.pdf"), "% una nota", StandardOpenOption.APPEND);
        byte[] annotated = Files.readAllBytes(key);
        assertThat(run("scheda", "-o", sheet)).contains("s-soluzioni.pdf»", "accanto");
        assertThat(key).hasBinaryContent(annotated);
        assertThat(folder.resolve("s (nuova copia)-soluzioni.pdf")).exists();

        Path foreign = Files.writeString(folder.resolve("tesi.pdf"), "%PDF-1.4 la mia tesi");
        assertThat(run("scheda", "--diapositive", "-o", foreign)).contains("tesi (nuova copia).pdf");
        assertThat(foreign).hasContent("%PDF-1.4 la mia tesi");
    }

    @Test
    @Timeout(60)
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A process cannot be asked to end there, only killed")
    void quittingDuringAMarkingRemovesItsFolders() throws IOException, InterruptedException {
        Path handIns = Files.createDirectory(folder.resolve("4B"));
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        for (int i = 0; i < 4; i++) {
            Files.writeString(
                    handIns.resolve(i + ".java"), "class A { public static void main(String[] a) { for (;;) {} } }");
        }
        Process app = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + temporary,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "classe",
                        handIns.toString())
                .start();
        while (app.descendants().findAny().isEmpty()
                || requireNonNull(temporary.toFile().list()).length == 0) {
            assertThat(app.waitFor(20, TimeUnit.MILLISECONDS)).isFalse();
        }
        app.destroy();
        app.waitFor();
        assertThat(temporary).isEmptyDirectory();
    }

    /** Returns what the command said on its standard error. */
    private static String run(Object... arguments) {
        StringWriter errors = new StringWriter();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), new StringWriter(), errors, false);
        assertThat(Cli.run(Stream.of(arguments).map(String::valueOf).toList(), terminal, start -> {}))
                .as("%s", errors)
                .isLessThan(2);
        return errors.toString();
    }
}
