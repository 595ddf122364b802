package it.ottoregine.notation;

import static it.ottoregine.text.Texts.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Consecutive rows: sheds their labels and rules, cuts them into square grids, and says why the rest are none. */
final class Block {
    private static final Pattern LEFT_LABEL =
            Pattern.compile("^[ |\"]*+(\\d{1,3}|[A-Za-z])(?:[:)]|\"?[;,\t]|\\.? |(?=[|\\[]))");
    private static final Pattern RIGHT_LABEL = Pattern.compile("(?:[ ;,\t]|(?<=[|\\]]))(\\d{1,3}|[A-Za-z]) *+$");
    private static final Pattern GLUED = Pattern.compile(" *+(?:[^\\w ] )*+[QRDX♛][^\\w ](?: [^\\w ])*+ *+");

    private final List<GridLine> all;
    private final Set<String> notes;
    private final boolean isolated;
    private final List<GridLine> rows;
    /** 1 if labels count the rows from the top, −1 if from the bottom, 0 if there are none. */
    private int direction;

    /** Takes the rows, and whether they stand apart from any list of columns. */
    Block(List<GridLine> all, Set<String> notes, boolean isolated) {
        this.all = all;
        this.notes = notes;
        this.isolated = isolated;
        List<GridLine> drawn = all.stream().filter(row -> row.heading() == 0).toList();
        rows = unglued(withoutRules(withoutLabels(withoutLabels(drawn, LEFT_LABEL), RIGHT_LABEL)));
    }

    /** Returns how many rows a block lacks to be square; less than 0 if it has too many. */
    static int missingRows(List<GridLine> all) {
        List<GridLine> rows = new Block(all, Set.of(), false).rows;
        int width = rows.isEmpty() ? 0 : rows.get(rows.size() - 1).width();
        return width < Found.SMALLEST ? 0 : width - rows.size();
    }

    /** Reads the whole grids at the start of a block that goes on, and returns how many rows are done with. */
    static int readSome(List<GridLine> all, Set<String> notes, Consumer<Found> offer) {
        Block block = new Block(all, notes, false);
        List<GridLine> rows = block.rows;
        int width = rows.isEmpty() ? 1 : Math.max(1, GridLine.commonWidth(rows));
        int whole = rows.size() / width * width;
        int done = all.size() - (rows.size() - whole);
        if (whole < rows.size() && rows.size() < all.size()) {
            done = (int) all.stream()
                    .filter(row -> row.line() < rows.get(whole).line())
                    .count();
        }
        done = done == 0 ? all.size() : done;
        new Block(all.subList(0, done), notes, false).boards().forEach(offer);
        return done;
    }

    List<Found> boards() {
        Optional<List<Found>> abreast = sideBySide();
        if (abreast.isPresent()) {
            return abreast.get();
        }
        // Some rows of a picture may have the same number of marks by chance, and must not be taken for a grid.
        if (!rows.isEmpty()
                && rows.size() != GridLine.commonWidth(rows)
                && Picture.isOne(rows)
                && Picture.cells(rows).isPresent()) {
            return leftOver(rows);
        }
        List<Found> boards = new ArrayList<>();
        List<GridLine> spare = new ArrayList<>();
        for (List<GridLine> run : split(rows, (a, b) -> a.width() != b.width() || a.separator() != b.separator())) {
            List<Found> grids = grids(run);
            if (grids.isEmpty()) {
                spare.addAll(run);
            } else {
                boards.addAll(leftOver(spare));
                spare.clear();
                boards.addAll(grids);
            }
        }
        boards.addAll(leftOver(spare));
        return boards;
    }

