package it.ottoregine.notation;

import it.ottoregine.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Gathers consecutive rows into a block, and cuts the block into square grids. */
final class GridReader {
    /** Grids with nothing between them are cut off at this many rows, to keep memory small. */
    private static final int LONG_BLOCK = 4096;

    private static final int SMALLEST_UNMARKED = 4;

    private final Findings findings;
    private final Consumer<GridRow> asNumbers;
    private final List<GridRow> block = new ArrayList<>();

    /** Rows of numbers that make no grid after all are handed to {@code asNumbers}. */
    GridReader(Findings findings, Consumer<GridRow> asNumbers) {
        this.findings = findings;
        this.asNumbers = asNumbers;
    }

    void add(GridRow row) {
        block.add(row);
        int side = row.width();
        if (block.size() == LONG_BLOCK / side * side
                && side < LONG_BLOCK
                && !isLabelled(block, GridRow::first)
                && block.stream().allMatch(other -> hasContent(other) && other.width() == side)) {
            flush();
        }
    }

    /** Ends the block, unless its grid still lacks rows: some programs print a blank line after each. */
    void blankLine() {
        if (!block.isEmpty()) {
            GridRow last = block.get(block.size() - 1);
            int labels = (isLabelled(block, GridRow::first) ? 1 : 0) + (isLabelled(block, GridRow::last) ? 1 : 0);
            if (!hasContent(last)
                    || GridRow.isPicture(last.source())
                    || block.size() >= last.cells().strip().length() - labels) {
                flush();
            }
        }
    }

    void flush() {
        List<GridRow> all = List.copyOf(block);
        block.clear();

        List<GridRow> rows =
                withoutRules(all.stream().filter(row -> row.heading() == 0).toList());
        boolean mirrored = all.stream().anyMatch(row -> row.heading() < 0 && !row.isNumeric());
        int side = rows.isEmpty() ? 0 : read(rows, mirrored);
        for (GridRow row : all) {
            boolean namesColumns =
                    row.heading() != 0 && row.cells().replace(" ", "").length() == side;
            if (row.isNumeric() && (side == 0 || (row.heading() != 0 && !namesColumns))) {
                asNumbers.accept(row);
            }
        }
    }

    private static boolean hasContent(GridRow row) {
        return row.heading() == 0 && !row.isUniform();
    }

    /** Drops the lines drawn around or between boards. They look like empty rows, so a square result decides. */
    private static List<GridRow> withoutRules(List<GridRow> rows) {
        List<GridRow> marked = rows.stream()
                .filter(row -> !row.isUniform() || row.isNumeric() || GridRow.isPicture(row.source()))
                .toList();
        if (marked.isEmpty()) {
            return rows;
        }
        String sample = marked.get(0).cells();
        if (marked.size() % Math.max(1, commonWidth(trimmed(marked))) == 0) {
            return marked;
        }
        return rows.stream()
                .filter(row -> !row.isUniform()
                        || row.isNumeric()
                        || (sample.indexOf(row.cells().charAt(0)) >= 0 && row.width() == sample.length())
                        || (row.hasKnownQueen() && GridRow.isPicture(row.source())))
                .toList();
    }

    /** Reads the grids of a block and returns their side, or 0 if the block holds none. */
    private int read(List<GridRow> labelled, boolean mirrored) {
        boolean left = isLabelled(labelled, GridRow::first);
        boolean right = isLabelled(labelled, GridRow::last);
        int direction = left
                ? labelled.get(1).first() - labelled.get(0).first()
                : right ? labelled.get(1).last() - labelled.get(0).last() : 0;
        List<GridRow> rows = trimmed(
                labelled.stream().map(row -> row.withoutLabels(left, right)).toList());
        int side = commonWidth(rows);
        boolean even = rows.stream().allMatch(row -> row.width() == side);
        boolean numeric =
                rows.stream().allMatch(row -> row.isNumeric() || row.cells().isBlank());
        boolean oneEach = numeric && rows.stream().allMatch(GridRow::hasOneNonZero);
        boolean binary =
                numeric && rows.stream().allMatch(row -> row.cells().chars().allMatch(c -> c <= '1'));
        boolean marked = numeric ? oneEach && rows.size() > 2 : rows.stream().anyMatch(GridRow::hasKnownQueen);
        if (side > 1
                && even
                && rows.size() % side == 0
                && (numeric ? binary || oneEach : marked || side >= SMALLEST_UNMARKED)) {
            for (int from = 0; from < rows.size(); from += side) {
                Grid.read(rows.subList(from, from + side), direction, mirrored, findings);
            }
            return side;
        }
        if (marked && !numeric && rows.stream().allMatch(row -> GridRow.isPicture(row.source()))) {
            Grid.readPicture(labelled, direction, findings);
            return rows.size();
        }
        int flat = (int) Math.sqrt(side);
        if (rows.size() == 1
                && flat * flat == side
                && flat >= SMALLEST_UNMARKED
                && (numeric ? binary && !rows.get(0).isUniform() : marked)) {
            GridRow whole = rows.get(0);
            return read(
                    IntStream.range(0, flat)
                            .mapToObj(i -> whole.withCells(whole.cells().substring(i * flat, (i + 1) * flat)))
                            .toList(),
                    mirrored);
        }
        boolean looksLikeOne = numeric
                ? marked
                : side > 2
                        && rows.stream().filter(GridReader::hasContent).count() >= (marked ? 1 : SMALLEST_UNMARKED - 1);
        if (looksLikeOne) {
            throw misshapen(rows, side);
        }
        return 0;
    }

    private static BadInputException misshapen(List<GridRow> rows, int side) {
        return rows.stream()
                .filter(row -> row.width() != side)
                .findFirst()
                .map(row -> new BadInputException("read.ragged", row.line(), row.width(), side))
                .orElseGet(() ->
                        new BadInputException("read.not-square", rows.get(0).line(), rows.size(), side));
    }

    private static boolean isLabelled(List<GridRow> rows, ToIntFunction<GridRow> label) {
        if (rows.size() < 3) {
            return false;
        }
        int step = label.applyAsInt(rows.get(1)) - label.applyAsInt(rows.get(0));
        return Math.abs(step) == 1 && label.applyAsInt(rows.get(2)) - label.applyAsInt(rows.get(1)) == step;
    }

    private static int commonWidth(List<GridRow> rows) {
        return Tally.commonest(rows.stream().map(GridRow::width)).orElseThrow();
    }

    /** Removes a spreadsheet's empty columns beside the board, and restores the blank cells cut from the rows' ends. */
    private static List<GridRow> trimmed(List<GridRow> rows) {
        int from = rows.stream()
                .mapToInt(row -> row.cells().isBlank()
                        ? Integer.MAX_VALUE
                        : row.width() - row.cells().stripLeading().length())
                .min()
                .orElse(0);
        int to = rows.stream()
                .mapToInt(row -> row.cells().stripTrailing().length())
                .max()
                .orElse(0);
        boolean square = rows.stream().allMatch(row -> row.width() == rows.size());
        boolean blankIsEmpty =
                rows.stream().allMatch(row -> row.cells().replace(" ", "").length() <= 2)
                        && rows.stream().anyMatch(row -> row.cells().contains(" "));
        if (square || from >= to || (blankIsEmpty && rows.size() % (to - from) != 0)) {
            return rows;
        }
        return rows.stream()
                .map(row -> {
                    String cells = blankIsEmpty ? row.cells() + " ".repeat(Math.max(0, to - row.width())) : row.cells();
                    return row.withCells(cells.substring(Math.min(from, cells.length()), Math.min(to, cells.length())));
                })
                .toList();
    }
}
