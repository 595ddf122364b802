package it.ottoregine.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.store.Drafts.Draft;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DraftsTest {
    @TempDir
    private Path folder;

    @Test
    void versionTwoOpensWhole() throws IOException {
        Files.copy(Fixtures.path("config-version-2/bozze.json"), folder.resolve("bozze.json"));
        assertThat(window().all())
                .containsExactly(new Draft(
                        "consegna.00ff#w-1",
                        Map.of("a.py", "# è di Neri\n"),
                        "",
                        "00ff",
                        false,
                        List.of("Neri"),
                        1_700_000_000_000L));
    }

    @Test
    void aWindowPutsBackWhatAnotherHasTypedOver() {
        DraftKeeper first = window();
        type(first, "uno");
        DraftKeeper second = window();
        second.drop(second.all().get(0));
        type(second, "due");
        first.sync();
        assertThat(texts()).containsExactly("due", "uno");
    }

    @Test
    void aDraftThatChangedSinceItWasSeenIsNotDropped() {
        DraftKeeper first = window();
        Draft early = type(first, "uno");
        DraftKeeper second = window();
        first.keep(new Draft(early.id(), Map.of("a.py", "uno e poi"), "", "", true, List.of(), first.now()));
        first.sync();
        second.drop(early);
        second.sync();
        assertThat(texts()).containsExactly("uno e poi");
    }

    @ParameterizedTest
    @ValueSource(strings = {"è", "perché", "♛", "°", "é à ù", "×", "皇后", "👑", "’"})
    void anyCharacterComesBack(String text) {
        type(window(), text);
        assertThat(texts()).containsExactly(text);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false,CRLF", "UTF-8,true,LF", "windows-1252,false,CRLF", "UTF-16LE,true,CRLF", "UTF-16BE,true,LF"
    })
    void savingKeepsTheEncodingAndTheLineEnds(Charset charset, boolean marked, String ends) throws IOException {
        UnaryOperator<String> form =
                text -> (marked ? "\ufeff" : "") + text.replace("\n", ends.equals("LF") ? "\n" : "\r\n");
        Path file = Files.writeString(folder.resolve("a.py"), form.apply("# perché è così\nn = 8\n"), charset);
        assertThat(SourceFiles.write(folder, Map.of("a.py", "# però\nn = 6\n"))).isEmpty();
        assertThat(file).hasBinaryContent(form.apply("# però\nn = 6\n").getBytes(charset));
    }

    @Test
    void aCharacterThatTheEncodingLacksIsNotLost() throws IOException {
        Path file = Files.writeString(folder.resolve("a.py"), "# perché è così\n", ISO_8859_1);
        assertThat(SourceFiles.write(folder, Map.of("a.py", "# è ♛\n"))).containsExactly("a.py");
        assertThat(file).content(UTF_8).isEqualTo("# è ♛\n");
    }

    @Test
    void savingKeepsPermissionsAndLinks() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path file = Files.writeString(folder.resolve("vero.py"), "n = 8\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-x---"));
        Path link = Files.createSymbolicLink(folder.resolve("a.py"), file);
        SourceFiles.write(folder, Map.of("a.py", "# è\n"));
        assertThat(link).isSymbolicLink();
        assertThat(file).content(UTF_8).isEqualTo("# è\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxr-x---");
    }

    private DraftKeeper window() {
        return new DraftKeeper(new ConfigFolder(folder, warning -> {}));
    }

    private static Draft type(DraftKeeper window, String text) {
        Draft draft = new Draft(window.newId(Drafts.OWN), Map.of("a.py", text), "", "", true, List.of(), window.now());
        window.keep(draft);
        assertThat(window.sync()).isEmpty();
        return draft;
    }

    private List<String> texts() {
        return window().all().stream()
                .flatMap(draft -> draft.files().values().stream())
                .toList();
    }
}
