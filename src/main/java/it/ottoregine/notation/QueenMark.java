package it.ottoregine.notation;

import static it.ottoregine.text.Texts.text;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells which of the marks in a square grid is the queen. */
final class QueenMark {
    private final List<GridLine> rows;
    private final String cells;
    private final int n;
    private final Map<Integer, Integer> counts;

    private QueenMark(List<GridLine> rows) {
        this.rows = rows;
        cells = rows.stream().map(GridLine::cells).collect(Collectors.joining());
        n = rows.size();
        counts = cells.chars().boxed().collect(Collectors.toMap(mark -> mark, mark -> 1, Integer::sum));
    }

    /** Reads a grid whose first row may be at the bottom, and whose first column may be on the right. */
    static Found read(List<GridLine> rows, boolean upward, boolean mirrored, Set<String> notes) {
        return new QueenMark(withoutFrame(rows)).read(upward, mirrored, notes);
    }

    /** Drops a border made of one mark that is nowhere inside, as in #.Q..#. */
    private static List<GridLine> withoutFrame(List<GridLine> rows) {
        int n = rows.size();
        char corner = rows.get(0).cells().charAt(0);
        boolean framed = n >= Found.SMALLEST + 2
                && GridLine.QUEENS.indexOf(corner) < 0
                && IntStream.range(0, n * n)
                        .allMatch(at -> (rows.get(at / n).cells().charAt(at % n) == corner)
                                == (at / n % (n - 1) == 0 || at % n % (n - 1) == 0));
        return !framed
                ? rows
                : rows.subList(1, n - 1).stream()
                        .map(row ->
                                new GridLine(row.line(), row.text(), row.cells().substring(1, n - 1), ' ', 0))
                        .toList();
    }

    private Found read(boolean upward, boolean mirrored, Set<String> notes) {
        int ground = counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        boolean numeric = counts.keySet().stream().allMatch(GridLine::isNumber);
        if (counts.size() == 1 && (ground == '?' || ground == '\ufffd')) {
            return Flaws.of(rows, "read.mark.lost");
        }
        int stray = IntStream.range(0, cells.length())
                .filter(at -> !GridLine.isNumber(cells.charAt(at)))
                .findFirst()
                .orElse(-1);
        if (ground == '0' && count('1') > 0 && stray >= 0 && count('0') + count('1') >= n * n - 2) {
            return Flaws.at(
                    rows.get(stray / n), rows, cells.charAt(stray) == ' ' ? "read.empty-cell" : "read.not-a-bit");
        }
        if (n > Found.SMALLEST
                && counts.size() > 1
                && IntStream.range(0, n * n)
                        .allMatch(at ->
                                n % 2 == 0 && cells.charAt(at) == cells.charAt(at / n / 2 * 2 * n + at % n / 2 * 2))) {
            return Flaws.of(rows, "read.enlarged");
        }
        IntPredicate isQueen;
        if (areNumbered(ground)) {
            notes.add(text("read.mark.numbers"));
            isQueen = cell -> cell != ground;
        } else {
            Optional<Integer> mark = queen(numeric, ground);
            if (mark.isEmpty() && (counts.size() > 1 || (numeric && ground != '0'))) {
                return Flaws.of(rows, numeric ? "read.matrix" : "read.mark.tie");
            }
            mark.filter(c -> Character.getType(c) != Character.PRIVATE_USE && notes.size() < 10)
                    .ifPresent(c -> notes.add(text("read.mark.known", Character.toString(c))));
            isQueen = cell -> mark.isPresent() && mark.get() == cell;
        }
        return new Found(
                Style.plain(Notation.GRID),
                rows.get(0).line(),
                rows.get(n - 1).line(),
                n,
                queens(isQueen, upward, mirrored),
                "");
    }

    private int[] queens(IntPredicate isQueen, boolean upward, boolean mirrored) {
        IntStream.Builder queens = IntStream.builder();
        for (int at = 0; at < cells.length(); at++) {
            if (isQueen.test(cells.charAt(at))) {
                queens.add(upward ? n - 1 - at / n : at / n).add(mirrored ? n - 1 - at % n : at % n);
            }
        }
        return queens.build().toArray();
    }

    /** Tells whether each queen has a number of her own, on a ground of zeros or of one sign. */
    private boolean areNumbered(int ground) {
        return (ground == '0' || !GridLine.isNumber(ground))
                && counts.keySet().stream().anyMatch(mark -> mark != ground && mark != '1')
                && counts.entrySet().stream()
                        .allMatch(mark ->
                                mark.getKey() == ground || (GridLine.isNumber(mark.getKey()) && mark.getValue() == 1))
                && rows.stream()
                        .allMatch(row -> row.cells()
                                        .chars()
                                        .filter(cell -> cell != ground)
                                        .count()
                                <= 1);
    }

    /** Q and ♛ always win; then the mark that forms a solution or is once in each row, a known one, the rarer of two. */
    private Optional<Integer> queen(boolean numeric, int ground) {
        List<Integer> known =
                GridLine.QUEENS.chars().boxed().filter(counts::containsKey).toList();
        if (!known.isEmpty() && "♛Q".indexOf(known.get(0)) >= 0) {
            return Optional.of(known.get(0));
        }
        List<Integer> onceEach = counts.keySet().stream()
                .filter(mark -> count(mark) == n
                        && rows.stream().allMatch(row -> row.cells().indexOf(mark) >= 0))
                .filter(mark -> !numeric
                        || (counts.size() == 2 && counts.keySet().stream().allMatch(Character::isDigit))
                        || new Found(
                                        Style.plain(Notation.GRID),
                                        0,
                                        0,
                                        n,
                                        queens(cell -> cell == mark, false, false),
                                        "")
                                .isSolution())
                .toList();
        if (onceEach.size() == 1) {
            return Optional.of(onceEach.get(0));
        }
        if (numeric) {
            return Optional.of((int) '1').filter(one -> count(one) > 0 && count(one) + count('0') == n * n);
        }
        return known.stream()
                .filter(mark -> mark != ground && (counts.size() == 2 || count(mark) <= n || "RD".indexOf(mark) >= 0))
                .findFirst()
                .or(() -> counts.keySet().stream()
                        .filter(mark -> counts.size() == 2 && count(mark) <= n && mark != ground)
                        .findFirst());
    }

    private int count(int mark) {
        return counts.getOrDefault(mark, 0);
    }
}
