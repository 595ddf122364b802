package it.ottoregine.run;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import java.util.Optional;

/** All that is shown of one step of a run. It depends on the step alone, never on the way there. */
public interface Moment {
    /** Returns the step's number; the start is 0. */
    long number();

    boolean isLast();

    Tone tone();

    Caption caption();

    /** Returns the caption in as few words as will do. */
    default Caption brief() {
        return caption();
    }

    Diagram diagram();

    Arrangement queens();

    /** Returns the square that the step is about, whose cell of the array is marked. */
    default Optional<Square> square() {
        return Optional.empty();
    }

    /** Returns where the run is in one of our listings, if it has any. */
    default Optional<Place> place() {
        return Optional.empty();
    }
}
