package it.ottoregine.notation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gathers the lines that could be rows of a grid into blocks, for {@link Block} to cut into boards. */
final class Grids {
    /** Grids with nothing between them are cut off at this many rows, to keep memory small. */
    private static final int LONG_BLOCK = 12_000;

    private static final Pattern TRUTH = Pattern.compile("(?i)\\b(?:(true|vero)|false|falso|none|null)\\b");
    private static final Pattern ROW_NAME = Pattern.compile("(?i)^ *(?:riga|row) *(?=\\d)");
    private static final Pattern WORD = Pattern.compile(
            "(?<!\\p{L})(?![QqRDXxOoÛ]++(?!\\p{L})|(?i)abc|(?i)hgf)\\p{L}{2,}+|\\b[nN] ?=|.(?== ?[\\[{]{2})");
    /** A numbering, a total, the name of one square; a date, a time. */
    private static final Pattern NO_ROW =
            Pattern.compile(" *(?:#?\\d+[).:-]|\\d{1,2}|[DQ♛]?[A-Za-z][1-9]\\d?[,;]?)|.{0,40}\\d\\d[/:]\\d\\d.*");

    private static final Pattern PROMPT_END = Pattern.compile("[^:=?>\\[]{0,12}+(?:[:=?>] ?|(?=\\[))|\t");
    /** Where an inner list ends and another begins; the cells of [ ][Q][ ] are too short to be lists. */
    private static final Pattern NEXT_LIST = Pattern.compile("(?<=[^\\[({]{4}[\\])}])[\\])}]*+[ ,;]*+(?=[\\[({])");

    /** A spreadsheet's row of 0 and 1 with one cell that is neither, which stays in its grid to be named there. */
    private static final Pattern JUNK_IN_TABLE = Pattern.compile(
            "^((?:[01][;,\t])*+)[^;,\t\\[({\"]*[^\\d;,\t\\])}\"][^;,\t]*((?:[;,\t][01])*+)$(?<=[;,\t].{1,12})");

    private static final Pattern INITIAL =
            Pattern.compile("(?i)iniziale|initial\\b|di partenza|starting (?:board|state|pos)");
    private static final Style START = new Style(Notation.GRID, Style.Voice.ATTEMPT, "", true);
    private static final Pattern NEXT_WORD = Pattern.compile("[\\[\\](){}\",;/ ]++");

    private final ZippedList found = new ZippedList();
    private final List<GridLine> rows = new ArrayList<>();
    /** Thousands of grids are made of the same few rows, each of which is cut up once. */
    private final Map<String, GridLine> seen = new HashMap<>();

    private final Set<String> notes;
    /** How many of the rows came before a blank line, and are waiting for the rest of their grid. */
    private int waiting;

    private boolean amongLists;
    /** Whether the last title announced the board that the program starts from. */
    private boolean initial;

    Grids(Set<String> notes) {
        this.notes = notes;
    }

    void read(Line line) {
        String text = line.text();
        if (text.isBlank()) {
            pause();
            return;
        }
        if (line.count() >= Found.SMALLEST
                && !line.hasLetters()
                && Found.isPermutation(line.count(), line::value)
                && IntStream.range(1, line.count()).anyMatch(i -> Math.abs(line.value(i) - line.value(i - 1)) > 1)) {
            amongLists = true;
            end();
            amongLists = true;
            return;
        }
        if (line.count() > 0
                && (line.count() == 1 || text.contains(":") || text.contains("/"))
                && NO_ROW.matcher(text).matches()) {
            end();
            return;
        }
        if (line.count() > 2 && text.length() < LONG_BLOCK / 100 && text.indexOf(' ') < 0) {
            text = JUNK_IN_TABLE.matcher(text).replaceFirst("$1?$2");
        }
        if (line.hasLetters() || text.contains("None") || text.contains("null")) {
            text = withoutWords(text);
        }
        for (String list : (text.contains("[") || text.contains("(") || text.contains("{"))
                ? NEXT_LIST.split(text)
                : new String[] {text}) {
            add(line, list);
        }
        if (text.contains("]]")) {
            end();
        }
    }

    List<Found> finish() {
        end();
        return found;
    }

    /** Returns what follows a title or a prompt, which also ends the grid before it. */
    private String withoutWords(String line) {
        String text = TRUTH.matcher(ROW_NAME.matcher(line).replaceFirst(""))
                .replaceAll(word -> word.group(1) == null ? "0" : "1");
        text = text.contains("]]") ? text.substring(0, text.lastIndexOf("]]") + 2) : text;
        int end = 0;
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            end = word.end();
        }
        if (end == 0) {
            return text;
        }
        end();
        initial = INITIAL.matcher(text).find();
        Matcher prompt = PROMPT_END.matcher(text).region(end, text.length());
        return prompt.lookingAt() ? text.substring(prompt.end()) : "";
    }

    private void add(Line line, String text) {
        if (text.isBlank()) {
            return;
        }
        GridLine known = seen.get(text);
        if (known == null) {
            parse(line, text);
        } else {
            rows.add(known.at(line.first()));
        }
        if (rows.size() > LONG_BLOCK) {
            int used = Block.readSome(rows, notes, found::add);
            rows.subList(0, used).clear();
            waiting = 0;
        }
    }

    /** Adds a row, or the several of {@code ".Q..", "...Q", "Q...", "..Q."}. */
    private void parse(Line line, String text) {
        List<String> words =
                NEXT_WORD.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
        int side = words.isEmpty() ? 0 : words.get(0).length();
        boolean several = side >= Found.SMALLEST
                && words.size() > 1
                && words.stream()
                        .allMatch(word -> word.length() == side
                                && GridLine.isCompact(word)
                                && word.chars().noneMatch(c -> c >= '2' && c <= '9'))
                && (text.contains("\"")
                        || text.contains(",")
                        || (words.size() == side && !text.strip().contains("  ")));
        for (String row : several ? words : List.of(text)) {
            rows.add(GridLine.of(line.first(), row));
        }
        if (!several && seen.size() < LONG_BLOCK && text.length() < LONG_BLOCK / 100) {
            seen.put(text, rows.get(rows.size() - 1));
        }
    }

    /** Ends the block at a blank line, unless its grid still lacks rows: some programs print one after each. */
    private void pause() {
        releaseWaiting();
        waiting = rows.size();
        if (rows.size() > LONG_BLOCK / 100 || Block.missingRows(rows) <= 0) {
            end();
        }
    }

    /** Rows that were waiting stand alone after all, if those that followed make too many. */
    private void releaseWaiting() {
        if (waiting > 0 && waiting < rows.size() && Block.missingRows(rows) < 0) {
            read(rows.subList(0, waiting));
        }
    }

    private void end() {
        releaseWaiting();
        read(rows);
        amongLists = false;
    }

    private void read(List<GridLine> block) {
        if (!block.isEmpty()) {
            for (Found grid : new Block(block, notes, !amongLists).boards()) {
                found.add(
                        initial
                                ? new Found(
                                        START, grid.line(), grid.lastLine(), grid.side(), grid.values(), grid.flaw())
                                : grid);
                initial = false;
            }
            block.clear();
        }
        waiting = 0;
    }
}
