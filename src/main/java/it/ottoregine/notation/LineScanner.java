package it.ottoregine.notation;

import it.ottoregine.text.BadInputException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides what each line holds, and hands it to the reader for that form. */
final class LineScanner {
    /** In characters. The largest board, in the wordiest form, is shorter; anything longer is refused at once. */
    private static final int LONGEST_BOARD = 30 * Reading.MAX_SIZE;

    private static final Pattern FRAME = Pattern.compile("[-=_+|: \\t\\u2500-\\u257f]*+");
    private static final Pattern FRAME_SIGN =
            Pattern.compile("[\\u2500-\\u257f]|[-=]{2}[+|]|[+|] ?:?[-=]{2}|\\+-\\+-\\+");
    private static final Pattern BOXED_CELLS =
            Pattern.compile("\\[[^\\[\\]]{0,3}] ?\\[[^\\[\\]]{0,3}] ?\\[[^\\[\\]]{0,3}]");
    private static final Pattern GROUP = Pattern.compile("[\\[({<]([^\\[\\](){}<>]*+)[\\])}>]");
    private static final Pattern BOARD_END = Pattern.compile("[\\])}]");
    private static final Pattern TITLE_THEN_ROW = Pattern.compile("[^:]{0,60}\\p{L}{3}[^:]{0,20}:(.+)");

    private static final int MOST_REMEMBERED = 500;

    /** A long list of grids repeats the same few lines, so each is parsed once. */
    private final Map<String, List<GridRow>> parsed = new HashMap<>();

    private final Findings findings;
    private final Scatter scatter;
    private final NumberReader numbers;
    private final GridReader grids;

    LineScanner(Findings findings) {
        this.findings = findings;
        scatter = new Scatter(findings);
        numbers = new NumberReader(findings, scatter);
        grids = new GridReader(findings, row -> numbers.read(row.line(), row.source()));
    }

    void scan(int line, String text) {
        if (text.length() > LONGEST_BOARD
                && Arrays.stream(text.split("]", -1)).anyMatch(part -> part.length() > LONGEST_BOARD)) {
            throw new BadInputException("read.too-large", line, Reading.MAX_SIZE);
        }
        Optional<int[]> list = PlainList.read(text);
        if (list.isPresent()) {
            finish();
            findings.boards.add(Found.list(line, Form.LIST, list.get()));
        } else if (text.isBlank()) {
            grids.blankLine();
            scatter.flush();
        } else if (text.stripLeading().startsWith("```") || text.stripLeading().startsWith("~~~")) {
            finish();
            scan(line, text.replaceAll("[`~]{3,}\\w*", ""));
        } else if (!isFrame(text)
                && !readGroups(line, text)
                && !readRows(line, unboxed(text))
                && !readTitledRow(line, text)) {
            grids.flush();
            readBoard(line, text);
        }
    }

    void finish() {
        grids.flush();
        scatter.flush();
    }

    private static boolean isFrame(String text) {
        return FRAME.matcher(text).matches() && FRAME_SIGN.matcher(text).find();
    }

    /** Turns {@code [ ][Q][ ]} into {@code | |Q| |}. */
    private static String unboxed(String text) {
        return hasBoxedCells(text) ? text.replaceAll("] ?\\[|[\\[\\]]", "|") : text;
    }

    private static boolean hasBoxedCells(String text) {
        Matcher cells = BOXED_CELLS.matcher(text);
        return text.indexOf('[') >= 0
                && cells.find()
                && !cells.group().contains(",")
                && !cells.group().matches(".*\\d\\D\\d.*");
    }

    private boolean readRows(int line, String text) {
        if (parsed.size() > MOST_REMEMBERED) {
            parsed.clear();
        }
        List<GridRow> rows = parsed.computeIfAbsent(text, unseen -> RowParser.rowsIn(line, unseen));
        if (!rows.isEmpty()) {
            scatter.flush();
            rows.forEach(row -> grids.add(row.at(line)));
        }
        return !rows.isEmpty();
    }

    /** Reads "Soluzione 1: . Q . .", where a grid begins on its title's line. */
    private boolean readTitledRow(int line, String text) {
        Matcher titled = TITLE_THEN_ROW.matcher(text);
        if (!titled.matches()
                || RowParser.rowsIn(line, titled.group(1)).stream()
                        .noneMatch(row -> !row.isNumeric() && row.hasKnownQueen())) {
            return false;
        }
        grids.flush();
        return readRows(line, titled.group(1));
    }

    private void readBoard(int line, String text) {
        List<Found> positions = Fen.read(line, text);
        if (!positions.isEmpty()) {
            scatter.flush();
            findings.boards.addAll(positions);
        } else if (!scatter.readSquares(line, text)) {
            numbers.read(line, text);
        }
    }

    /** Reads the innermost brackets that hold a list or a row. Pairs are left for {@link PairReader}. */
    private boolean readGroups(int line, String text) {
        if (hasBoxedCells(text)) {
            return false;
        }
        boolean found = false;
        int from = 0;
        Matcher group = GROUP.matcher(text);
        while (group.find()) {
            if (found && BOARD_END.matcher(text).region(from, group.start()).find()) {
                grids.flush();
            }
            from = group.end();
            String inside = group.group(1);
            if (PairReader.isPair(inside)) {
                continue;
            }
            if (inside.length() > 2 && readRows(line, inside)) {
                found = true;
            } else if (NumberReader.isListLike(line, inside) || Scatter.countSquares(inside) > 2) {
                grids.flush();
                scatter.flush();
                readBoard(line, inside);
                scatter.flush();
                found = true;
            }
        }
        if (found && BOARD_END.matcher(text).region(from, text.length()).find()) {
            grids.flush();
        }
        return found;
    }
}
