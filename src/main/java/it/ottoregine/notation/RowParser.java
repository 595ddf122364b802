package it.ottoregine.notation;

import static it.ottoregine.notation.GridRow.NO_LABEL;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts a line of text into the cells of a grid, if it looks like a row of one. */
final class RowParser {
    /** A grid with rows this long could not fit in the largest text. */
    private static final int LONGEST_LINE = 100_000;

    private static final int LONGEST_CELL = 5;
    private static final int LETTER_LABELS = 1000;
    private static final char OTHER_NUMBER = '9';
    private static final Pattern ROW_NAME =
            Pattern.compile("(?i)^\\s*(?:(?:riga|row) *(\\d{1,6})[:.)]?|(\\d{1,6})(?::|\\)))");
    private static final Pattern ONE_SQUARE = Pattern.compile("\\s*+[DQ♛]?[A-Za-z][1-9]\\d?[,;]?\\s*+");
    private static final Pattern TRUTH = Pattern.compile("(?i)\\b(?:(true|vero)|false|falso)\\b");
    private static final Pattern COMPACT_WORDS = Pattern.compile("[\\s\"']*+[^\\s,;/\"']{3,}+[\\s,;/\"']");
    private static final Pattern ROW_BREAK = Pattern.compile("[\\s,;/\"']++");

    private RowParser() {}

    /** Returns the rows in a text: none, one, or the several of {@code ".Q..", "...Q", "Q...", "..Q."}. */
    static List<GridRow> rowsIn(int line, String source) {
        if (source.length() > LONGEST_LINE || ONE_SQUARE.matcher(source).matches()) {
            return List.of();
        }
        // Every one of those words has an e or an s, and looking for that first is much quicker.
        boolean hasWords = source.chars().anyMatch(c -> "eEsS".indexOf(c) >= 0);
        String text = hasWords ? TRUTH.matcher(source).replaceAll(word -> word.group(1) == null ? "0" : "1") : source;
        if (holdsSeveral(text)) {
            return words(text).stream()
                    .map(word -> new GridRow(line, word, word, NO_LABEL, NO_LABEL, 0))
                    .toList();
        }
        return parse(line, source, ROW_NAME.matcher(text).replaceFirst("$1$2 ")).stream()
                .toList();
    }

    private static boolean holdsSeveral(String text) {
        if (!COMPACT_WORDS.matcher(text).lookingAt()) {
            return false;
        }
        List<String> words = words(text);
        int side = words.size();
        return side > 2
                && words.stream().allMatch(word -> word.length() == side && isCompactRow(word))
                && words.stream()
                                .filter(word -> word.chars().distinct().count() > 1)
                                .count()
                        > 1;
    }

    private static List<String> words(String text) {
        return ROW_BREAK.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }

    private static Optional<GridRow> parse(int line, String source, String text) {
        List<String> parts = split(text);
        StringBuilder cells = new StringBuilder();
        for (String part : parts) {
            char cell = cell(part);
            if (cell == 0) {
                return GridRow.isPicture(text)
                        ? Optional.of(new GridRow(line, source, text, label(parts.get(0)), NO_LABEL, 0))
                        : Optional.empty();
            }
            cells.append(cell);
        }
        if (parts.isEmpty()) {
            return Optional.empty();
        }
        GridRow row = new GridRow(
                line,
                source,
                cells.toString(),
                label(parts.get(0)),
                label(parts.get(parts.size() - 1)),
                heading(parts));
        return row.heading() != 0 || isPlausible(row) ? Optional.of(row) : Optional.empty();
    }

    /** Cuts a line at its frame, its spreadsheet separators or its spaces; a row with no cuts falls into its chars. */
    private static List<String> split(String text) {
        char separator = "|\t;,"
                .chars()
                .mapToObj(c -> (char) c)
                .filter(c -> text.indexOf(c) >= 0)
                .findFirst()
                .orElse(' ');
        List<String> parts = cut(text, separator);
        if (separator == '|') {
            parts = parts.subList(
                    parts.get(0).isEmpty() ? 1 : 0,
                    parts.size() - (parts.get(parts.size() - 1).isEmpty() ? 1 : 0));
        }
        List<String> inner = parts.stream()
                .filter(part -> !part.isEmpty() && label(part) == NO_LABEL)
                .toList();
        if (parts.size() > 3
                || inner.size() != 1
                || inner.get(0).length() < 2
                || inner.get(0).equals("-1")) {
            return parts;
        }
        String row = inner.get(0);
        List<String> expanded = new ArrayList<>();
        for (String part : parts) {
            if (part.equals(row)) {
                expanded.addAll(cellsOf(row));
            } else if (!part.isEmpty()) {
                expanded.add(part);
            }
        }
        return expanded;
    }

