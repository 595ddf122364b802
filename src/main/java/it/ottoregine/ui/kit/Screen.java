package it.ottoregine.ui.kit;

import it.ottoregine.board.Arrangement;
import java.util.Optional;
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
        REDO
    }

    Region root();

    /** Returns the queens on show, for copying their array. */
    Optional<Arrangement> queens();

    /** Called when the screen comes into view, and when it leaves; then its background work should stop. */
    default void setShown(boolean shown) {}

    default void handle(Request request) {}
}
