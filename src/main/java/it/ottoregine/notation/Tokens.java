package it.ottoregine.notation;

import it.ottoregine.board.Arrangement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The numbers of a line and what stands around them: gap i comes before number i, and the last gap after all. */
record Tokens(String text, List<String> numbers, List<String> gaps) {
    /** A minus counts only where it cannot be a dash between two numbers. */
    private static final Pattern NUMBER = Pattern.compile("(?:(?<![\\d\\p{L})\\]-])-)?\\d++|\\b(?:None|null)\\b");

    private static final Pattern SEPARATOR = Pattern.compile("[ \\t\"']*+[,;|/-]?[ \\t\"']*+");

    static Tokens of(String text) {
        List<String> numbers = new ArrayList<>();
        List<String> gaps = new ArrayList<>();
        int from = 0;
        for (Matcher number = NUMBER.matcher(text); number.find(); from = number.end()) {
            gaps.add(text.substring(from, number.start()));
            numbers.add(number.group());
        }
        gaps.add(text.substring(from));
        return new Tokens(text, numbers, gaps);
    }

    static boolean isNumber(String word) {
        return NUMBER.matcher(word).matches();
    }

    static boolean hasLetter(String words) {
        return words.codePoints().anyMatch(Character::isLetter);
    }

    boolean hasLetters() {
        return hasLetter(text);
    }

    int count() {
        return numbers.size();
    }

    /** Returns a number. {@code None} and {@code null} are an empty row, and one too long to hold is the largest. */
    int value(int index) {
        String number = numbers.get(index);
        if (Character.isLetter(number.charAt(0))) {
            return Arrangement.EMPTY;
        }
        return number.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(number);
    }

    int[] values(int from, int to) {
        return IntStream.range(from, to).map(this::value).toArray();
    }

    String gap(int index) {
        return gaps.get(index);
    }

    boolean isSeparator(int gap) {
        return SEPARATOR.matcher(gap(gap)).matches();
    }

    /** Returns a gap without its padding, so that {@code ", "} and {@code ","} are the same. */
    String mark(int gap) {
        return gap(gap).replace(" ", "").replace("\"", "").replace("'", "");
    }
}
