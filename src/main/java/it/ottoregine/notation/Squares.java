package it.ottoregine.notation;

import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises the names of squares: {@code B1 D2}, {@code Db1}, {@code b1d2}, <code>{ b1: 'wQ' }</code>. */
final class Squares {
    /** D and Q name the piece; a column has two letters only from AA on. Neither 8x8 nor q1 = 3 is a square. */
    private static final Pattern SQUARE = Pattern.compile(
            "(?i)(?<!\\p{L})(?!(?<=\\d)x\\d++(?![a-z]))[DQ]?(A[A-Z]|[A-Z])([1-9]\\d?)(?!\\d)(?:\"? *: *\"?[wb]Q\"?|(?! *[:=]))");
    /** R1 C4 is a row and a column. */
    private static final Pattern LABELS = Pattern.compile("(?i)\\br\\d+\\W*c\\d|\\bc\\d+\\W*r\\d+\\W*$");

    /** No square is in row 0, so F0 C1 is a row and a column too. */
    private static final Pattern ROW_ZERO = Pattern.compile("(?i)(?<!\\p{L})([a-z])0(?!\\d)");

    private static final int LONGEST_PHRASE = 200;

    private final Scatter scatter = new Scatter();

    /** Tells whether a line begins to name squares. */
    static boolean areIn(Line line) {
        String start =
                line.text().substring(0, Math.min(LONGEST_PHRASE, line.text().length()));
        return SQUARE.matcher(start).find()
                && (line.count() > 8
                        ? !start.matches("(?i)(\\W*r\\d+\\W*c\\d+){3}.*")
                        : !LABELS.matcher(start).find());
    }

    void read(Line line) {
        if (!line.hasLetters()
                || line.count() == 0
                || !areIn(line)
                || (line.count() == 2 && ROW_ZERO.matcher(line.text()).find())) {
            if (!line.text().isBlank()) {
                scatter.end();
            }
            return;
        }
        String text = line.text();
        List<int[]> queens = new ArrayList<>();
        int start = 0;
        int end = 0;
        for (Matcher name = SQUARE.matcher(text); name.find(); end = name.end()) {
            if (!queens.isEmpty() && closes(text.substring(end, name.start()))) {
                add(line, start, true, "", queens);
            }
            start = end == 0 ? name.start() : start;
            Square square = Square.parse(name.group(1) + name.group(2));
            queens.add(new int[] {square.row(), square.column()});
        }
        add(line, start, closes(text.substring(end)) && queens.size() > 1, text.substring(end), queens);
    }

    List<Found> finish() {
        List<Found> all = scatter.finish();
        ZippedList boards = new ZippedList();
        for (int i = 0; i < all.size(); i++) {
            if (!areLabels(all, i)) {
                boards.add(all.get(i));
            }
        }
        return boards;
    }

    /** Two letters that take turns, along a line or down the page, label rows and columns: R1 F2, R2 F4. */
    private static boolean areLabels(List<Found> all, int index) {
        Found names = all.get(index);
        if (!takeTurns(names, names)) {
            return false;
        }
        return names.count() > 2
                ? names.count() % 2 == 0 && !names.isPermutation(names::row)
                : names.reach() > Puzzle.CLASSIC_SIZE
                        || (index > 0 && takeTurns(all.get(index - 1), names))
                        || (index + 1 < all.size() && takeTurns(all.get(index + 1), names));
    }

    /** Tells whether some names have nothing but the first two letters of a model, in turn. */
    private static boolean takeTurns(Found names, Found model) {
        return names.count() > 1
                && model.column(0) != model.column(1)
                && IntStream.range(0, names.count()).allMatch(i -> names.column(i) == model.column(i % 2));
    }

    private static boolean closes(String gap) {
        return gap.contains("]") || gap.contains("}");
    }

    private void add(Line line, int start, boolean enclosed, String after, List<int[]> queens) {
        String words = line.text().substring(0, start) + after;
        Style style = new Line(0, 0, words).style(Notation.SQUARES, start, enclosed);
        scatter.add(line, style, words, true, queens);
        queens.clear();
        if (enclosed) {
            scatter.end();
        }
    }
}
