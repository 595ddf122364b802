package it.ottoregine.workshop;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Tone;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * All that can be shown of one point in a {@link Recording}.
 *
 * @param number the last move made
 * @param point how many lines have run
 * @param line from 1, or 0 before the program starts
 * @param stack the innermost calls, innermost first
 * @param depth how many calls are running, which can be more than the stack lists
 * @param printed how many characters of the output have been printed
 * @param position where the tape is
 */
public record ProgramMoment(
        long number,
        int point,
        boolean isLast,
        Tone tone,
        Caption caption,
        Diagram diagram,
        Arrangement queens,
        String file,
        int line,
        List<Frame> stack,
        int depth,
        int printed,
        int position)
        implements Moment {

    /** Returns the same point, in other words and with another picture. */
    ProgramMoment retold(Tone kind, Caption words, Diagram board) {
        return new ProgramMoment(
                number, point, isLast, kind, words, board, queens, file, line, stack, depth, printed, position);
    }

    /** Returns the same point, as a step of another run. */
    ProgramMoment retold(long step, Tone kind, Caption words) {
        return new ProgramMoment(
                step, point, isLast, kind, words, diagram, queens, file, line, stack, depth, printed, position);
    }

    /** A running call, such as {@code risolvi(riga = 2)}, and the line that it has reached. Its values may not have been recorded. */
    public record Frame(String text, String file, int line, boolean recorded, Supplier<List<Variable>> variables) {}

    /**
     * One of the student's variables, or what a call has returned.
     *
     * @param rows its cells as text: a plain value is one cell, and a list is one row
     * @param changed the cells that the line has just changed
     * @param stale the cells of the board's array whose queens the search has left behind
     */
    public record Variable(
            String name, Role role, Shape shape, List<List<String>> rows, Set<Square> changed, Set<Square> stale) {}

    /** Whose a variable is. */
    public enum Role {
        RETURNED,
        LOCAL,
        GLOBAL
    }

    /** How it is drawn. A table that is the board has its first row at the bottom. */
    public enum Shape {
        PLAIN,
        LIST,
        TABLE,
        BOARD
    }
}