    /** Cuts up a row that stood whole between its labels or inside its frame. */
    private static List<String> cellsOf(String row) {
        if (row.contains(" ")) {
            return cut(row, ' ');
        }
        boolean compact = isCompactRow(row) || row.startsWith("abc") || row.startsWith("ABC");
        return compact ? List.of(row.split("")) : List.of(row);
    }

    private static List<String> cut(String text, char separator) {
        List<String> parts = new ArrayList<>();
        for (int from = 0, to; from <= text.length(); from = to + 1) {
            to = text.indexOf(separator, from);
            to = to < 0 ? text.length() : to;
            String part = text.substring(from, to)
                    .replace('"', ' ')
                    .replace('\'', ' ')
                    .strip();
            if (separator != ' ' || !part.isEmpty()) {
                parts.add(part);
            }
        }
        return parts;
    }

    /** Returns the mark that a cell holds, a space if it is blank, or 0 if it is no cell. */
    private static char cell(String part) {
        if (part.length() <= 1) {
            return part.isEmpty() ? ' ' : part.charAt(0);
        }
        if (label(part) != NO_LABEL) {
            return OTHER_NUMBER;
        }
        if (part.matches("[01]\\.0?")) {
            return part.charAt(0);
        }
        String core = part.replaceAll("^_+(?=[^_])|(?<=[^_])_+$|(?<=^[Q♛])\\d++", "");
        boolean plain = core.chars().distinct().count() == 1
                && (core.length() == 1 || !Character.isLetterOrDigit(core.charAt(0)));
        return plain && part.length() <= LONGEST_CELL ? core.charAt(0) : 0;
    }

    private static boolean isCompactRow(String word) {
        return word.chars().distinct().count() <= 4
                && word.chars()
                        .allMatch(c -> !Character.isLetterOrDigit(c)
                                || GridRow.KNOWN_QUEENS.indexOf(c) >= 0
                                || "0Oo".indexOf(c) >= 0);
    }

    private static int label(String part) {
        if (part.length() == 1 && part.charAt(0) < 128 && Character.isLetter(part.charAt(0))) {
            return LETTER_LABELS + Character.toUpperCase(part.charAt(0));
        }
        boolean number = !part.isEmpty() && part.length() <= 3 && part.chars().allMatch(c -> c >= '0' && c <= '9');
        return number && (part.length() == 1 || part.charAt(0) != '0') ? Integer.parseInt(part) : NO_LABEL;
    }

    private static int heading(List<String> parts) {
        int[] labels = parts.stream()
                .filter(part -> !part.isEmpty())
                .mapToInt(RowParser::label)
                .toArray();
        if (labels.length < 3 || Math.abs(labels[1] - labels[0]) != 1) {
            return 0;
        }
        int direction = labels[1] - labels[0];
        return IntStream.range(0, labels.length).allMatch(i -> labels[i] == labels[0] + i * direction) ? direction : 0;
    }

    /** Sets a row of a grid apart from a list of columns and from a few words. */
    private static boolean isPlausible(GridRow row) {
        String cells = row.cells();
        String marks = cells.strip();
        if (row.isNumeric()) {
            String inner = marks.length() < 3 ? "" : marks.substring(1, marks.length() - 1);
            boolean sparse = marks.length() > 2
                    && inner.chars().filter(c -> c != '0').count() <= 1
                    && marks.chars().filter(c -> c == '0').count() > 1;
            boolean onesAndBlanks = cells.length() > 2 && marks.chars().allMatch(c -> c == '1' || c == ' ');
            return sparse
                    || onesAndBlanks
                    || (marks.length() > 2 && inner.chars().allMatch(c -> c == '0' || c == '1'));
        }
        return cells.chars().distinct().count() <= 6
                && cells.chars().filter(Character::isDigit).distinct().count() <= 3
                && cells.chars().filter(c -> c >= '2' && c <= '9').count() <= 2
                && (cells.length() > 1 || row.hasKnownQueen());
    }
}
