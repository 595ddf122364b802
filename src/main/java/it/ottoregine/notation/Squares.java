package it.ottoregine.notation;

import it.ottoregine.board.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the names of squares: {@code B1 D2}, {@code Db1}, {@code b1d2}, <code>{ b1: 'wQ' }</code>. */
final class Squares {
    /** D and Q name the piece; a column has two letters only from AA on. Neither 8x8 nor q1 = 3 is a square. */
    private static final Pattern SQUARE = Pattern.compile(
            "(?i)(?<!\\p{L})(?!(?<=\\d)x\\d++(?![a-z]))[DQ]?(A[A-Z]|[A-Z])([1-9]\\d?)(?!\\d)(?:\"? *: *\"?[wb]Q\"?|(?! *[:=]))");
    /** R1 C4 is a row and a column. */
    private static final Pattern LABELS = Pattern.compile("(?i)\\br\\d+\\W*c\\d|\\bc\\d+\\W*r\\d+\\W*$");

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
        if (!line.hasLetters() || line.count() == 0 || !areIn(line)) {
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
        return scatter.finish();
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
