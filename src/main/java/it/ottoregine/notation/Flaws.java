package it.ottoregine.notation;

import static it.ottoregine.text.Texts.text;

import java.util.List;
import java.util.Optional;

/** Says why some rows that were meant as a grid are none. */
final class Flaws {
    private Flaws() {}

    /** Returns a flaw of all the rows together. */
    static Found of(List<GridLine> rows, String key, Object... arguments) {
        return at(rows.get(0), rows, key, arguments);
    }

    /** Returns a flaw that one of the rows is to blame for. */
    static Found at(GridLine culprit, List<GridLine> rows, String key, Object... arguments) {
        String flaw = text("read.at", culprit.line(), text(key, arguments));
        return new Found(
                Style.plain(Notation.GRID),
                rows.get(0).line(),
                rows.get(rows.size() - 1).line(),
                0,
                new int[0],
                flaw);
    }

    /** Returns what is wrong with the shape of some rows, or nothing if they do not look like a grid at all. */
    static Optional<Found> shapeOf(List<GridLine> rows) {
        boolean lettered = rows.stream()
                .anyMatch(row -> row.cells().contains("Q") || row.cells().contains("♛"));
        int fewest = lettered ? 1 : rows.stream().anyMatch(GridLine::hasQueen) ? 2 : 3;
        long marked = rows.stream()
                .filter(row -> row.width() > 2 && !row.isPlain() && row.isDrawn())
                .count();
        if (marked < fewest || rows.stream().anyMatch(row -> row.isNumeric() && !row.isDrawn())) {
            return Optional.empty();
        }
        int width = GridLine.commonWidth(rows);
        for (GridLine row : rows) {
            if (row.width() != width && row.width() > 0 && width > 0) {
                boolean lacksCell =
                        row.isNumeric() && row.width() < width && row.text().matches("[;,].*|.*[;,]");
                return Optional.of(at(row, rows, lacksCell ? "read.empty-cell" : "read.ragged", row.width(), width));
            }
        }
        return Optional.of(of(rows, rows.size() == width ? "read.uneven" : "read.not-square", rows.size(), width))
                .filter(any -> width > 2);
    }
}
