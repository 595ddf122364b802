package it.ottoregine.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises (row, column) pairs: in brackets, in a repeating pattern such as 0:1, 1:3, or one on each line. */
final class Pairs {
    private static final Pattern COLUMN_FIRST = Pattern.compile("(?i)(?:\\bcol\\p{L}*|\\bc)\\W*$");
    private static final Pattern ROW_SECOND = Pattern.compile("(?i)(?:riga|row|\\br)\\W*$");
    private static final Pattern A_COUNT =
            Pattern.compile("(?i)soluzioni|solutions|temp[oi]|time|second|\\bms\\b|tentativi|nod[ie]");
    private static final Pattern BETWEEN = Pattern.compile("[,;]?|[,;]\\p{L}{1,8}[=:]");

    private final Scatter scatter = new Scatter();

    void read(Line line) {
        if (!(inBrackets(line) || inPattern(line) || alone(line) || line.text().isBlank())) {
            scatter.end();
        }
    }

    List<Found> finish() {
        return scatter.finish();
    }

    private boolean inBrackets(Line line) {
        List<int[]> queens = new ArrayList<>();
        int first = -1;
        for (int i = 0; i + 1 < line.count(); i++) {
            if (brackets(line.mark(i), "([{<", true) > 0
                    && brackets(line.mark(i + 2), ")]}>", false) > 0
                    && BETWEEN.matcher(line.mark(i + 1)).matches()) {
                first = queens.isEmpty() ? i : first;
                queens.add(pair(line, i++));
                if (brackets(line.mark(i + 1), ")]}>", false) > 1) {
                    add(line, first, brackets(line.mark(first), "([{<", true) > 1, true, queens);
                    scatter.end();
                }
            }
        }
        if (!queens.isEmpty()) {
            add(line, first, brackets(line.mark(first), "([{<", true) > 1, true, queens);
        }
        return first >= 0;
    }

    private boolean inPattern(Line line) {
        boolean any = false;
        for (int from = 0; from + 3 < line.count(); from++) {
            String inner = line.mark(from + 1);
            String outer = line.mark(from + 2);
            boolean differ = !inner.equals(outer)
                    || (!line.gap(from + 1).contains(" ") && line.gap(from + 2).contains(" "));
            int to = from + 2;
            while (differ
                    && to + 1 < line.count()
                    && line.mark(to).equals(outer)
                    && line.mark(to + 1).equals(inner)
                    && (!inner.equals(outer)
                            || (!line.gap(to + 1).contains(" ") && line.gap(to).contains(" ")))) {
                to += 2;
            }
            boolean enclosed = line.mark(from).endsWith("{") && line.mark(to).startsWith("}");
            boolean whole =
                    to - from == line.count() && (enclosed || !line.mark(0).endsWith("["));
            if (!inner.equals(".")
                    && to - from >= (whole || enclosed ? 4 : 6)
                    && !(line.hasLetters() && Squares.areIn(line))) {
                List<int[]> queens = new ArrayList<>();
                for (int i = from; i < to; i += 2) {
                    queens.add(pair(line, i));
                }
                add(line, from, enclosed, enclosed || (to - from > 4 && !line.hasLetters()), queens);
                if (enclosed) {
                    scatter.end();
                }
                any = true;
                from = to - 1;
            }
        }
        return any;
    }

    /** Reads "riga 1, colonna 2", with perhaps the queen's number before it, and "board[1][2] = 1". */
    private boolean alone(Line line) {
        int first = line.count() == 3 && !line.mark(1).equals("][") ? 1 : 0;
        if (line.count() < 2
                || line.count() > 3
                || (line.count() == 3 && !line.hasLetters())
                || line.mark(first + 1).equals(".")
                || (line.hasLetters() && (A_COUNT.matcher(line.text()).find() || Squares.areIn(line)))) {
            return false;
        }
        add(line, first, false, false, new ArrayList<>(List.of(pair(line, first))));
        return true;
    }

    private void add(Line line, int first, boolean enclosed, boolean surely, List<int[]> queens) {
        Style style = line.style(Notation.PAIRS, line.start(first), enclosed);
        scatter.add(line, style, queens.size() == 1 && line.count() < 9 ? line.text() : style.label(), surely, queens);
        queens.clear();
    }

    private static int[] pair(Line line, int first) {
        boolean swapped = line.hasLetters()
                && ROW_SECOND.matcher(line.gap(first + 1)).find()
                && COLUMN_FIRST.matcher(line.gap(first)).find();
        return new int[] {line.value(swapped ? first + 1 : first), line.value(swapped ? first : first + 1)};
    }

    /** Counts the brackets at the end of a gap, or at its start. */
    private static int brackets(String mark, String kinds, boolean atEnd) {
        return (int) IntStream.range(0, Math.min(2, mark.length()))
                .takeWhile(i -> kinds.indexOf(mark.charAt(atEnd ? mark.length() - 1 - i : i)) >= 0)
                .count();
    }
}
