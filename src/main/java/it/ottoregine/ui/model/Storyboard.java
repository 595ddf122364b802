package it.ottoregine.ui.model;

import it.ottoregine.store.Lesson;
import it.ottoregine.store.LessonScene;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The lesson that is open: its scenes, the current one, and whether it has changed since it was saved. */
public final class Storyboard {
    private static final Lesson EMPTY = new Lesson(List.of());

    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(new State(EMPTY, 0));
    private Lesson saved = EMPTY;

    /** A lesson and a place in it. */
    public record State(Lesson lesson, int index) {
        public int size() {
            return lesson.scenes().size();
        }

        public Optional<LessonScene> scene() {
            return index < size() ? Optional.of(lesson.scenes().get(index)) : Optional.empty();
        }

        /** Tells whether there is a scene after (1) or before (−1) the current one. */
        public boolean has(int direction) {
            return index + direction >= 0 && index + direction < size();
        }
    }

    public State state() {
        return state.get();
    }

    public ReadOnlyObjectProperty<State> stateProperty() {
        return state.getReadOnlyProperty();
    }

    /** A single scene with no words is only a way to start, and leaves no lesson open. */
    public void open(Lesson lesson) {
        saved = lesson.scenes().size() == 1 && lesson.scenes().get(0).isBare() ? EMPTY : lesson;
        state.set(new State(saved, 0));
    }

    public void close() {
        saved = EMPTY;
        state.set(new State(EMPTY, 0));
    }

    public void select(int index) {
        state.set(new State(state().lesson(), index));
    }

    /** Edits the list of scenes, and makes current the one at an index, or the nearest. */
    public void edit(int index, Consumer<List<LessonScene>> edit) {
        Lesson edited = state().lesson().edited(edit);
        state.set(new State(edited, Math.max(0, Math.min(index, edited.scenes().size() - 1))));
    }

    public boolean isUnsaved() {
        return state().size() > 0 && !state().lesson().equals(saved);
    }

    public void markSaved(Lesson written) {
        saved = written;
    }
}
