package it.ottoregine.notation;

import it.ottoregine.board.Arrangement;
import it.ottoregine.notation.Style.Voice;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line, cut once into its numbers and the gaps around them: gap i comes before number i, the last after all. */
final class Line {
    private static final Pattern RESULT = Pattern.compile("solu[zt]|risultat|result|rispost|answer|\\bfinal|\\bsol\\b");
    private static final Pattern ATTEMPT = Pattern.compile(
            "\\b(?:prov[oai]|tent[oa]|tr(?:y|ied)|test|check|controll|debug|scart|rimo|rimuov|remov|to(?:lg|lt|gl)|undo"
                    + "|backtrack\\b|conflitt|conflict|attac|minacc|ini[zt]ial|partenza|parzial|partial|pass[oi]\\b|step"
                    + "|itera|genera|corrente|current|candidat|liber|disponib|availab)");
    private static final Pattern DENIAL = Pattern.compile("\\bno[nt]?\\b|nessun|parzial|partial|ini[zt]ial|candidat");
    private static final int LONGEST_LABEL = 20;

    private final int first;
    private final int last;
    private final String text;
    /** The start, the end and the value of each number in turn. */
    private int[] numbers = new int[48];

    private String[] marks = {};
    private int count;
    private boolean worded;
    private Voice voice = Voice.NONE;

    Line(int first, int last, String text) {
        this.first = first;
        this.last = last;
        this.text = text;
        for (int at = 0; at < text.length(); ) {
            at = scan(at);
        }
    }

    int first() {
        return first;
    }

    /** Returns the number of the last line that was joined into this one. */
    int last() {
        return last;
    }

    String text() {
        return text;
    }

    boolean hasLetters() {
        return worded;
    }

    int count() {
        return count;
    }

    /** Returns a number. {@code None} and {@code null} are an empty row, and one too long to hold is the largest. */
    int value(int index) {
        return numbers[3 * index + 2];
    }

    int[] values(int from, int to) {
        return IntStream.range(from, to).map(this::value).toArray();
    }

    int start(int index) {
        return index == count ? text.length() : numbers[3 * index];
    }

    String written(int index) {
        return text.substring(start(index), numbers[3 * index + 1]);
    }

    String gap(int index) {
        return text.substring(index == 0 ? 0 : numbers[3 * index - 2], start(index));
    }

    /** Returns a gap without its padding and quotes, so that {@code ", "} and {@code ","} are the same. */
    String mark(int index) {
        if (marks.length == 0) {
            marks = new String[count + 1];
            for (int i = 0; i <= count; i++) {
                String mark = gap(i).replace(" ", "").replace("\"", "");
                marks[i] = i > 0 && mark.equals(marks[i - 1]) ? marks[i - 1] : mark;
            }
        }
        return marks[index];
    }

    /** Returns the style of a board that begins at a place in the line. */
    Style style(Notation form, int at, boolean enclosed) {
        if (!worded) {
            return new Style(form, Voice.NONE, "", enclosed);
        }
        // Many boards may share a long line, whose first words speak for all.
        int end = Math.min(at, 10 * LONGEST_LABEL);
        while (end > 0 && !Character.isLetter(text.charAt(end - 1))) {
            end--;
        }
        int start = end;
        while (start > 0 && end - start < LONGEST_LABEL && Character.isLetter(text.charAt(start - 1))) {
            start--;
        }
        return new Style(form, voice(), text.substring(start, end).toLowerCase(Locale.ROOT), enclosed);
    }

    private Voice voice() {
        if (voice == Voice.NONE) {
            String words = text.toLowerCase(Locale.ROOT);
            boolean result =
                    RESULT.matcher(words).find() && !DENIAL.matcher(words).find();
            voice = result ? Voice.RESULT : ATTEMPT.matcher(words).find() ? Voice.ATTEMPT : Voice.OTHER;
        }
        return voice;
    }

    /** Takes the number, or passes the character, at a place; returns the next place. */
    private int scan(int at) {
        char c = text.charAt(at);
        if (text.startsWith("None", at) || text.startsWith("null", at)) {
            if (!Character.isLetter(charAt(at - 1)) && !Character.isLetter(charAt(at + 4))) {
                return add(at, at + 4, Arrangement.EMPTY);
            }
        }
        // A minus counts only where it cannot be a dash between two numbers.
        boolean minus = c == '-' && !Character.isLetterOrDigit(charAt(at - 1)) && ")]-".indexOf(charAt(at - 1)) < 0;
        int end = minus ? at + 1 : at;
        long value = 0;
        for (; charAt(end) >= '0' && charAt(end) <= '9'; end++) {
            value = Math.min(Integer.MAX_VALUE, 10 * value + charAt(end) - '0');
        }
        if (end == (minus ? at + 1 : at)) {
            worded |= Character.isLetter(c);
            return at + 1;
        }
        return add(at, end, (int) (minus ? -value : value));
    }

    private char charAt(int at) {
        return at < 0 || at >= text.length() ? ' ' : text.charAt(at);
    }

    private int add(int start, int end, int value) {
        numbers = 3 * count < numbers.length ? numbers : Arrays.copyOf(numbers, 2 * numbers.length);
        numbers[3 * count] = start;
        numbers[3 * count + 1] = end;
        numbers[3 * count++ + 2] = value;
        return end;
    }
}