    private Optional<List<Found>> sideBySide() {
        List<Found> boards = new ArrayList<>();
        for (List<GridLine> strip : Picture.strips(all)) {
            List<Found> more = new Block(strip, notes, isolated).boards();
            if (more.isEmpty()
                    || more.stream()
                            .anyMatch(board -> board.side() < Found.SMALLEST || 2 * board.count() <= board.side())) {
                return Optional.empty();
            }
            boards.addAll(more);
        }
        boards.sort(Comparator.comparingInt(Found::line));
        return Optional.of(boards).filter(found -> !found.isEmpty());
    }

    /** Cuts rows of one width into grids. Where the cuts are in doubt, they must give solutions. */
    private List<Found> grids(List<GridLine> run) {
        int n = run.get(0).width();
        boolean numeric = run.stream().allMatch(GridLine::isNumeric);
        boolean small = n < Found.SMALLEST
                && (n == 0
                        || run.size() != n
                        || rows.size() != n
                        || (numeric && n < 3)
                        || (n == 1 && !run.get(0).cells().matches("[Q♛]"))
                        || run.stream().noneMatch(GridLine::hasQueen));
        if (small
                || run.size() < n
                || (numeric && run.size() > n && run.stream().allMatch(GridLine::isPlain))) {
            return List.of();
        }
        List<GridLine> marked = run.stream().filter(row -> !row.isPlain()).toList();
        if (run.size() > n
                && !numeric
                && marked.size() < run.size()
                && marked.size() % n == 0
                && (isRuled(run, n) || areSolutions(cut(marked, 0, n)))) {
            return cut(marked, 0, n);
        }
        List<Found> even = run.size() % n == 0 ? cut(run, 0, n) : List.of();
        for (int skipped = 0; skipped < n && skipped + n <= run.size() && !areSolutions(even); skipped++) {
            List<Found> boards =
                    areSolutions(cut(run.subList(skipped, skipped + n), 0, n)) ? cut(run, skipped, n) : List.of();
            if (areSolutions(boards) && (even.isEmpty() || boards.size() > 2)) {
                List<Found> withEnds = new ArrayList<>(leftOver(run.subList(0, skipped)));
                withEnds.addAll(boards);
                withEnds.addAll(leftOver(run.subList(skipped + n * boards.size(), run.size())));
                return withEnds;
            }
        }
        boolean unclear = even.stream().anyMatch(Found::isBroken);
        boolean ruled = run.size() > n
                && run.stream()
                        .anyMatch(row -> row.separator() == 0 && row.text().matches("[-=_*]+"));
        return ruled || (numeric && unclear && (run.size() > n || !isolated)) ? List.of() : even;
    }

    /** Tells whether the plain rows, which could be empty ones, only stand between whole grids or between all rows. */
    private static boolean isRuled(List<GridLine> run, int n) {
        List<Integer> heights = split(run, (a, b) -> a.isPlain() != b.isPlain()).stream()
                .filter(part -> !part.get(0).isPlain())
                .map(List::size)
                .toList();
        return !heights.isEmpty()
                && (run.size() % n != 0 || run.get(0).separator() == 0)
                && (heights.stream().allMatch(height -> height % n == 0)
                        || (heights.size() == n
                                && run.size() <= 2 * n + 1
                                && heights.stream().allMatch(height -> height == 1)));
    }

    private static boolean areSolutions(List<Found> boards) {
        return !boards.isEmpty() && boards.stream().allMatch(board -> !board.isBroken() && board.isSolution());
    }

    private List<Found> cut(List<GridLine> run, int from, int n) {
        boolean mirrored = all.get(0).heading() < 0 || all.get(all.size() - 1).heading() < 0;
        notes.add(text(direction == 0 ? "read.grid.unlabelled" : direction > 0 ? "read.grid.top" : "read.grid.bottom"));
        return IntStream.range(0, (run.size() - from) / n)
                .mapToObj(i ->
                        QueenMark.read(run.subList(from + i * n, from + (i + 1) * n), direction < 0, mirrored, notes))
                .toList();
    }

