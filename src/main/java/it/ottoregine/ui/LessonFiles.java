package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Lesson;
import it.ottoregine.store.LessonScene;
import it.ottoregine.text.BadInputException;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.model.Query;
import it.ottoregine.ui.model.Storyboard;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Opens and saves the lesson, and asks before one with unsaved changes is given up. */
final class LessonFiles {
    private final Desk desk;
    private final Storyboard lesson;
    private final Presenter presenter;
    private final Query opening = new Query();
    private String name = text("app.name.lesson");
    private Optional<Home> home = Optional.empty();

    /** The open lesson's file, and what it held when it was last read or written. */
    private record Home(Path file, Lesson held) {
        boolean isUntouched() {
            try {
                return Lesson.read(file).equals(held);
            } catch (BadInputException e) {
                return false;
            }
        }
    }

    LessonFiles(Desk desk, Presenter presenter) {
        this.desk = desk;
        this.presenter = presenter;
        lesson = desk.work().lesson();
    }

    void offer(Commands commands) {
        commands.offer(
                Command.OPEN,
                () -> desk.picker()
                        .toOpen(text("app.open-lesson-title"), Lesson.EXTENSION)
                        .ifPresent(this::open));
        commands.offer(Command.SAVE, () -> save(home));
        commands.offer(Command.SAVE_LESSON_AS, () -> save(Optional.empty()));
        commands.offer(
                Command.CLOSE_LESSON,
                () -> giveUp(() -> {
                    name = text("app.name.lesson");
                    home = Optional.empty();
                    lesson.close();
                }),
                lesson.stateProperty().map(state -> state.size() > 0));
    }

    void open(Path file) {
        open(() -> Lesson.read(file), () -> keepIn(file));
    }

    /** Makes a file the open lesson's own. A bare moment is no open lesson, and so never replaces its file unasked. */
    void keepIn(Path file) {
        keepIn(file, lesson.state().lesson());
    }

    private void keepIn(Path file, Lesson held) {
        name = String.valueOf(file.getFileName());
        home = Optional.of(new Home(file, held)).filter(kept -> lesson.state().size() > 0);
    }

    void openShipped(String shipped) {
        open(() -> Lesson.shipped(shipped), () -> {
            name = shipped + Lesson.EXTENSION;
            home = Optional.empty();
        });
    }

    /** Runs an action that loses the lesson, once the user has saved it or chosen not to. */
    void giveUp(Runnable then) {
        if (lesson.isUnsaved()) {
            desk.overlay()
                    .askToSave(
                            text("scene.unsaved"),
                            saved -> write(home, lesson.state().lesson(), saved),
                            then);
        } else {
            then.run();
        }
    }

    private void open(Supplier<Lesson> source, Runnable then) {
        opening.run(
                fx -> source.get(),
                opened -> giveUp(() -> {
                    presenter.open(opened);
                    then.run();
                }),
                desk.overlay()::warn);
    }

    /** With no lesson of several scenes in hand, what is saved is the present moment. */
    private void save(Optional<Home> place) {
        desk.work().search().pause();
        if (lesson.state().size() > 1) {
            write(place, lesson.state().lesson(), () -> {});
            return;
        }
        LessonScene scene = lesson.state()
                .scene()
                .map(old -> old.with(presenter.present()))
                .orElseGet(() -> LessonScene.of(presenter.present()));
        Forms.note(desk, scene.note(), note -> {
            LessonScene noted = new LessonScene(scene.title(), note, scene.setup(), scene.until());
            // A bare moment opens no lesson, whose bar would only take room.
            if (lesson.state().size() > 0 || !note.isEmpty()) {
                lesson.edit(0, scenes -> {
                    scenes.clear();
                    scenes.add(noted);
                });
            }
            write(place, new Lesson(List.of(noted)), () -> {});
        });
    }

    private void write(Optional<Home> place, Lesson written, Runnable then) {
        Consumer<Path> saved = file -> {
            keepIn(file, written);
            lesson.markSaved(written);
            then.run();
        };
        if (place.isEmpty()) {
            desk.saver().save(name, List::of, written::write, saved);
            return;
        }
        Path file = place.get().file();
        new Query().run(place.get()::isUntouched, untouched -> {
            if (untouched) {
                desk.saver().write(List.of(file), () -> written.write(file), () -> saved.accept(file));
            } else {
                desk.saver().writeAsking(List.of(file), () -> written.write(file), () -> saved.accept(file));
            }
        });
    }
}
