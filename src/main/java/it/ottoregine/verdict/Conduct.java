package it.ottoregine.verdict;

import it.ottoregine.board.Arrangement;
import java.util.Optional;
import java.util.Set;

/**
 * All that the policy knows of a program besides what it printed.
 *
 * @param searched whether it did the work of a search, rather than print an answer that it already had
 * @param byChance whether its result rests on something that C leaves undefined
 * @param meansToPrint whether it was written to give its result on standard output
 * @param mayTime whether a number that it prints could be how long it took
 * @param memory what its board went through, if that could be followed and belongs to this result
 */
public record Conduct(
        End end, boolean searched, boolean byChance, boolean meansToPrint, boolean mayTime, Optional<Memory> memory) {
    /** For a text that comes without its program. */
    public static final Conduct UNSEEN = new Conduct(new Finished(), true, false, false, true, Optional.empty());

    /** How the plain run ended. */
    public sealed interface End {}

    /** It ended by itself. */
    public record Finished() implements End {}

    /** It was ended by an error of its own. */
    public record Crashed(Witness.Crash crash) implements End {}

    /** It met the limit of time, memory or output, and may have been going round. */
    public record Limited(Optional<Witness.Circle> circle) implements End {}

    /** After printing so many lines it wanted something that we did not have, such as input. A right result stands. */
    public record Hindered(Verdict.Doubt doubt, int lines) implements End {}

    /** It had no fair run, through no fault of its result. */
    public record Excused(Verdict.Doubt doubt) implements End {}

    /**
     * The boards of a search, as far as it was recorded.
     *
     * @param solutions those that it reached, or came within one queen of: some programs never store the last
     * @param accepted how often it filled the board and was content, rightly or not
     * @param stopsOnSolution whether its last move made a solution
     * @param whole whether the recording reaches the end of the run
     */
    public record Memory(
            Set<Arrangement> solutions, long accepted, Care care, boolean stopsOnSolution, boolean whole) {}

    /** How a search treats an attacked queen. */
    public enum Care {
        /** It never builds on one. */
        SOUND,
        /** It tests its queens as it goes, and yet builds on one. */
        FAULTY,
        /** It makes whole boards, and may test them afterwards. */
        BLIND
    }
}
