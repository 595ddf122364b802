package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import it.ottoregine.store.AtomicFile;
import it.ottoregine.store.Drafts;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.tutor.Template;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.model.Query;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/**
 * Which program is in the editor, and its life on the disk: opening, saving, the draft, and other editors' changes. A
 * guest, from a scene or from a class, stands in front of the user's own program and does not replace it.
 */
final class ProgramFiles {
    private static final String DRAFT = "laboratorio";

    private final Desk desk;
    private final ReadOnlyObjectWrapper<Document> shown = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper();
    private final PauseTransition draftTime = new PauseTransition(javafx.util.Duration.millis(400));
    private final PauseTransition watchTime = new PauseTransition(javafx.util.Duration.seconds(1));
    private final Query opening = new Query();
    private final Query watching = new Query();
    private Document own;

    ProgramFiles(Desk desk, Life life) {
        this.desk = desk;
        own = desk.user().draft(DRAFT).map(Document::of).orElseGet(() -> skeleton(Language.JAVA));
        show(own);
        draftTime.setOnFinished(event -> keepDraft());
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

    /** The current file's name, with a dot while there are unsaved changes. */
    ReadOnlyStringProperty titleProperty() {
        return title.getReadOnlyProperty();
    }

    boolean hasGuest() {
        return !own.equals(document());
    }

    void edit(String code) {
        document().edit(code);
        draftTime.playFromStart();
        retitle();
    }

    void begin(Language language) {
        replace(skeleton(language));
    }

    void open(Path path) {
        opening.run(
                fx -> Document.filesOf(Program.read(path)),
                files -> replace(new Document(files, Optional.of(path.toAbsolutePath()))),
                desk.overlay()::warn);
    }

    /** Makes a program that has no home yet the user's own. */
    void adopt(Map<String, String> files) {
        replace(Document.of(new Drafts.Draft(files, "", false)));
    }

    void host(Map<String, String> files) {
        show(files.isEmpty() ? own : new Document(files, Optional.empty()));
    }

    void save(Runnable then) {
        save(document(), then);
    }

    void saveAs() {
        saveAs(document(), () -> {});
    }

    void retitle() {
        title.set(document().current() + (document().isUnsaved() ? " •" : ""));
    }

    /** Writes the draft now, if it is due. */
    void close() {
        if (draftTime.getStatus() == Animation.Status.RUNNING) {
            draftTime.stop();
            keepDraft();
        }
    }

    private static Document skeleton(Language language) {
        Source source = Template.of(language).skeleton();
        return new Document(Map.of(source.name(), source.text()), Optional.empty());
    }

    private void replace(Document next) {
        Runnable replace = () -> {
            own = next;
            show(next);
            keepDraft();
        };
        if (own.isUnsaved()) {
            desk.overlay()
                    .askToSave(text("lab.unsaved", Italian.quoted(own.current())), then -> save(own, then), replace);
        } else {
            replace.run();
        }
    }

    private void show(Document document) {
        shown.set(document);
        retitle();
    }

    private void keepDraft() {
        desk.user().keep(DRAFT, own.draft());
    }

    private void save(Document document, Runnable then) {
        document.home()
                .ifPresentOrElse(
                        home -> {
                            Map<String, String> files = document.files();
                            Map<String, String> changed = document.isUnsaved() ? document.changed() : files;
                            desk.saver()
                                    .write(
                                            List.of(home),
                                            () -> write(home, changed),
                                            () -> saved(document, home, files, then));
                        },
                        () -> saveAs(document, then));
    }

    private void saveAs(Document document, Runnable then) {
        Map<String, String> files = document.files();
        if (files.size() == 1) {
            String code = document.code();
            desk.saver()
                    .save(
                            fileNameFor(document),
                            List::of,
                            file -> write(file, files),
                            file -> saved(document, file, Map.of(String.valueOf(file.getFileName()), code), then));
            return;
        }
        desk.picker()
                .folder(text("lab.save-folder"))
                .ifPresent(folder -> desk.saver()
                        .writeAsking(
                                files.keySet().stream().map(folder::resolve).toList(),
                                () -> write(folder, files),
                                () -> saved(document, folder, files, then)));
    }

    /** Java's own compiler wants a file named as its public class. */
    private static String fileNameFor(Document document) {
        Matcher named =
                Pattern.compile("(?m)^public\\s+(?:final\\s+)?class\\s+(\\w+)").matcher(document.code());
        return document.current().endsWith(".java") && named.find()
                ? named.group(1) + ".java"
                : document.current().replaceFirst(".*/", "");
    }

    private void saved(Document document, Path home, Map<String, String> files, Runnable then) {
        watching.cancel();
        watchTime.playFromStart();
        document.moveTo(home, files);
        keepDraft();
        retitle();
        then.run();
    }

    private static void write(Path home, Map<String, String> files) {
        Map<Path, AtomicFile.Content> contents = new HashMap<>();
        files.forEach((name, code) -> {
            Path file = Files.isDirectory(home) ? home.resolve(name).normalize() : home;
            // A name from a lesson file could point anywhere.
            if (!file.startsWith(home)) {
                throw new BadInputException("file.bad-name", Italian.quoted(name));
            }
            requireNonNull(file.toAbsolutePath().getParent()).toFile().mkdirs();
            contents.put(file, out -> out.write(code.getBytes(UTF_8)));
        });
        AtomicFile.write(contents);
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
                    .ifPresent(home -> watching.run(
                            fx -> Document.filesOf(Program.read(home)),
                            there -> compare(watched, there),
                            unreadable -> {}));
        }
    }

    private void compare(Document watched, Map<String, String> there) {
        boolean unsaved = watched.isUnsaved();
        if (!watched.equals(document()) || desk.saver().writingProperty().get() > 0 || !watched.sees(there)) {
            return;
        }
        Runnable reload = () -> {
            Document fresh = new Document(there, watched.home());
            fresh.turnTo(watched.current());
            own = own.equals(watched) ? fresh : own;
            show(fresh);
            keepDraft();
            desk.overlay().tell(text("lab.reloaded", Italian.quoted(fresh.current())));
        };
        if (unsaved) {
            desk.overlay()
                    .confirm(text("lab.changed-outside", Italian.quoted(watched.current())), "lab.reload", reload);
        } else {
            reload.run();
        }
    }
}
