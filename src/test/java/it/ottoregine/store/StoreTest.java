package it.ottoregine.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.ottoregine.Fixtures;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Listing;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Stops;
import it.ottoregine.search.Strategy;
import it.ottoregine.text.BadInputException;
import it.ottoregine.verdict.Homework;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreTest {
    private static final Lesson VERSION_1 = new Lesson(List.of(new LessonScene(
            "",
            "Perché la regina in C1 è più utile?\n=1+1 <b>{0}</b>",
            new Setup(
                    View.WATCH,
                    new Problem(
                            new Puzzle(8, Square.parseAll("B4 D5"), Square.parseAll("A1")),
                            Strategy.FORWARD_CHECKING,
                            true),
                    12,
                    new Stops(Set.of(Square.parse("C2")), Set.of(6), true, false),
                    Listing.Language.PSEUDOCODE,
                    false,
                    Props.NONE),
            OptionalLong.empty())));

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void versionOneFilesOpenWhole() throws IOException {
        assertThat(Lesson.read(Fixtures.path("lessons/version-1.regine"))).isEqualTo(VERSION_1);
        for (String name : List.of("impostazioni.json", "progressi.json")) {
            Files.copy(Fixtures.path("config-version-1/" + name), folder.resolve(name));
        }
        assertThat(config().settings().read())
                .isEqualTo(new Settings(Settings.Theme.CONTRAST, 120, 240, false, 1000, 700, false, Map.of()));
        assertThat(config().progress().read().finished())
                .containsExactlyInAnyOrder(
                        "attack",
                        "boards",
                        "array",
                        "four",
                        "dead-ends",
                        "three",
                        "eight",
                        "program",
                        "symmetry",
                        "look-ahead");
    }

    @Test
    void aWorkshopSceneSavedWithNoHomeworkGetsNoneFromItsBoard() {
        Setup saved = Lesson.read(Fixtures.path("lessons/version-2-saved.regine"))
                .scenes()
                .get(0)
                .setup();
        Setup typed = Lesson.read(Fixtures.path("lessons/version-2.regine"))
                .scenes()
                .get(2)
                .setup();

        assertThat(saved.props().homework().runs()).containsExactly(Homework.DEFAULT);
        assertThat(saved.props().program()).containsOnlyKeys("regine.py");
        assertThat(saved.step()).isEqualTo(3);
        assertThat(typed.props().homework().sizes()).containsExactly(8);
    }

    @Test
    void versionTwoProgressAndVersionOneDraftsOpenWhole() throws IOException {
        Files.copy(Fixtures.path("config-version-2/progressi.json"), folder.resolve("progressi.json"));
        Files.copy(Fixtures.path("config-version-1/bozze.json"), folder.resolve("bozze.json"));
        Progress expected = new Progress(
                Set.of("attack", "boards"),
                true,
                Map.of(
                        "attack.five",
                        Progress.Result.ALONE,
                        "boards.count",
                        Progress.Result.HELPED,
                        "array.read",
                        Progress.Result.SKIPPED),
                "array.write",
                3,
                List.of(5L, 7L),
                Map.of("esercizio.attacked", 4L, "prova.block", 1L));
        assertThat(config().progress().change(same -> same)).contains(expected);
        assertThat(config().progress().read()).isEqualTo(expected);
        Drafts.Draft draft = new DraftKeeper(config()).latest("laboratorio").orElseThrow();
        assertThat(draft.files()).isEqualTo(Map.of("Regine.java", "// è mio\n"));
        assertThat(draft.isUnsaved()).isTrue();
    }

    @Test
    void aVersionTwoLessonOpensWholeAndIsSavedAsItWas() {
        Lesson lesson = Lesson.read(Fixtures.path("lessons/version-2.regine"));
        assertThat(lesson.scenes())
                .extracting(scene -> scene.setup().view().id())
                .containsExactly("osserva", "libera", "laboratorio", "corso", "confronta", "soluzioni", "tocca-a-te");
        assertThat(lesson.scenes().get(0))
                .isEqualTo(new LessonScene(
                        "Vicolo cieco",
                        "E ora?",
                        new Setup(
                                View.WATCH,
                                Problem.classic(8),
                                23,
                                Stops.SOLUTIONS,
                                Listing.Language.PYTHON,
                                true,
                                Props.panel(Panel.CODE)),
                        OptionalLong.of(28)));
        assertThat(lesson.scenes().subList(1, 5))
                .extracting(scene -> scene.setup().props())
                .containsExactly(
                        Props.queens(Square.parseAll("A1 D1")),
                        Props.program(
                                Map.of("regine.py", "print(\"è\")\n"),
                                new Coursework(List.of(8), Homework.DEFAULT, Map.of(), "")),
                        Props.page("array.read"),
                        Props.panel(Panel.GROWTH));
        lesson.write(folder.resolve("copia.regine"));
        assertThat(Lesson.read(folder.resolve("copia.regine"))).isEqualTo(lesson);
    }

    @Test
    void whatIsSavedIsReadBack() {
        VERSION_1.write(folder.resolve("è.regine"));
        config().settings().change(old -> new Settings(Settings.Theme.DARK, 90, 0, false, 900, 600, false, Map.of()));
        config().progress().change(old -> old.finishing("four"));
        assertThat(Lesson.read(folder.resolve("è.regine"))).isEqualTo(VERSION_1);
        assertThat(config().settings().read())
                .isEqualTo(new Settings(Settings.Theme.DARK, 90, 0, false, 900, 600, false, Map.of()));
        assertThat(config().progress().read()).isEqualTo(Progress.NONE.finishing("four"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"versione\": 1, \"n\": 8|JSON",
                "[]|JSON",
                "{\"versione\": 1, \"n\": 8} 1|JSON",
                "{\"n\": 8}|«versione»",
                "{\"versione\": 3}|più recente",
                "{\"versione\": 2, \"scene\": []}|«scene»",
                "{\"versione\": 2, \"scene\": [{\"n\": 4}, {\"n\": 4, \"passo\": 5, \"fino\": 4}]}|scena 2 c’è un problema: il campo «fino»",
                "{\"versione\": 1, \"n\": 8.5}|«n»",
                "{\"versione\": 1, \"n\": 33}|da 1 a 32",
                "{\"versione\": 1, \"n\": 8, \"passo\": -1}|«passo»",
                "{\"versione\": 1, \"n\": 4, \"regine\": [\"H8\"]}|H8",
                "{\"versione\": 1, \"n\": 4, \"fermate\": {\"righe\": [9]}}|«righe»"
            })
    void aBadLessonIsRefusedWithItsCause(String json, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("a.regine"), json);
        assertThatThrownBy(() -> Lesson.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException();
                }))
                .isInstanceOf(BadInputException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.txt");
    }

    @Test
    void aSyntaxErrorInALessonNamesItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("a.regine"), "{\n  \"versione\": 1,\n  \"n\" 8\n}");
        assertThatThrownBy(() -> Lesson.read(file)).hasMessageContaining("linea 3");
    }

    @Test
    void aDamagedFileIsSetAsideAndNeverOverwritten() throws IOException {
        for (String damage : List.of("{rotto", "{\"versione\": 1, \"capitoli\": 3}")) {
            Files.writeString(folder.resolve("progressi.json"), damage);
            assertThat(config().progress().read()).isEqualTo(Progress.NONE);
        }
        config().progress().change(Progress::welcoming);
        assertThat(folder.resolve("progressi.json.danneggiato-1")).hasContent("{rotto");
        assertThat(folder.resolve("progressi.json.danneggiato-2")).exists();
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("messo da parte"));
    }

    @Test
    void aFileFromANewerReleaseIsLeftAsItIs() throws IOException {
        Path file = Files.writeString(folder.resolve("impostazioni.json"), "{\"versione\": 9}");
        ConfigFolder config = config();
        config.settings().change(old -> Settings.DEFAULT);
        assertThat(file).hasContent("{\"versione\": 9}");
    }

    @Test
    void aFailedWriteIsMentionedOnceAndTriedAgain() throws IOException {
        Path blocked = Files.writeString(folder.resolve("not-a-folder"), "");
        ConfigFolder config = new ConfigFolder(blocked, warnings::add);
        config.progress().change(old -> old.finishing("four"));
        config.progress().change(old -> old.finishing("three"));
        assertThat(warnings).singleElement().asString().contains("non verrà ricordato");
        Files.delete(blocked);
        config.progress().flush();
        assertThat(config.progress().read().finished()).containsExactlyInAnyOrder("four", "three");
    }

    @Test
    void aFileThatIsOnlyUnreadableIsNotSetAside() throws IOException {
        Files.createDirectory(folder.resolve("progressi.json"));
        config().progress().change(Progress::welcoming);
        assertThat(folder.resolve("progressi.json")).isDirectory();
        assertThat(warnings).singleElement().asString().contains("Non posso usare");
    }

    @Test
    void twoWindowsAddUpTheirSettings() {
        Settings start = Settings.DEFAULT;
        config().settings()
                .change(stored -> stored.changed(
                        start, new Settings(Settings.Theme.DARK, 100, 60, true, 1280, 830, false, Map.of())));
        config().settings()
                .change(stored -> stored.changed(
                        start, new Settings(Settings.Theme.LIGHT, 100, 60, true, 900, 830, false, Map.of())));
        assertThat(config().settings().read())
                .isEqualTo(new Settings(Settings.Theme.DARK, 100, 60, true, 900, 830, false, Map.of()));
    }

    @Test
    void theFoldersNameMayBeQuotedAndAnImpossibleOneIsExplained() {
        assertThat(ConfigFolder.in(Map.of("OTTO_REGINE_CONFIG", "\"" + folder + "\""), warnings::add)
                        .place())
                .contains(folder);
        ConfigFolder nowhere = ConfigFolder.in(Map.of("OTTO_REGINE_CONFIG", "a\0b"), warnings::add);
        assertThat(nowhere.settings().read()).isEqualTo(Settings.DEFAULT);
        assertThat(warnings).singleElement().asString().contains("OTTO_REGINE_CONFIG");
    }

    @Test
    void twoFilesAreReplacedTogetherOrNotAtAll() throws IOException {
        Path first = Files.writeString(folder.resolve("a"), "old");
        Path second = folder.resolve("b");
        Map<Path, AtomicFile.Content> both = new LinkedHashMap<>();
        both.put(first, out -> out.write('x'));
        // Something takes the second name after the drafts are checked, so only the last rename fails.
        both.put(second, out -> Files.createDirectories(second.resolve("taken")));
        assertThatThrownBy(() -> AtomicFile.write(both)).hasMessageContaining("«b»");
        assertThat(first).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", "b");
    }

    private ConfigFolder config() {
        return new ConfigFolder(folder, warnings::add);
    }
}
