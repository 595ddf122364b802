package it.ottoregine.tutor;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.TreeLayout;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Place;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Something that a learner does on a board and the app checks. It changes as they go, and is never slow. */
public interface Activity {
    /** How the learner answers at the moment. */
    enum Input {
        /** By clicking the board. */
        SQUARE,
        /** By clicking the board or going back. */
        DECISION,
        /** By typing. */
        WORDS,
        /** By picking one of the {@link #choices()}. */
        CHOICE,
        /** By stepping through a search. */
        STEPS,
        /** By asking for the next question. */
        ONWARD,
        /** By running code: the activity is a {@link Challenge}. */
        CODE,
        /** The activity is done. */
        NONE
    }

    Input input();

    /** Returns what the learner is asked to do now. */
    String prompt();

    Diagram diagram();

    /** Returns the array to show beside the board; nothing where it would give the answer away. */
    Optional<Arrangement> array();

    /** Returns a hint, each more telling than the last. */
    Feedback hint();

    default boolean hasBoard() {
        return true;
    }

    /** Returns the code that the learner is to read, if any. */
    default Optional<Place> place() {
        return watched().flatMap(Moment::place);
    }

    default boolean hasHints() {
        return true;
    }

    /** Returns the page's code, with its gap filled once the learner has said what goes there. */
    default String completed(String code) {
        return code;
    }

    default boolean isDone() {
        return input() == Input.NONE;
    }

    default List<String> choices() {
        return List.of();
    }

    /** Returns the moment of a run that is being watched, if one is. */
    default Optional<Moment> watched() {
        return Optional.empty();
    }

    /** Returns the tree to show beside the board, if any. */
    default Optional<TreeLayout> tree() {
        return Optional.empty();
    }

    /** Tells whether the board has moved on to another position than the one that the page's text speaks of. */
    default boolean isAside() {
        return false;
    }

    /** Tells whether the learner has needed a hint or a correction. */
    default boolean wasHelped() {
        return false;
    }

    /** Returns how often each kind of mistake has been made, by its {@linkplain Mistakes id}. */
    default Map<String, Integer> mistakes() {
        return Map.of();
    }

    default Feedback click(Square square) {
        return Feedback.NONE;
    }

    default Feedback goBack() {
        return Feedback.NONE;
    }

    /** Takes what was typed, or the words of a choice. */
    default Feedback answer(String words) {
        return Feedback.NONE;
    }

    /** Tells whether there is a step to go to in that direction. */
    default boolean canStep(int direction) {
        return false;
    }

    /** Goes one step forward (1) or to the previous one (−1). */
    default Feedback step(int direction) {
        return Feedback.NONE;
    }
}
