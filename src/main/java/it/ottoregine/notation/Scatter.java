package it.ottoregine.notation;

import it.ottoregine.board.Square;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gathers queens that are given one by one, as squares, pairs or lone numbers, often one to a line. */
final class Scatter {
    private static final int FEWEST_IN_PROSE = 3;
    private static final int FEWEST_LONE_NUMBERS = 4;
    /** From here on, a lone number might be a string of digits that was cut short. */
    private static final int SMALLEST_LIKE_DIGITS = 100;
    /** D and Q name the piece, in Italian and in English; a column has two letters only from AA on. */
    private static final Pattern SQUARE = Pattern.compile("(?i)(?<!\\p{L})[DQ]?(A[A-Z]|[A-Z])([1-9]\\d?)(?!\\d)");

    private static final Pattern NOT_A_SQUARE = Pattern.compile("(?i)\\b\\d{1,6}x\\d{1,6}\\b|\\b[a-z]\\d{1,2} *[:=]");
    private static final Pattern NOT_A_WORD = Pattern.compile("\\P{L}++");

    private final Findings findings;
    private final List<int[]> queens = new ArrayList<>();
    private Form form = Form.PAIRS;
    private String wording = "";
    private int firstLine;
    private int lastLine;
    private boolean certain;

    Scatter(Findings findings) {
        this.findings = findings;
    }

    static long countSquares(String text) {
        return SQUARE.matcher(text).results().count();
    }

    /** Reads the chess squares of a line, unless it holds more numbers than squares. */
    boolean readSquares(int line, String source) {
        String text = NOT_A_SQUARE.matcher(source).replaceAll(" ");
        List<MatchResult> squares = SQUARE.matcher(text).results().toList();
        String rest = SQUARE.matcher(text).replaceAll(" ");
        if (squares.isEmpty() || (squares.size() < FEWEST_IN_PROSE && rest.matches("(?s)\\D*+\\d++\\D++\\d.*"))) {
            return false;
        }
        boolean wordless = !Tokens.hasLetter(rest);
        for (MatchResult name : squares) {
            Square square = Square.parse(name.group(1) + name.group(2));
            add(line, Form.SQUARES, rest, wordless, new int[] {square.row(), square.column()});
        }
        endLine(
                squares.size(),
                text,
                text.substring(squares.get(squares.size() - 1).end()));
        return true;
    }

    /** Adds a number that stands alone on its line: a cell of a list printed downward, a numbering or a total. */
    void addNumber(int line, int value, boolean bracketed) {
        add(line, Form.LIST, "", bracketed && value <= 1 && value >= 0, new int[] {value});
    }

    /** Adds a queen. Lines go together only while they are worded alike. */
    void add(int line, Form kind, String text, boolean surelyQueens, int[] queen) {
        String words = line == lastLine ? wording : NOT_A_WORD.matcher(text).replaceAll("");
        if (kind != form || !wording.endsWith(words) || (line != lastLine && startsAgain(queen))) {
            flush();
        }
        if (queens.isEmpty()) {
            firstLine = line;
            certain = surelyQueens;
        }
        form = kind;
        wording = words;
        lastLine = line;
        queens.add(queen);
    }

    /** Ends the board with the line, if the line was a whole one or closed an outer bracket. */
    void endLine(int count, String text, String tail) {
        boolean goesOn = tail.strip().equals(",")
                && (text.startsWith(" ") || text.startsWith("["))
                && !text.strip().equals(tail.strip());
        if ((count >= FEWEST_IN_PROSE && !goesOn) || (count > 0 && tail.contains("]"))) {
            flush();
        }
    }

    void flush() {
        int[] values = queens.stream().flatMapToInt(Arrays::stream).toArray();
        if (form == Form.LIST && !queens.isEmpty()) {
            Found list = Found.list(firstLine, form, values);
            boolean fits = list.max() <= list.size && list.max() >= list.size - 1;
            if ((certain && findings.boards.isEmpty() && list.size == 1)
                    || (fits && list.size >= FEWEST_LONE_NUMBERS)) {
                findings.boards.add(list.size == 1 ? Found.list(firstLine, Form.DIGITS, values) : list);
            } else if (list.size >= FEWEST_LONE_NUMBERS || list.max() >= SMALLEST_LIKE_DIGITS) {
                findings.skip(firstLine);
            }
        } else if (queens.size() >= FEWEST_IN_PROSE || (certain && !queens.isEmpty())) {
            findings.boards.add(new Found(firstLine, form, 0, values));
        } else if (!queens.isEmpty() && wording.isEmpty()) {
            findings.skip(firstLine);
        }
        queens.clear();
    }

    /** Tells whether rows or columns, which have been counting up, go back to where they began. */
    private boolean startsAgain(int[] queen) {
        int count = queens.size();
        return form != Form.LIST
                && count > FEWEST_IN_PROSE
                && IntStream.range(0, 2)
                        .anyMatch(axis -> queen[axis] == queens.get(0)[axis]
                                && queens.get(count - 1)[axis] == queen[axis] + count - 1
                                && queens.get(1)[axis] == queen[axis] + 1);
    }
}
