package it.ottoregine.notation;

import it.ottoregine.board.Arrangement;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the numbers of a line: a list, a string of digits, or (row, column) pairs. */
final class NumberReader {
    private static final int SHORTEST_IN_PROSE = 4;
    private static final int SUSPICIOUS_IN_PROSE = 7;
    private static final int LONGEST_DIGIT_STRING = 10;
    /** A minus counts only where it cannot be a dash between two numbers. */
    private static final Pattern NUMBER = Pattern.compile("(?:(?<![\\d\\p{L})\\]-])-)?\\d++|\\b(?:None|null)\\b");

    private static final Pattern NOT_COLUMNS = Pattern.compile(
            "\\b(?:\\d{4}-\\d\\d-\\d\\d|(?<![./-])\\d\\d?[./-]\\d\\d?[./-]\\d{4}|(?<!:)\\d\\d?:\\d\\d:\\d\\d(?!:)|\\d{1,6} ?[x×] ?\\d{1,6})\\b|(?<![\\d.])\\d++\\.\\d++(?:\\.\\d{3}){0,9}(?![\\d.])");
    private static final Pattern WHOLE_DECIMAL =
            Pattern.compile("(?<=\\d)\\.0{1,9}(?![\\d.])|(?<=\\d)\\.(?= +-?\\d++\\.| *$)");
    private static final Pattern NUMBERING =
            Pattern.compile("^[^\\d(\\[{]{0,40}\\d{1,9}(?:[.):]|\\s+[-=]>?|\\s*->)\\s+(?=\\D{0,20}\\d++\\D{1,20}\\d)");
    private static final Pattern SEPARATOR = Pattern.compile("[ \\t\"']*+[,;|/-]?[ \\t\"']*+");
    private static final Pattern BRACKETED_PAIR = Pattern.compile("[(\\[{<] *\\d++ *[,; ] *\\d++ *[)\\]}>]");
    private static final Pattern PAIR_WORD =
            Pattern.compile("(?i)\\b(?:rig|row|col|regina|queen)|\\[\\d++] *[=:]|\\b[rx] *[=:].*\\b[cy] *[=:]");
    private static final Pattern COLUMN_FIRST =
            Pattern.compile("(?i)^(?:(?!\\brig|\\brow).){0,60}\\bcol.{1,30}\\b(?:rig|row)");
    private static final Pattern TOTAL_WORD =
            Pattern.compile("(?i)tot|tentativ|soluzioni|tempo|passi|nodi|count|solutions|time|steps|\\bms\\b|sec");
    private static final Pattern INDEX_ROW = Pattern.compile("(?i)\\W*(?:rig[ah]e?|indic[ei]|index|rows?)\\W*");
    private static final Pattern LONE_NUMBER = Pattern.compile("\\s*+\\[?-?\\d{1,3}]?[,;]?\\s*+");
    private static final Pattern NUMBERING_ALONE = Pattern.compile("[-=*#nN. ]*+\\d++[-=*.): ]*+");
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final Pattern ITEM_BREAK = Pattern.compile("[\\s,;\"']++");

    private final Findings findings;
    private final Scatter scatter;

    NumberReader(Findings findings, Scatter scatter) {
        this.findings = findings;
        this.scatter = scatter;
    }

    /** The numbers of a line and what stands around them: gap i comes before number i, and the last gap after all. */
    private record Tokens(List<String> numbers, List<String> gaps) {
        static Tokens of(String text) {
            Tokens tokens = new Tokens(new ArrayList<>(), new ArrayList<>());
            int from = 0;
            for (Matcher number = NUMBER.matcher(text); number.find(); from = number.end()) {
                tokens.gaps.add(text.substring(from, number.start()));
                tokens.numbers.add(number.group());
            }
            tokens.gaps.add(text.substring(from));
            return tokens;
        }

        int count() {
            return numbers.size();
        }

        int[] values(int from, int to) {
            return numbers.subList(from, to).stream()
                    .mapToInt(NumberReader::value)
                    .toArray();
        }

