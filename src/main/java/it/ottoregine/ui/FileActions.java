package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.SearchTree;
import it.ottoregine.explain.TreeLayout;
import it.ottoregine.search.Branch;
import it.ottoregine.search.Timeline;
import it.ottoregine.store.AtomicFile;
import it.ottoregine.store.Lesson;
import it.ottoregine.store.TraceFormat;
import it.ottoregine.text.Italian;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Frame;
import it.ottoregine.ui.model.Move;
import it.ottoregine.ui.model.Query;
import it.ottoregine.ui.model.SolverModel;
import it.ottoregine.ui.tree.TreePicture;
import it.ottoregine.worksheet.Worksheet;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;

/** Everything that enters or leaves the window: lessons, worksheets, pictures, the log. Files are handled in the background. */
final class FileActions {
    private static final int MOST_STEPS_SAVED = 100_000;

    private final Navigator navigator;
    private final Desk desk;
    private final SolverModel model;
    private final Query opening = new Query();
    private final Map<String, String> worksheetFields = new HashMap<>();

    FileActions(Navigator navigator) {
        this.navigator = navigator;
        desk = navigator.desk();
        model = desk.model();
    }

    /** A dropped lesson is opened; any other file or text goes to be checked. */
    void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (!desk.overlay().hasDialog()
                    && (event.getDragboard().hasFiles() || event.getDragboard().hasString())) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            drop(event.getDragboard());
            event.setDropCompleted(true);
        });
    }

    private void drop(Dragboard dropped) {
        if (!dropped.hasFiles() || dropped.getFiles().isEmpty()) {
            navigator.showVerify().read(Objects.requireNonNullElse(dropped.getString(), ""));
        } else if (hasEnding(dropped.getFiles().get(0).toPath(), Lesson.EXTENSION)) {
            open(dropped.getFiles().get(0).toPath());
        } else {
            navigator.showVerify().open(dropped.getFiles().get(0).toPath());
        }
    }

    void show(Lesson lesson) {
        navigator.show(Screen.Id.WATCH);
        model.load(lesson.problem(), Move.STAY);
        model.goTo(lesson.step());
        model.stopsProperty().set(lesson.stops());
        navigator.watch().noteProperty().set(lesson.note());
    }

    void openLesson() {
        desk.picker().toOpen(text("app.open-lesson-title"), Lesson.EXTENSION).ifPresent(this::open);
    }

    void saveLesson() {
        model.pause();
        StringProperty note = navigator.watch().noteProperty();
        Forms.note(desk, note.get(), words -> {
            note.set(words);
            Lesson lesson = new Lesson(
                    model.problem(),
                    model.frame().step().number(),
                    model.stopsProperty().get(),
                    words);
            save("app.name.lesson", file -> List.of(), lesson::write);
        });
    }

    void makeWorksheet() {
        model.pause();
        Forms.worksheet(
                desk,
                worksheetFields,
                assignment -> save(
                        "app.name.worksheet",
                        file -> List.of(Worksheet.keyOf(file)),
                        file -> Worksheet.write(assignment, file)));
    }

    void copyArray() {
        Optional<String> array = navigator.current().queens().map(Arrangement::arrayText);
        array.ifPresent(Ui::copy);
        desk.overlay().tell(text(array.isPresent() ? "app.array-copied" : "app.no-array"));
    }

    void exportBoard(boolean toFile) {
        if (navigator.current().root().lookup(".board") instanceof BoardView board && board.isVisible()) {
            export(Pictures.of(board.diagram(), desk.user(), desk.overlay()), toFile, "app.name.board");
        } else {
            desk.overlay().tell(text("app.no-board"));
        }
    }

    void exportTree(boolean toFile) {
        Frame frame = model.frame();
        Map<Branch, Boolean> opened = navigator.watch().openedBranches();
        new Query()
                .run(
                        () -> TreeLayout.of(new SearchTree(frame.timeline()).at(frame.step(), opened), frame.step()),
                        layout -> export(TreePicture.of(layout, desk.overlay()), toFile, "app.name.tree"));
    }

    /** Saves the steps up to the one on show; of a very long search, the latest of them. */
    void saveLog(TraceFormat format) {
        Timeline timeline = model.frame().timeline();
        long last = model.frame().step().number();
        long from = Math.max(0, last - MOST_STEPS_SAVED);
        Runnable save = () -> save(
                format == TraceFormat.CSV ? "app.name.csv" : "app.name.log",
                file -> List.of(),
                file -> AtomicFile.write(
                        file,
                        out -> format.write(
                                timeline.at(from),
                                last,
                                from == 0 && format == TraceFormat.TEXT,
                                new OutputStreamWriter(out, UTF_8))));
        if (from == 0) {
            save.run();
        } else {
            desk.overlay().confirm(text("app.long-log", last, MOST_STEPS_SAVED), "app.save", save);
        }
    }

    private void open(Path file) {
        opening.run(fx -> Lesson.read(file), this::show, desk.overlay()::warn);
    }

    private void export(Image picture, boolean toFile, String nameKey) {
        if (toFile) {
            save(nameKey, file -> List.of(), file -> Pictures.writePng(picture, file));
        } else {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, picture));
            desk.overlay().tell(text("app.picture-copied"));
        }
    }

    /** Asks where to save. The system's dialog has asked about the file chosen, but not about any other that is touched. */
    private void save(String nameKey, Function<Path, List<Path>> companions, Consumer<Path> write) {
        String suggested = text(nameKey);
        String ending = suggested.substring(suggested.lastIndexOf('.'));
        desk.picker().toSave(text("app.save"), suggested).ifPresent(chosen -> {
            Path file = hasEnding(chosen, ending) ? chosen : chosen.resolveSibling(chosen.getFileName() + ending);
            List<Path> touched = Stream.concat(Stream.of(file), companions.apply(file).stream())
                    .toList();
            Runnable start = () -> {
                desk.overlay().tell(text("app.saving"));
                new Query()
                        .run(
                                fx -> {
                                    write.accept(file);
                                    return names(touched);
                                },
                                saved -> desk.overlay().tell(text("app.saved", saved)),
                                desk.overlay()::warn);
            };
            new Query()
                    .run(
                            () -> names(touched.stream()
                                    .filter(path -> !path.equals(chosen) && Files.exists(path))
                                    .toList()),
                            existing -> {
                                if (existing.isEmpty()) {
                                    start.run();
                                } else {
                                    desk.overlay()
                                            .confirm(text("app.overwrite-question", existing), "app.overwrite", start);
                                }
                            });
        });
    }

    private static List<String> names(List<Path> files) {
        return files.stream()
                .map(file -> Italian.quoted(String.valueOf(file.getFileName())))
                .toList();
    }

    private static boolean hasEnding(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }
}
