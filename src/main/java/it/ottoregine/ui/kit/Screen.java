package it.ottoregine.ui.kit;

import it.ottoregine.board.Arrangement;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;

/** One of the things that the window can show under its header. */
public interface Screen {
    /** The screens. */
    enum Id {
        WATCH,
        PRACTICE,
        FREE,
        SOLUTIONS,
        COMPARE,
        VERIFY,
        LESSONS
    }

    /** What a key, or a presenter remote, can ask of any screen. */
    enum Request {
        NEXT,
        PREVIOUS,
        PLAY,
        FIRST,
        LAST,
        UNDO,
        REDO;

        /** Returns where this request leads in a list; 0 if the list is empty. */
        public int placeAfter(int place, int size) {
            int wanted = switch (this) {
                case NEXT -> place + 1;
                case PREVIOUS -> place - 1;
                case FIRST -> 0;
                case LAST -> size - 1;
                case PLAY, UNDO, REDO -> place;
            };
            return (int) Layout.clamp(wanted, 0, size - 1);
        }
    }

    Region root();

    /** Returns the queens on show, for copying their array. */
    Optional<Arrangement> queens();

    /** Called when the screen comes into view, and when it leaves; then its background work should stop. */
    default void setShown(boolean shown) {}

    default void handle(Request request) {}

    /** Answers a key that only this screen has a use for, and tells whether it was one. */
    default boolean handleLetter(KeyCode key) {
        return false;
    }

    /** Called when the window closes. */
    default void close() {}
}
