package it.ottoregine.notation;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the numbers of a line: a list or a string of digits, unless they are pairs. */
final class NumberReader {
    private static final int SHORTEST_IN_PROSE = 4;
    private static final int SUSPICIOUS_IN_PROSE = 7;
    private static final int LONGEST_DIGIT_STRING = 10;
    private static final Pattern NOT_COLUMNS = Pattern.compile(
            "\\b(?:\\d{4}-\\d\\d-\\d\\d|(?<![./-])\\d\\d?[./-]\\d\\d?[./-]\\d{4}|(?<!:)\\d\\d?:\\d\\d:\\d\\d(?!:)|\\d{1,6} ?[x×] ?\\d{1,6})\\b|(?<![\\d.])\\d++\\.\\d++(?:\\.\\d{3}){0,9}(?![\\d.])");
    private static final Pattern WHOLE_DECIMAL =
            Pattern.compile("(?<=\\d)\\.0{1,9}(?![\\d.])|(?<=\\d)\\.(?= +-?\\d++\\.| *$)");
    private static final Pattern NUMBERING =
            Pattern.compile("^[^\\d(\\[{]{0,40}\\d{1,9}(?:[.):]|\\s+[-=]>?|\\s*->)\\s+(?=\\D{0,20}\\d++\\D{1,20}\\d)");
    private static final Pattern TOTAL_WORD =
            Pattern.compile("(?i)tot|tentativ|soluzioni|tempo|passi|nodi|count|solutions|time|steps|\\bms\\b|sec");
    private static final Pattern INDEX_ROW = Pattern.compile("(?i)\\W*(?:rig[ah]e?|indic[ei]|index|rows?)\\W*");
    private static final Pattern LONE_NUMBER = Pattern.compile("\\s*+\\[?-?\\d{1,3}]?[,;]?\\s*+");
    private static final Pattern NUMBERING_ALONE = Pattern.compile("[-=*#nN. ]*+\\d++[-=*.): ]*+");
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");
    private static final Pattern NO_VALUE =
            Pattern.compile("(?i)\\b(?:nan|undefined|inf|infinity)\\b|#\\p{L}[\\w/]{1,6}[!?]");
    private static final Pattern ITEM_BREAK = Pattern.compile("[\\s,;\"']++");

    private final Findings findings;
    private final Scatter scatter;
    private final PairReader pairs;

    NumberReader(Findings findings, Scatter scatter) {
        this.findings = findings;
        this.scatter = scatter;
        pairs = new PairReader(scatter);
    }

    /** Tells whether the inside of brackets is mostly numbers, and refuses a list with something else among them. */
    static boolean isListLike(int line, String inside) {
        List<String> items =
                ITEM_BREAK.splitAsStream(inside).filter(item -> !item.isEmpty()).toList();
        List<String> others = items.stream()
                .filter(item -> !Character.isDigit(item.charAt(item.charAt(0) == '-' && item.length() > 1 ? 1 : 0))
                        && !Tokens.isNumber(item))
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
        if (pairs.read(line, tokens)) {
            return;
        }
        String unnumbered = NUMBERING.matcher(text).replaceFirst("");
        if (unnumbered.length() < text.length() && pairs.read(line, Tokens.of(unnumbered))) {
            return;
        }
        if (LONE_NUMBER.matcher(text).matches()) {
            scatter.addNumber(line, tokens.value(0), text.contains("["));
            return;
        }
        scatter.flush();
        boolean read = readLists(line, tokens) || readDigits(line, tokens);
        if (!read && looksLikeABoard(source)) {
            findings.skip(line);
        }
    }

    /** Prose may hold a few figures, and a numbering just one; anything more might have been meant as a board. */
    private static boolean looksLikeABoard(String text) {
        if (WORD.matcher(NO_VALUE.matcher(text).replaceAll("")).find()) {
            return Tokens.of(text).count() >= SUSPICIOUS_IN_PROSE;
        }
        return text.chars().filter(Character::isDigit).count() >= SHORTEST_IN_PROSE - 1
                && !NUMBERING_ALONE.matcher(text).matches();
    }

    /** Reads each run of numbers with one and the same separator. */
    private boolean readLists(int line, Tokens tokens) {
        int shortest = tokens.hasLetters() ? SHORTEST_IN_PROSE : SHORTEST_IN_PROSE - 1;
        int before = findings.boards.size();
        for (int from = 0, to; from < tokens.count(); from = to - from >= shortest ? to : from + 1) {
            to = from + 1;
            while (to < tokens.count()
                    && tokens.isSeparator(to)
                    && tokens.mark(to).equals(tokens.mark(from + 1))) {
                to++;
            }
            if (to - from < shortest) {
                continue;
            }
            if (to < tokens.count()
                    && tokens.isSeparator(to)
                    && to + 1 < tokens.count()
                    && tokens.isSeparator(to + 1)
                    && !tokens.mark(to + 1).equals(tokens.mark(from + 1))) {
                throw new BadInputException("read.mixed", line);
            }
            if (!INDEX_ROW.matcher(tokens.gap(from)).matches()) {
                findings.boards.add(Found.list(line, Form.LIST, tokens.values(from, to)));
            }
        }
        return findings.boards.size() > before;
    }

    /** Takes each long number as a board for now: {@link Resolver} sorts out the totals. */
    private boolean readDigits(int line, Tokens tokens) {
        boolean bare = !tokens.hasLetters();
        int before = findings.boards.size();
        for (int i = 0; i < tokens.count(); i++) {
            String digits = tokens.numbers().get(i);
            if (digits.length() < SHORTEST_IN_PROSE || !Character.isDigit(digits.charAt(0))) {
                continue;
            }
            if (tokens.count() == 1 && tokens.gap(1).matches("[.):]\\s*")) {
                continue;
            }
            Found board = Found.list(
                    line, Form.DIGITS, digits.chars().map(digit -> digit - '0').toArray());
            boolean counted = TOTAL_WORD.matcher(tokens.gap(i + 1)).find()
                    || (TOTAL_WORD.matcher(tokens.gap(i)).find() && board.size < 2 * SHORTEST_IN_PROSE - 2);
            if (digits.length() > LONGEST_DIGIT_STRING) {
                findings.skip(line);
            } else if (bare
                    || (!counted && (board.isPermutation() || tokens.gap(i).matches("(?s).*[:=>)] *")))) {
                findings.boards.add(board);
            }
        }
        return findings.boards.size() > before;
    }
}
