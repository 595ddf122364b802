package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.DraftKeeper;
import it.ottoregine.store.Drafts;
import it.ottoregine.store.SourceFiles;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.tutor.Template;
import it.ottoregine.ui.code.Document;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.model.Query;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Notebook;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/**
 * Which program is in the editor, and its life on the disk: opening, saving, and other editors' changes. A guest, from
 * a scene or from a class, stands in front of the user's own program and does not replace it.
 */
final class ProgramFiles {
    private final Desk desk;
    private final DraftKeeper drafts;
    private final ReadOnlyObjectWrapper<Document> shown = new ReadOnlyObjectWrapper<>();
    private final PauseTransition watchTime = new PauseTransition(javafx.util.Duration.seconds(1));
    private final Query opening = new Query();
    private final Query watching = new Query();
    private Document own;

    ProgramFiles(Desk desk, Life life) {
        this.desk = desk;
        drafts = desk.user().drafts();
        own = drafts.latest(Drafts.OWN)
                .map(draft -> Document.of(drafts, draft))
                .orElseGet(() -> skeleton(Language.JAVA));
        shown.set(own);
        watchTime.setOnFinished(event -> watch());
        life.whileShown(() -> {
            watch();
            return () -> {
                watchTime.stop();
                watching.cancel();
            };
        });
    }

    Document document() {
        return shown.get();
    }

    ReadOnlyObjectProperty<Document> documentProperty() {
        return shown.getReadOnlyProperty();
    }

    void begin(Language language) {
        replace(skeleton(language));
    }

    void open(Path path) {
        opening.run(
                fx -> read(path),
                files -> replace(
                        Notebook.isNamed(path.toString())
                                // Its code is taken out of it, and must not be saved over it.
                                ? Document.homeless(drafts, files)
                                : Document.opened(drafts, path, files)),
                desk.overlay()::warn);
    }

    /** Makes a program from the course the user's own. */
    void adopt(Source source, Runnable first) {
        replace(Document.own(drafts, source, true), first);
    }

    /** Shows a document. The one before it stays among the drafts, if it has changes. */
    void show(Document document) {
        if (document.isOwn()) {
            own = document;
            own.keep();
        }
        shown.set(document);
    }

    void showOwn() {
        shown.set(own);
    }

    /** Gives up the changes on show, and goes back to what they were made to. */
    void discard() {
        Document old = document();
        old.discard().ifPresentOrElse(this::show, () -> {
            if (old.isOwn()) {
                show(skeleton(Language.of(old.current()).orElse(Language.JAVA)));
                old.home().ifPresent(this::open);
            } else {
                showOwn();
            }
        });
    }

    void save() {
        save(document(), () -> {});
    }

    void saveAs() {
        saveAs(document(), () -> {});
    }

    private Document skeleton(Language language) {
        return Document.own(drafts, Template.of(language).skeleton(), false);
    }

    private static Map<String, String> read(Path home) {
        return Document.filesOf(Program.read(home));
    }

    private void replace(Document next) {
        replace(next, () -> {});
    }

    /** {@code first} runs just before the change, unless the user calls it off. */
    private void replace(Document next, Runnable first) {
        Document old = own;
        Runnable change = () -> {
            first.run();
            show(next);
        };
        if (!old.isUnsaved()) {
            change.run();
            return;
        }
        desk.overlay().askToSave(text("lab.unsaved", Italian.quoted(old.current())), then -> save(old, change), () -> {
            old.discard();
            change.run();
        });
    }

    private void save(Document document, Runnable then) {
        if (document.home().isEmpty()) {
            saveAs(document, then);
            return;
        }
        Path home = document.home().get();
        Map<String, String> files = document.files();
        Predicate<Map<String, String>> mayReplace = document.mayReplace();
        Runnable write = () -> {
            if (Files.exists(home) && !mayReplace.test(read(home))) {
                throw new BadInputException("lab.not-replaced", Italian.quoted(String.valueOf(home.getFileName())));
            }
            write(home, files);
        };
        desk.saver().write(List.of(home), write, () -> saved(document, home, files, then));
    }

    private void saveAs(Document document, Runnable then) {
        Map<String, String> files = document.files();
        if (files.size() == 1) {
            String code = document.code();
            Function<Path, Map<String, String>> named = file -> Map.of(String.valueOf(file.getFileName()), code);
            desk.saver()
                    .save(
                            fileNameFor(document),
                            List::of,
                            file -> write(file, named.apply(file)),
                            file -> saved(document, file, named.apply(file), then));
            return;
        }
        desk.picker()
                .folder(text("lab.save-folder"))
                .ifPresent(folder -> desk.saver()
                        .writeAsking(
                                files.keySet().stream().map(folder::resolve).toList(),
                                () -> writeAlone(folder, files),
                                () -> saved(document, folder, files, then)));
    }

    /** Java's own compiler wants a file named as its public class. */
    private static String fileNameFor(Document document) {
        Matcher named = Pattern.compile("(?m)^public\\s+(?:final\\s+)?class\\s+(\\w+)\\b")
                .matcher(document.names().hide(document.code()));
        return document.current().endsWith(".java") && !document.current().contains(text("lab.copy")) && named.find()
                ? named.group(1) + ".java"
                : document.shownName().replaceFirst(".*/", "");
    }

    private void saved(Document document, Path home, Map<String, String> files, Runnable then) {
        watching.cancel();
        watchTime.playFromStart();
        document.settle(home, files);
        then.run();
    }

    /** A folder is read back as one program, so it must hold no other. */
    private void writeAlone(Path folder, Map<String, String> files) {
        if (Files.exists(folder) && Program.hasOthers(folder, files.keySet())) {
            throw new BadInputException("edit.folder-taken", Italian.quoted(folder));
        }
        write(folder, files);
    }

    /** The home is the only file, or the folder of them all. */
    private void write(Path home, Map<String, String> files) {
        boolean single = !Files.isDirectory(home) && files.keySet().equals(Set.of(String.valueOf(home.getFileName())));
        List<String> recoded = SourceFiles.write(single ? home.toAbsolutePath().resolveSibling("") : home, files);
        if (!recoded.isEmpty()) {
            Platform.runLater(() -> desk.overlay().warn(text("lab.recoded")));
        }
    }

    /** A home that cannot be read just now is left for the next look: editors often replace a file in two moves. */
    private void watch() {
        Document watched = document();
        watchTime.playFromStart();
        boolean busy = desk.overlay().hasDialog()
                || desk.saver().writingProperty().get() > 0
                || watching.runningProperty().get();
        if (!busy) {
            watched.home()
                    .ifPresent(home ->
                            watching.run(fx -> read(home), there -> compare(watched, home, there), unreadable -> {}));
        }
    }

    private void compare(Document watched, Path home, Map<String, String> there) {
        if (!watched.equals(document()) || desk.saver().writingProperty().get() > 0 || watched.hasSeen(there)) {
            return;
        }
        String name = Italian.quoted(watched.shownName());
        Runnable reload = () -> show(watched.reread(home, there));
        if (there.equals(watched.files())) {
            watched.settle(home, there);
        } else if (watched.isUnsaved()) {
            watched.leaveHome();
            desk.overlay().confirm(text("lab.changed-outside", name), "lab.open-other", reload);
        } else {
            reload.run();
            desk.overlay().tell(text("lab.reloaded", name));
        }
    }
}
