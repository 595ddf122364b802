package it.ottoregine.notation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A line taken as a row of a grid.
 *
 * @param cells one char for each cell, a space for a blank one; empty if the line is no row
 * @param separator what stands between the cells; 0 if nothing does
 * @param heading 1 or −1 if the line only names the columns, upward or downward; otherwise 0
 * @param isPlain whether it could as well be a line drawn around or between the boards
 */
record GridLine(int line, String text, String cells, char separator, int heading, boolean isPlain) {
    /** The marks that mean a queen, the surest first. */
    static final String QUEENS = "♛QqRD1Xx";

    private static final int LONGEST_CELL = 5;
    /** A number of several digits, or a negative one, is a char from here on. */
    private static final char NUMBERS = 0xf000;

    private static final Pattern BOXES = Pattern.compile("[\\])] *[\\[(]");
    private static final Pattern OUTSIDE = Pattern.compile("^[ ,]*+[\\[({]++|[\\])}]++[ ,;]*+$");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,3}\\.?");
    private static final Pattern DRESSED = Pattern.compile("[^\\w♛]?_?([♛QRDX])(?:\\1{0,2}|\\d{1,3})_?[^\\w♛]?");

    private static final Pattern FRAME = Pattern.compile("[-+=|:\\[\\](){}, \"─-╿]*+");
    private static final Pattern UNIFORM = Pattern.compile("([^" + QUEENS + "])\\1*+");

    GridLine(int line, String text, String cells, char separator, int heading) {
        this(
                line,
                text,
                cells,
                separator,
                heading,
                FRAME.matcher(text).matches() || UNIFORM.matcher(cells).matches());
    }

    static GridLine of(int line, String text) {
        String inner = text.replace("\"", "");
        if (inner.indexOf(']') >= 0 || inner.indexOf(')') >= 0 || inner.indexOf('}') >= 0) {
            String boxed = BOXES.matcher(inner).replaceAll("|");
            String frame = boxed.equals(inner) ? "" : "|";
            inner = OUTSIDE.matcher(boxed).replaceAll(frame);
        }
        String bare = inner.strip();
        if (bare.length() > 2 && bare.startsWith("|") && bare.indexOf('|', 1) == bare.length() - 1) {
            inner = bare.substring(1, bare.length() - 1);
        }
        if (bare.contains(" ") && !bare.contains("\t")) {
            // Tabs that only indent the row separate no cells.
            inner = inner.replace('\t', ' ');
        }
        char separator = ' ';
        for (char mark : new char[] {',', ';', '\t', '|'}) {
            separator = inner.indexOf(mark) >= 0 ? mark : separator;
        }
        List<String> parts = cut(inner, separator);
        if (parts.size() == 1 && parts.get(0).length() > 1) {
            boolean compact = isCompact(parts.get(0));
            parts = List.of(parts.get(0).split(""));
            if (!compact) {
                return new GridLine(line, text, "", separator, heading(parts));
            }
            separator = 0;
        }
        StringBuilder cells = new StringBuilder();
        parts.forEach(part -> cells.append(cell(part)));
        return new GridLine(line, text, cells.indexOf("\0") < 0 ? cells.toString() : "", separator, heading(parts));
    }

    /** Tells whether a word could be a row with nothing between its cells. */
    static boolean isCompact(String word) {
        return word.chars().allMatch(c -> c != ' ' && (!Character.isLetter(c) || "QqRDXxOo".indexOf(c) >= 0))
                && word.chars().distinct().count() <= 4;
    }

    static boolean isNumber(int cell) {
        return (cell >= '0' && cell <= '9') || (cell >= NUMBERS && cell < NUMBERS + 2000);
    }

    /** Returns the place of a number or a letter in its sequence, or −1 if it is neither. */
    static int label(String part) {
        if (part.length() == 1 && part.charAt(0) < 128 && Character.isLetter(part.charAt(0))) {
            return 1000 + Character.toUpperCase(part.charAt(0));
        }
        boolean number = !part.isEmpty() && part.length() <= 3 && part.chars().allMatch(c -> c >= '0' && c <= '9');
        return number ? Integer.parseInt(part) : -1;
    }

    /** Returns the width that most of some rows have; the larger, on a tie. */
    static int commonWidth(List<GridLine> rows) {
        return rows.stream().collect(Collectors.groupingBy(GridLine::width, Collectors.counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .orElseThrow()
                .getKey();
    }

    /** Returns the rows of a whole board that was printed on this one line, or nothing if it is not one. */
    List<GridLine> folded() {
        int n = (int) Math.sqrt(width());
        long queens = cells.chars().filter(c -> QUEENS.indexOf(c) >= 0).count();
        return n * n != width() || n < Found.SMALLEST || queens < n || !isDrawn()
                ? List.of()
                : IntStream.range(0, n)
                        .mapToObj(i -> new GridLine(line, "", cells.substring(i * n, (i + 1) * n), ' ', 0))
                        .toList();
    }

    /** Tells whether it is made of a few marks, or of 0 and 1, unlike a list of columns. */
    boolean isDrawn() {
        return isNumeric()
                ? cells.chars().allMatch(c -> c <= '1')
                : cells.chars().distinct().count() <= 4;
    }

    int width() {
        return cells.length();
    }

    boolean isNumeric() {
        return !cells.isEmpty() && cells.chars().allMatch(GridLine::isNumber);
    }

    /** Returns the same row on another line. */
    GridLine at(int other) {
        return new GridLine(other, text, cells, separator, heading, isPlain);
    }

    boolean hasQueen() {
        return cells.chars().anyMatch(c -> QUEENS.indexOf(c) >= 0);
    }

    /** Cuts a line at a separator. A frame, and a spreadsheet's empty columns beside full cells, are no cells. */
    private static List<String> cut(String text, char separator) {
        List<String> parts = new ArrayList<>();
        for (int from = 0, to; from <= text.length(); from = to + 1) {
            to = text.indexOf(separator, from);
            to = to < 0 ? text.length() : to;
            String part = text.substring(from, to).strip();
            if (!part.isEmpty() || (separator != ' ' && (separator != '|' || (from > 0 && to < text.length())))) {
                parts.add(part);
            }
        }
        List<String> full = parts.stream().filter(part -> !part.isEmpty()).toList();
        boolean solid = separator != '|'
                && (full.size() > 2 || (full.size() == 1 && full.get(0).length() >= Found.SMALLEST))
                && Collections.indexOfSubList(parts, full) >= 0;
        return solid ? full : parts;
    }

    /** Returns the mark that a cell holds, a space if it is blank, or 0 if it is no cell. */
    private static char cell(String part) {
        if (part.length() <= 1) {
            return part.isEmpty() ? ' ' : part.charAt(0);
        }
        if (NUMBER.matcher(part).matches()) {
            int value = Integer.parseInt(part.replace(".", ""));
            return (char) (value >= 0 && value <= 9 ? '0' + value : NUMBERS + 1000 + value);
        }
        var dressed = DRESSED.matcher(part);
        if (dressed.matches()) {
            return dressed.group(1).charAt(0);
        }
        return part.length() <= LONGEST_CELL && part.chars().noneMatch(c -> Character.isLetterOrDigit(c) || c == '♛')
                ? part.charAt(0)
                : 0;
    }

    private static int heading(List<String> parts) {
        int[] labels = parts.stream()
                .filter(part -> !part.isEmpty())
                .mapToInt(GridLine::label)
                .dropWhile(label -> label < 0)
                .toArray();
        int step = labels.length < 3 ? 0 : labels[1] - labels[0];
        return Math.abs(step) == 1
                        && IntStream.range(0, labels.length)
                                .allMatch(i -> labels[i] >= 0 && labels[i] == labels[0] + i * step)
                ? step
                : 0;
    }
}