        /** Returns a gap without its padding, so that {@code ", "} and {@code ","} are the same. */
        String mark(int gap) {
            return gaps.get(gap).replace(" ", "").replace("\"", "").replace("'", "");
        }
    }

    static boolean isPair(String inside) {
        return inside.length() < 60 && Tokens.of(inside).count() == 2;
    }

    /** Tells whether the inside of brackets is mostly numbers, and refuses a list with something else among them. */
    static boolean isListLike(int line, String inside) {
        List<String> items =
                ITEM_BREAK.splitAsStream(inside).filter(item -> !item.isEmpty()).toList();
        List<String> others = items.stream()
                .filter(item -> !Character.isDigit(item.charAt(item.charAt(0) == '-' && item.length() > 1 ? 1 : 0))
                        && !NUMBER.matcher(item).matches())
                .toList();
        if (items.size() - others.size() < 3 || others.size() * 3 > items.size()) {
            return false;
        }
        Optional<String> stray =
                others.stream().filter(item -> !item.matches("[-|/:=>]+")).findFirst();
        if (stray.isPresent()) {
            throw new BadInputException("read.stray", line, Italian.quoted(stray.get()));
        }
        return true;
    }

    void read(int line, String source) {
        String text =
                source.indexOf('.') < 0 ? source : WHOLE_DECIMAL.matcher(source).replaceAll("");
        text = NOT_COLUMNS.matcher(text).replaceAll("~");
        Tokens tokens = Tokens.of(text);
        if (readPairs(line, text, tokens)) {
            return;
        }
        String unnumbered = NUMBERING.matcher(text).replaceFirst("");
        if (unnumbered.length() < text.length() && readPairs(line, unnumbered, Tokens.of(unnumbered))) {
            return;
        }
        if (LONE_NUMBER.matcher(text).matches()) {
            scatter.addNumber(line, tokens.values(0, 1)[0], text.contains("["));
            return;
        }
        scatter.flush();
        boolean read = readLists(line, text, tokens) || readDigits(line, text, tokens);
        if (!read && looksLikeABoard(source)) {
            findings.skip(line);
        }
    }

    /** Prose may hold a few figures, and a numbering just one; anything more might have been meant as a board. */
    private static boolean looksLikeABoard(String text) {
        if (WORD.matcher(text).find()) {
            return Tokens.of(text).count() >= SUSPICIOUS_IN_PROSE;
        }
        return text.chars().filter(Character::isDigit).count() >= SHORTEST_IN_PROSE - 1
                && !NUMBERING_ALONE.matcher(text).matches();
    }

    private boolean readPairs(int line, String text, Tokens tokens) {
        boolean wordless = !LETTER.matcher(text).find();
        if (BRACKETED_PAIR.matcher(text).find()) {
            int from = 0;
            int count = 0;
            for (Matcher pair = BRACKETED_PAIR.matcher(text); pair.find(); from = pair.end()) {
                if (count++ > 0 && text.substring(from, pair.start()).matches("(?s).*[\\])}].*")) {
                    scatter.flush();
                }
                scatter.add(
                        line,
                        Form.PAIRS,
                        text,
                        wordless,
                        Tokens.of(pair.group()).values(0, 2));
            }
            scatter.endLine(count, text, text.substring(from));
            return true;
        }
        boolean named = PAIR_WORD.matcher(text).find();
        int first = named && tokens.count() == 3 ? 1 : 0;
        boolean single = tokens.count() - first == 2
                && (wordless || named)
                && tokens.numbers().get(first + 1).length() < SHORTEST_IN_PROSE;
        if (!single && !alternates(tokens, wordless || named)) {
            return false;
        }
        boolean swapped = COLUMN_FIRST.matcher(text).find();
        for (int i = first; i < tokens.count(); i += 2) {
            int[] pair = tokens.values(i, i + 2);
            scatter.add(line, Form.PAIRS, text, !single, swapped ? new int[] {pair[1], pair[0]} : pair);
        }
        scatter.endLine(tokens.count() / 2, text, tokens.gaps().get(tokens.count()));
        return true;
    }

