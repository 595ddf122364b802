package it.ottoregine.notation;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads queens written as (row, column) pairs, with brackets, words or just a mark between the two numbers. */
final class PairReader {
    private static final int SHORTEST_DIGIT_STRING = 4;
    private static final Pattern BRACKETED_PAIR = Pattern.compile("[(\\[{<] *\\d++ *[,; ] *\\d++ *[)\\]}>]");
    private static final Pattern PAIR_WORD =
            Pattern.compile("(?i)\\b(?:rig|row|col|regina|queen)|\\[\\d++] *[=:]|\\b[rx] *[=:].*\\b[cy] *[=:]");
    private static final Pattern COLUMN_FIRST =
            Pattern.compile("(?i)^(?:(?!\\brig|\\brow).){0,60}\\bcol.{1,30}\\b(?:rig|row)");

    private final Scatter scatter;

    PairReader(Scatter scatter) {
        this.scatter = scatter;
    }

    static boolean isPair(String inside) {
        return inside.length() < 60 && Tokens.of(inside).count() == 2;
    }

    /** Reads the pairs of a line, and tells whether it had any. */
    boolean read(int line, Tokens tokens) {
        String text = tokens.text();
        boolean wordless = !tokens.hasLetters();
        if (BRACKETED_PAIR.matcher(text).find()) {
            readBracketed(line, text, wordless);
            return true;
        }
        boolean named = PAIR_WORD.matcher(text).find();
        int first = named && tokens.count() == 3 ? 1 : 0;
        boolean single = tokens.count() - first == 2
                && (wordless || named)
                && tokens.numbers().get(first + 1).length() < SHORTEST_DIGIT_STRING;
        if (!single && !alternates(tokens, wordless || named)) {
            return false;
        }
        boolean swapped = COLUMN_FIRST.matcher(text).find();
        for (int i = first; i < tokens.count(); i += 2) {
            int[] pair = tokens.values(i, i + 2);
            scatter.add(line, Form.PAIRS, text, !single, swapped ? new int[] {pair[1], pair[0]} : pair);
        }
        scatter.endLine(tokens.count() / 2, text, tokens.gap(tokens.count()));
        return true;
    }

    private void readBracketed(int line, String text, boolean wordless) {
        int from = 0;
        int count = 0;
        for (Matcher pair = BRACKETED_PAIR.matcher(text); pair.find(); from = pair.end()) {
            // An outer bracket that closes between two pairs ends a board.
            if (count++ > 0 && text.substring(from, pair.start()).matches("(?s).*[\\])}].*")) {
                scatter.flush();
            }
            scatter.add(
                    line, Form.PAIRS, text, wordless, Tokens.of(pair.group()).values(0, 2));
        }
        scatter.endLine(count, text, text.substring(from));
    }

    /** Tells whether one mark stands inside every pair and another between the pairs, as in {@code 1-4, 2-8, 3-1}. */
    private static boolean alternates(Tokens tokens, boolean anyMark) {
        if (tokens.count() < 6 || tokens.count() % 2 != 0) {
            return false;
        }
        boolean onlySpacing = tokens.mark(1).equals(tokens.mark(2));
        for (int gap = 1; gap < tokens.count(); gap++) {
            boolean likeTheFirst = onlySpacing
                    ? tokens.gap(gap).equals(tokens.gap(1))
                    : tokens.mark(gap).equals(tokens.mark(1));
            boolean rowsInOrder = gap % 2 != 0 || tokens.value(gap) == tokens.value(gap - 2) + 1;
            if (likeTheFirst != (gap % 2 != 0)
                    || (onlySpacing && !rowsInOrder)
                    || (!anyMark && Tokens.hasLetter(tokens.gap(gap)))) {
                return false;
            }
        }
        return true;
    }
}
