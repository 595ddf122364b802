package it.ottoregine.notation;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * What may be a board, as it was written, before the whole text has been heard.
 *
 * @param side the side, where the form shows it; otherwise 0
 * @param values a list's columns; for the other forms, the row and the column of each queen in turn
 * @param flaw what is wrong with the writing, to be told if it proves to be no board; usually empty
 */
@SuppressWarnings("ArrayRecordComponent") // There may be millions, and none is ever compared.
record Found(Style style, int line, int lastLine, int side, int[] values, String flaw) {
    /** Fewer numbers than this are seldom a board, and no smaller board but 1 × 1 has a solution. */
    static final int SMALLEST = 4;

    /** Returns something that was meant as a board but cannot be read, with the cause. */
    static Found broken(int line, int lastLine, String key, Object... arguments) {
        String flaw = text("read.at", line, text(key, arguments));
        return new Found(Style.plain(Notation.GRID), line, lastLine, 0, new int[0], flaw);
    }

    Notation form() {
        return style.form();
    }

    boolean isBroken() {
        return side == 0 && values.length == 0;
    }

    /** Returns how many queens are written, counting a list's empty rows. */
    int count() {
        return form().isList() ? values.length : values.length / 2;
    }

    int row(int queen) {
        return form().isList() ? queen : values[2 * queen];
    }

    int column(int queen) {
        return values[form().isList() ? queen : 2 * queen + 1];
    }

    boolean has(int value) {
        return outside(value, value) < values.length;
    }

    /** Counts the values that are not in a range. */
    int outside(int lowest, int highest) {
        int count = 0;
        for (int value : values) {
            count += value < lowest || value > highest ? 1 : 0;
        }
        return count;
    }

    /** Returns the side of the smallest board that could hold the values. */
    int reach() {
        int max = 0;
        for (int value : values) {
            max = Math.max(max, Math.min(value, Reading.MAX_SIZE + 1));
        }
        return form().hasBase() && !has(0) ? max : max + 1;
    }

    /** Returns its side by itself. Bare queens lie on the classic board, unless they fill another or need a larger. */
    int size() {
        if (side > 0) {
            return side;
        }
        boolean fills = count() < Puzzle.CLASSIC_SIZE ? reach() <= count() && count() > 1 : isPermutation(this::row);
        return fills ? count() : Math.max(reach(), Puzzle.CLASSIC_SIZE);
    }

    /** Tells whether it could as well be a heading or a board not yet begun: 0 1 2 3, or one value throughout. */
    boolean isTrivial() {
        if (form().isDrawn() || count() < 2) {
            return count() == 0;
        }
        int step = column(1) - column(0);
        return (step == 0 || step == 1)
                && IntStream.range(1, count()).allMatch(i -> column(i) - column(i - 1) == step && row(i) > row(i - 1));
    }

    /** Tells whether it can hardly be anything but a board: it is drawn, or uses each row and each column once. */
    boolean isSure() {
        return size() >= SMALLEST && !isTrivial() && (form().isDrawn() || isFull());
    }

    /** Tells whether it has the looks of a board, right or wrong. */
    boolean isLikely() {
        if (isTrivial() || !(style.isDirect() || style.enclosed() || side == 0)) {
            return false;
        }
        return switch (form()) {
            case GRID, FEN -> true;
            case PAIRS, SQUARES -> count() >= SMALLEST - 1 && reach() <= Math.max(count(), Puzzle.CLASSIC_SIZE);
            case LIST -> side >= SMALLEST && outside(Arrangement.EMPTY, side) == 0 && outside(0, 1) > 0;
            case DIGITS ->
                side > SMALLEST + 1
                        && reach() <= side
                        && IntStream.of(values).distinct().count() >= side - 2;
        };
    }

    /** Tells whether the queens are a solution, whichever base they count from. */
    boolean isSolution() {
        return isFull() && isDistinct(i -> row(i) + column(i)) && isDistinct(i -> row(i) - column(i) + count());
    }

    /** Tells whether there is one queen in each row and each column. */
    boolean isFull() {
        return count() == size() && isPermutation(this::row) && isPermutation(this::column);
    }

    /** Tells whether a coordinate takes the values 0 to n − 1, or 1 to n, once each. */
    boolean isPermutation(IntUnaryOperator coordinate) {
        return isPermutation(count(), coordinate);
    }

    static boolean isPermutation(int n, IntUnaryOperator item) {
        BitSet seen = new BitSet();
        for (int i = 0; i < n; i++) {
            int value = item.applyAsInt(i);
            if (value < 0 || value > n || seen.get(value)) {
                return false;
            }
            seen.set(value);
        }
        return !seen.get(0) || !seen.get(n);
    }

    private boolean isDistinct(IntUnaryOperator diagonal) {
        BitSet seen = new BitSet();
        for (int i = 0; i < count(); i++) {
            seen.set(diagonal.applyAsInt(i));
        }
        return seen.cardinality() == count();
    }
}
