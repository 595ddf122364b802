package it.ottoregine.workshop;

import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Tone;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that can be shown of one point in a {@link Recording}.
 *
 * @param number the last move made
 * @param line from 1, or 0 before the program starts
 * @param stack the innermost calls, innermost first
 * @param depth how many calls are running, which can be more than the stack lists
 * @param printed how many characters of the output have been printed
 * @param position where the tape is
 */
public record ProgramMoment(
        long number,
        boolean isLast,
        Tone tone,
        Caption caption,
        Diagram diagram,
        Arrangement queens,
        Optional<Variable> variable,
        String file,
        int line,
        List<Call> stack,
        int depth,
        int printed,
        int position)
        implements Moment {

    /** Returns the same point, in other words and with another picture. */
    ProgramMoment retold(Tone kind, Caption words, Diagram board) {
        return new ProgramMoment(
                number, isLast, kind, words, board, queens, variable, file, line, stack, depth, printed, position);
    }

    /** Returns the same point, as a step of another run. */
    ProgramMoment retold(long step, Tone kind, Caption words) {
        return new ProgramMoment(
                step, isLast, kind, words, diagram, queens, variable, file, line, stack, depth, printed, position);
    }

    /** A running call, such as {@code risolvi(riga = 2)}, and the line that it has reached. */
    public record Call(String text, String file, int line) {}

    /**
     * The student's own variable.
     *
     * @param rows its cells as text; a flat array or list is one row
     * @param changedRow with {@code changedColumn}, the cell that has just been written, or −1
     * @param staleCells in a flat array, the indices of the cells whose rows are stale
     */
    public record Variable(
            String name,
            boolean nested,
            List<List<String>> rows,
            int changedRow,
            int changedColumn,
            Set<Integer> staleCells) {}
}
