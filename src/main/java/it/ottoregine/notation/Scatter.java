package it.ottoregine.notation;

import it.ottoregine.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gathers into boards the queens that are given one by one, along a line or on lines that are worded alike. */
final class Scatter {
    private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}++");
    private static final Pattern ABOUT_QUEENS =
            Pattern.compile("(?i)regin|queen|donna|rig[ah]|row|col|pos|board|^[rcxyqd]{1,2}$");

    private final ZippedList found = new ZippedList();
    private final List<int[]> queens = new ArrayList<>();
    private Style style = Style.plain(Notation.PAIRS);
    private String wording = "";
    private int firstLine;
    private int lastLine;
    private boolean marked;

    /**
     * Adds the queens of one line, or of one stretch of it.
     *
     * @param words the line without its queens
     * @param surely whether the writing itself says that they are queens, as brackets and square names do
     */
    void add(Line line, Style written, String words, boolean surely, List<int[]> more) {
        String letters = NOT_LETTERS.matcher(words).replaceAll("");
        boolean goesOn = !queens.isEmpty()
                && wording.endsWith(letters)
                && (line.first() == lastLine + 1 || lastLine - firstLine == 2 * (queens.size() - 1))
                && (more.size() == 1 ? !startsAgain(more.get(0)) : style.enclosed() || countsOn(more.get(0)));
        if (!goesOn) {
            end();
            firstLine = line.first();
            style = written;
            marked = surely || ABOUT_QUEENS.matcher(letters).find();
        }
        wording = letters;
        lastLine = line.last();
        queens.addAll(more);
        if (queens.size() > Reading.MAX_SIZE && marked && style.enclosed()) {
            throw new BadInputException("read.too-large", firstLine, Reading.MAX_SIZE);
        } else if (queens.size() > Reading.MAX_SIZE) {
            end();
        }
    }

    /** Ends the board. Two columns of numbers that nothing calls queens are a table, unless they fill a board. */
    void end() {
        if (queens.isEmpty()) {
            return;
        }
        int[] values = queens.stream().flatMapToInt(IntStream::of).toArray();
        queens.clear();
        Found board = new Found(style, firstLine, lastLine, 0, values, "");
        if (board.count() >= Found.SMALLEST
                && board.has(0)
                && board.isPermutation(board::column)
                && IntStream.range(0, board.count()).allMatch(i -> board.row(i) == i + 1)) {
            // "Regina 1: colonna 0" counts the rows from 1 and the columns from 0.
            IntStream.range(0, board.count()).forEach(i -> values[2 * i]--);
        }
        if (marked
                || (board.count() >= Found.SMALLEST
                        && board.reach() == board.count()
                        && board.isPermutation(board::row))) {
            found.add(board);
        }
    }

    List<Found> finish() {
        end();
        return found;
    }

    private boolean countsOn(int[] queen) {
        return IntStream.range(0, 2)
                .anyMatch(axis -> isCounting(axis) && queen[axis] == queens.get(0)[axis] + queens.size());
    }

    /** Tells whether rows or columns, which have been counting up, go back to where a board begins. */
    private boolean startsAgain(int[] queen) {
        return queens.size() >= Found.SMALLEST - 1
                && !countsOn(queen)
                && IntStream.range(0, 2)
                        .anyMatch(axis -> isCounting(axis) && queen[axis] <= Math.min(1, queens.get(0)[axis]));
    }

    private boolean isCounting(int axis) {
        int start = queens.get(0)[axis];
        return IntStream.of(1, queens.size() / 2, queens.size() - 1)
                .allMatch(i -> i >= queens.size() || queens.get(i)[axis] == start + i);
    }
}