    /** Tells whether one mark stands inside every pair and another between the pairs, as in {@code 1-4, 2-8, 3-1}. */
    private static boolean alternates(Tokens tokens, boolean anyMark) {
        if (tokens.count() < 6 || tokens.count() % 2 != 0) {
            return false;
        }
        boolean onlySpacing = tokens.mark(1).equals(tokens.mark(2));
        for (int gap = 1; gap < tokens.count(); gap++) {
            boolean likeTheFirst = onlySpacing
                    ? tokens.gaps().get(gap).equals(tokens.gaps().get(1))
                    : tokens.mark(gap).equals(tokens.mark(1));
            boolean rowsInOrder = gap % 2 != 0
                    || value(tokens.numbers().get(gap))
                            == value(tokens.numbers().get(gap - 2)) + 1;
            if (likeTheFirst != (gap % 2 != 0)
                    || (onlySpacing && !rowsInOrder)
                    || (!anyMark && LETTER.matcher(tokens.gaps().get(gap)).find())) {
                return false;
            }
        }
        return true;
    }

    /** Reads each run of numbers with one and the same separator. */
    private boolean readLists(int line, String text, Tokens tokens) {
        int shortest = LETTER.matcher(text).find() ? SHORTEST_IN_PROSE : SHORTEST_IN_PROSE - 1;
        int before = findings.boards.size();
        for (int from = 0, to; from < tokens.count(); from = to - from >= shortest ? to : from + 1) {
            to = from + 1;
            while (to < tokens.count()
                    && SEPARATOR.matcher(tokens.gaps().get(to)).matches()
                    && tokens.mark(to).equals(tokens.mark(from + 1))) {
                to++;
            }
            if (to - from < shortest) {
                continue;
            }
            if (to < tokens.count()
                    && SEPARATOR.matcher(tokens.gaps().get(to)).matches()
                    && to + 1 < tokens.count()
                    && SEPARATOR.matcher(tokens.gaps().get(to + 1)).matches()
                    && !tokens.mark(to + 1).equals(tokens.mark(from + 1))) {
                throw new BadInputException("read.mixed", line);
            }
            if (!INDEX_ROW.matcher(tokens.gaps().get(from)).matches()) {
                findings.boards.add(Found.list(line, Form.LIST, tokens.values(from, to)));
            }
        }
        return findings.boards.size() > before;
    }

    /** Takes each long number as a board for now: {@link Resolver} sorts out the totals. */
    private boolean readDigits(int line, String text, Tokens tokens) {
        int before = findings.boards.size();
        for (int i = 0; i < tokens.count(); i++) {
            String digits = tokens.numbers().get(i);
            if (digits.length() < SHORTEST_IN_PROSE || !Character.isDigit(digits.charAt(0))) {
                continue;
            }
            if (tokens.count() == 1 && tokens.gaps().get(1).matches("[.):]\\s*")) {
                continue;
            }
            Found board = Found.list(
                    line, Form.DIGITS, digits.chars().map(digit -> digit - '0').toArray());
            boolean bare = !LETTER.matcher(text).find();
            boolean counted = TOTAL_WORD.matcher(tokens.gaps().get(i + 1)).find()
                    || (TOTAL_WORD.matcher(tokens.gaps().get(i)).find() && board.size < 2 * SHORTEST_IN_PROSE - 2);
            if (digits.length() > LONGEST_DIGIT_STRING) {
                findings.skip(line);
            } else if (bare
                    || (!counted
                            && (board.isPermutation() || tokens.gaps().get(i).matches("(?s).*[:=>)] *")))) {
                findings.boards.add(board);
            }
        }
        return findings.boards.size() > before;
    }

    private static int value(String number) {
        if (Character.isLetter(number.charAt(0))) {
            return Arrangement.EMPTY;
        }
        return number.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(number);
    }
}
