package it.ottoregine.notation;

import it.ottoregine.text.BadInputException;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the queens in one square grid, and which way up it is. */
final class Grid {
    private Grid() {}

    /** Reads a grid whose row labels count in {@code direction}: 1 or −1, or 0 if it has none. */
    static void read(List<GridRow> rows, int direction, boolean mirrored, Findings findings) {
        int n = rows.size();
        IntPredicate isQueen = queenMark(rows, findings);
        IntStream.Builder queens = IntStream.builder();
        for (int i = 0; i < n; i++) {
            for (int column = 0; column < n; column++) {
                if (isQueen.test(rows.get(i).cells().charAt(column))) {
                    queens.add(direction < 0 ? n - 1 - i : i).add(mirrored ? n - 1 - column : column);
                }
            }
        }
        findings.boards.add(
                new Found(rows.get(0).line(), Form.GRID, n, queens.build().toArray()));
        findings.note(direction == 0 ? "read.grid.unlabelled" : direction > 0 ? "read.grid.top" : "read.grid.bottom");
        if (direction >= 0) {
            findings.markFirstRowOnTop();
        }
    }

    /** Reads a grid drawn with blanks or wide shaded squares, where only the queens' positions tell their columns. */
    static void readPicture(List<GridRow> rows, int direction, Findings findings) {
        int n = rows.size();
        char mark = knownMark(rows.stream()
                        .map(row -> row.withCells(row.source().replace('1', ' ')))
                        .toList())
                .orElseThrow(
                        () -> new BadInputException("read.mark.tie", rows.get(0).line()));
        IntSummaryStatistics offsets =
                rows.stream().flatMapToInt(row -> offsets(row, mark)).summaryStatistics();
        int span = offsets.getMax() - offsets.getMin();
        int width = rows.get(0).source().length();
        boolean spansTheBoard = n == 1
                || (span > 0
                        && span % (n - 1) == 0
                        && rows.stream()
                                .flatMapToInt(row -> offsets(row, mark))
                                .allMatch(at -> (at - offsets.getMin()) % (span / (n - 1)) == 0));
        if (!spansTheBoard
                && (direction != 0
                        || width % n != 0
                        || rows.stream().anyMatch(row -> row.source().length() != width))) {
            throw new BadInputException("read.picture", rows.get(0).line());
        }
        int origin = spansTheBoard ? offsets.getMin() : 0;
        int pitch = n == 1 ? width : spansTheBoard ? span / (n - 1) : width / n;
        read(
                rows.stream()
                        .map(row -> {
                            char[] cells = " ".repeat(n).toCharArray();
                            offsets(row, mark).forEach(at -> cells[(at - origin) / pitch] = mark);
                            return row.withCells(new String(cells));
                        })
                        .toList(),
                direction,
                false,
                findings);
    }

    private static IntStream offsets(GridRow row, char mark) {
        return IntStream.range(0, row.source().length())
                .filter(at -> row.source().charAt(at) == mark);
    }

    private static Optional<Character> knownMark(List<GridRow> rows) {
        return GridRow.KNOWN_QUEENS
                .chars()
                .filter(mark -> rows.stream().anyMatch(row -> row.cells().indexOf(mark) >= 0))
                .mapToObj(mark -> (char) mark)
                .findFirst();
    }

    /** A known mark wins; otherwise the rarest. Among zeros, any other number is a queen. */
    private static IntPredicate queenMark(List<GridRow> rows, Findings findings) {
        if (rows.stream().allMatch(GridRow::isNumeric)
                && rows.stream().anyMatch(row -> row.cells().chars().anyMatch(c -> c > '1'))) {
            findings.note("read.mark.numbers");
            return c -> c > '0';
        }
        Optional<Character> known = knownMark(rows);
        if (known.isPresent()) {
            findings.note("read.mark.known", known.get());
            return c -> Character.toUpperCase(c) == Character.toUpperCase(known.get());
        }
        List<Map.Entry<Integer, Long>> byRarity = rows.stream()
                .flatMap(row -> row.cells().chars().boxed())
                .collect(Collectors.groupingBy(c -> c, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByValue())
                .toList();
        if (byRarity.size() == 1) {
            return c -> false;
        }
        if (byRarity.get(0).getValue().equals(byRarity.get(1).getValue())) {
            throw new BadInputException("read.mark.tie", rows.get(0).line());
        }
        int rarest = byRarity.get(0).getKey();
        findings.note(
                "read.mark.rarest",
                Character.getType(rarest) == Character.PRIVATE_USE ? "…" : Character.toString(rarest));
        return c -> c == rarest;
    }
}
