package it.ottoregine.run;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A sequence of moments that can be reached in any order. Thread-safe. Any call may take long, and then stops when its
 * thread is interrupted. The defaults suit a recording, whose log lists every step.
 */
public interface Run<M extends Moment> {
    /** Returns how many steps the run is known to have. */
    long steps();

    /** Tells whether those are all its steps. */
    default boolean isComplete() {
        return true;
    }

    /** Returns the moment at a step, or the last one if that comes first. */
    M at(long step);

    /** Returns the lines of code that run between a step and the next, if they can be followed. Quick, unlike the rest. */
    default Optional<List<Moment>> linesAfter(M moment) {
        return Optional.empty();
    }

    /** Returns the page of the log that ends with the line at a position. */
    LogPage log(long last);

    /** Returns the page of the log that ends with a moment. */
    default LogPage logUpTo(M moment) {
        return log(moment.number());
    }

    /** Returns the next (1) or the previous (−1) step that the log lists. */
    default long beside(M moment, int direction) {
        return Math.max(0, moment.number() + direction);
    }

    /** Plays on for so many lines of the log, but for no longer than the time given, and not past a pause. */
    default Landing playOn(M from, long lines, Duration time) {
        return Landing.at(from.number() + Math.min(lines, steps() - from.number()));
    }
}
