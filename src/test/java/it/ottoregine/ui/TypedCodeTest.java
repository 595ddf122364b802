package it.ottoregine.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import it.ottoregine.Fixtures;
import it.ottoregine.search.Problem;
import it.ottoregine.store.ConfigFolder;
import it.ottoregine.store.DraftKeeper;
import it.ottoregine.store.Lesson;
import it.ottoregine.store.Props;
import it.ottoregine.store.Start;
import it.ottoregine.store.View;
import it.ottoregine.ui.code.Document;
import it.ottoregine.ui.code.Names;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.workshop.program.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** Typed code survives whatever the user, another editor and another window do. */
class TypedCodeTest extends WindowTestBase {
    private final Random random = new Random(Long.getLong("seed", 22));

    @Test
    void anOldDraftNeverReplacesANewerFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.py"), "# uno");
        app.close();
        app = openOn(file);
        app.setCode("# mio");
        app.close();
        Files.writeString(file, "# nuovo");
        openWindow();
        // In one go, before the window has had time to look at the file.
        app.run(() -> {
            app.window().desk().show(View.LAB);
            app.window().screen().commands().run(Command.SAVE);
        });
        app.awaitText("#message", "Non ho salvato");
        app.run(() -> app.window()
                .desk()
                .overlay()
                .closeAround(Nodes.shown("#message").findFirst().orElseThrow()));
        app.awaitText(".dialog", "tutte e due le versioni");
        assertThat(file).hasContent("# nuovo");
        assertThat(app.code()).isEqualTo("# mio");
    }

    @Test
    void theDraftsOfVersionOneOpenWhole() throws IOException {
        app.close();
        Path file = Files.writeString(folder.resolve("a.py"), "# nuova\n");
        Files.writeString(
                folder.resolve("config/bozze.json"),
                Files.readString(Fixtures.path("config-version-1/bozze-del-corso.json"))
                        .replace("HOME", file.toString().replace('\\', '/')));
        openWindow();
        app.click("#app-screen-lab");
        app.awaitText(".dialog", "tutte e due le versioni");
        assertThat(app.code()).isEqualTo("# vecchia\n");
        app.click("#app-cancel");
        enterCourse(app);
        assertThat(app.code()).isEqualTo("// così");
        app.close();
        assertThat(onDisk()).contains("versione\": 2", "// passata", "// così", "# vecchia", "# nuova");
    }

    @Test
    void aScenesChangesComeBackUntilTheyAreDiscarded() {
        enterScene(app, 2);
        String original = app.code();
        app.setCode("// corretto");
        app.close();
        openWindow();
        enterScene(app, 2);
        assertThat(app.code()).isEqualTo("// corretto");
        assertThat(app.text("#verdict")).contains("con le tue modifiche");
        app.click("#lab-file", "#lab-discard", "#app-clear");
        assertThat(app.code()).isEqualTo(original);
        app.await(() -> !onDisk().contains("// corretto"));
    }

    @Test
    void textReachesTheDiskWhileTheTypingGoesOn() {
        app.click("#app-screen-lab");
        app.setCode("// primo");
        CodeArea area = (CodeArea) app.find("#lab-editor");
        app.await(() -> {
            area.appendText("a");
            return onDisk().contains("// primo");
        });
    }

    @Test
    void quittingAsksWhenTheSettingsFolderTakesNothing() throws IOException {
        app.close();
        app = new Driver(Files.writeString(folder.resolve("un file"), ""), Lesson.of(Problem.classic(8), 0));
        app.click("#app-screen-lab");
        app.setCode("// mio");
        app.awaitText("#message", "bozze.json");
        app.askToClose();
        app.awaitText(".dialog", "Vuoi salvarlo altrove");
        app.willPick(folder);
        app.point("#app-save");
        app.run(() -> ((Button) Nodes.shown("#app-save").findFirst().orElseThrow()).fire());
        app.await(() -> !app.stage().isShowing());
        assertThat(folder.resolve("Bozza di Otto Regine/Regine.java")).hasContent("// mio");
    }

    @Test
    void onlyWhatWasAllWrittenHereCountsAsTyped() {
        DraftKeeper drafts = new DraftKeeper(new ConfigFolder(folder, warning -> {}));
        Map<String, String> files = Map.of("a.py", "n = 8");
        Document own = Document.own(drafts, new Source("a.py", ""), false);
        List<Document> all = List.of(
                own,
                Document.ofPage(drafts, "p", ""),
                own.reread(folder, files),
                Document.opened(drafts, folder, files),
                Document.ofScene(drafts, files),
                Document.ofHandIn(drafts, Document.programOf(files), Names.NONE));
        all.forEach(document -> document.edit("n = 6"));
        drafts.sync();
        assertThat(new DraftKeeper(new ConfigFolder(folder, warning -> {})).all())
                .map(draft -> Document.of(drafts, draft).isTyped())
                .containsExactly(false, false, false, false, true, true);
    }

    /** {@code -Dactions} makes the run longer, and {@code -Dseed} another one. */
    @Test
    void aRandomUserWithTwoWindowsAndAnotherEditorLosesNothing() throws IOException {
        Path file = Files.writeString(folder.resolve("a.py"), "# inizio\n");
        app.close();
        app = openOn(file);
        Driver[] windows = {app, another()};
        List<String> texts = new ArrayList<>();
        for (int done = 0; done < Integer.getInteger("actions", 80); done++) {
            int which = random.nextInt(2);
            Driver window = windows[which];
            String text = "<" + done + ">";
            window.run(() -> window.window().desk().overlay().close());
            switch (random.nextInt(11)) {
                case 0 -> enterScene(window, 2 + random.nextInt(2));
                case 1 -> enterCourse(window);
                case 2 -> enterScene(window, -1);
                case 3 -> {
                    window.run(() -> window.window().screen().commands().run(Command.SAVE));
                    window.await(() ->
                            window.window().desk().saver().writingProperty().get() == 0);
                }
                case 4 -> {
                    Files.writeString(file, text, StandardOpenOption.APPEND);
                    texts.add(text);
                }
                case 5 -> {
                    window.run(window.stage()::hide);
                    window.window().desk().user().close();
                    assertThat(window.troubles()).isEmpty();
                    windows[which] = another();
                }
                case 6 -> app.await(() -> texts.stream().allMatch(onDisk()::contains));
                default -> {
                    window.run(() -> editorOf(window).orElseThrow().appendText(text));
                    texts.add(text);
                }
            }
        }
        for (Driver window : windows) {
            window.close();
            assertThat(window.troubles()).isEmpty();
        }

        DraftKeeper drafts = new DraftKeeper(new ConfigFolder(folder.resolve("config"), warning -> {}));
        Document page = Document.ofPage(drafts, "write.safe.java", "");
        Document fresh = Document.own(drafts, new Source("a.py", ""), false);
        String reachable = Stream.of(List.of(page), page.others(), fresh.others())
                .flatMap(List::stream)
                .map(Document::code)
                .collect(Collectors.joining());
        assertThat(reachable + Files.readString(file)).contains(texts);
    }

    private Driver openOn(Path file) {
        Driver window = new Driver(
                folder.resolve("config"),
                new Start(Lesson.of(Problem.classic(8), 0), Optional.of(file), Optional.empty()));
        window.awaitText("#lab-file", "a.py");
        return window;
    }

    private Driver another() {
        Driver window = new Driver(folder.resolve("config"), Lesson.of(Problem.classic(8), 0));
        enterScene(window, -1);
        return window;
    }

    /** Enters a scene of the shipped lesson or, for −1, one that shows the user's own program. */
    private static void enterScene(Driver window, int scene) {
        Props props = scene < 0
                ? Props.NONE
                : Lesson.shipped("laboratorio").scenes().get(scene).setup().props();
        enter(window, View.LAB, props);
    }

    private static void enterCourse(Driver window) {
        enter(window, View.COURSE, Props.page("write.safe"));
    }

    private static void enter(Driver window, View view, Props props) {
        window.run(() -> {
            window.window().desk().show(view);
            window.window().screen().enter(props, 0);
        });
        window.await(() -> editorOf(window).isPresent());
    }

    private static Optional<CodeArea> editorOf(Driver window) {
        return Optional.ofNullable((CodeArea) window.stage().getScene().lookup("#lab-editor"));
    }

    private String onDisk() {
        return Stream.of("config/bozze.json", "a.py")
                .map(name -> folder.resolve(name).toFile())
                .filter(File::exists)
                .map(file -> contentOf(file, UTF_8))
                .collect(Collectors.joining());
    }
}