    /** Reads in another way the rows that made no grid, or says why they are none. */
    private List<Found> leftOver(List<GridLine> spare) {
        if (Picture.isOne(spare)) {
            boolean spaced = split(spare, (a, b) -> b.line() > a.line() + 1).size() == spare.size();
            return split(spare, (a, b) -> !spaced && b.line() > a.line() + 1).stream()
                    .map(part -> Picture.cells(part).map(this::grid).orElseGet(() -> Flaws.of(part, "read.picture")))
                    .toList();
        }
        List<List<GridLine>> folded = spare.stream().map(GridLine::folded).toList();
        return folded.stream().noneMatch(List::isEmpty)
                ? folded.stream().map(this::grid).toList()
                : Flaws.shapeOf(spare).stream().toList();
    }

    private Found grid(List<GridLine> square) {
        return cut(square, 0, square.size()).get(0);
    }

    /** Strips the first or the last cell of the rows, if it counts them. */
    private List<GridLine> withoutLabels(List<GridLine> drawn, Pattern place) {
        List<GridLine> marked =
                drawn.stream().filter(row -> !row.isPlain()).limit(20).toList();
        if (marked.size() < 3) {
            return drawn;
        }
        int[] labels = marked.stream()
                .map(row -> place.matcher(row.text()))
                .mapToInt(label -> label.find() ? GridLine.label(label.group(1)) : -9)
                .toArray();
        for (int step : new int[] {1, -1}) {
            long twice = IntStream.range(2, labels.length)
                    .filter(i -> labels[i] - labels[i - 1] == step && labels[i - 1] - labels[i - 2] == step)
                    .count();
            if (3 * twice >= labels.length) {
                direction = step;
                return drawn.stream()
                        .map(row -> GridLine.of(
                                row.line(), place.matcher(row.text()).replaceFirst("")))
                        .toList();
            }
        }
        return drawn;
    }

    /** A queen printed without her space runs into the next cell, and the grid seems one column short. */
    private static List<GridLine> unglued(List<GridLine> drawn) {
        if (drawn.stream().noneMatch(row -> GLUED.matcher(row.text()).matches())) {
            return drawn;
        }
        int side = GridLine.commonWidth(drawn) + 1;
        List<GridLine> tight = drawn.stream()
                .map(row -> GridLine.of(row.line(), row.text().replace(" ", "")))
                .toList();
        return tight.stream().filter(row -> row.width() == side).count() == side ? tight : drawn;
    }

    /** Drops the plain lines that differ from the board's own empty rows. */
    private static List<GridLine> withoutRules(List<GridLine> drawn) {
        Set<Integer> marks = new HashSet<>();
        Set<List<Integer>> shapes = new HashSet<>();
        for (GridLine row : drawn.stream().anyMatch(GridLine::isPlain) ? drawn : List.<GridLine>of()) {
            if (!row.isPlain()) {
                row.cells().chars().forEach(marks::add);
                shapes.add(List.of(row.width(), (int) row.separator()));
            }
        }
        return drawn.stream()
                .filter(row -> !row.isPlain()
                        || (row.isNumeric() && row.width() > 2)
                        || (shapes.isEmpty()
                                ? row.width() >= Found.SMALLEST
                                        && row.cells().matches("[0.?\ufffd·_ -]+")
                                        && !row.text().matches("[-_ +]*")
                                : shapes.contains(List.of(row.width(), (int) row.separator()))
                                        && (marks.size() == 1
                                                || row.cells().chars().allMatch(marks::contains))))
                .toList();
    }

    private static List<List<GridLine>> split(List<GridLine> rows, BiPredicate<GridLine, GridLine> between) {
        List<List<GridLine>> parts = new ArrayList<>();
        for (int from = 0, to = 1; from < rows.size(); to++) {
            if (to == rows.size() || between.test(rows.get(to - 1), rows.get(to))) {
                parts.add(rows.subList(from, to));
                from = to;
            }
        }
        return parts;
    }
}
