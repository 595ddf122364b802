package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A 4 × 4 sudoku to complete, whose empty cells hold 0. */
record Sudoku(Grid grid) implements FunctionStage.Case {
    private static final int SIDE = 4;
    private static final int CELLS = SIDE * SIDE;
    private static final int CASES_OF_A_SIZE = 4;
    private static final int DRAWN_OF_A_SIZE = 100;
    private static final Grid EMPTY = Grid.of("0000 0000 0000 0000");
    /** Taking the first digit allowed leads this one into a dead end. */
    private static final Grid EXAMPLE = Grid.of("0000 0014 0200 3400");

    /** The question whether a digit may go in an empty cell. */
    private record Entry(Grid grid, int cell, int digit) implements FunctionStage.Case {
        @Override
        public List<Object> data() {
            return List.of(grid.rows(), cell / SIDE, cell % SIDE, digit);
        }

        @Override
        public String call() {
            return text("lesson.sudoku.entry", cell / SIDE, cell % SIDE, digit);
        }

        @Override
        public Optional<String> picture() {
            return Optional.of(grid.picture());
        }

        @Override
        public Optional<String> fault(FunctionCheck.Answer answer) {
            Optional<String> clash = clash(grid, cell, digit);
            return answer.isTrue()
                    ? clash.map(where -> text("lesson.sudoku.granted", digit, where))
                    : Optional.of(text("lesson.sudoku.denied", digit)).filter(why -> clash.isEmpty());
        }
    }

    static Challenge checking(Script script) {
        return new FunctionStage(script, "allowed", Sudoku::entries, new Entry(EXAMPLE, 0, 2), false);
    }

    static Challenge solving(Script script) {
        return new FunctionStage(script, "sudoku", Sudoku::cases, new Sudoku(EXAMPLE), false);
    }

    /** Returns the empty grid, every pair of cells, and then a fuller grid. */
    private static List<Entry> entries() {
        List<Entry> entries = new ArrayList<>(List.of(new Entry(EMPTY, 0, 1)));
        for (int cell = 0; cell < CELLS; cell++) {
            for (int other = 0; other < CELLS; other++) {
                int digit = 1 + (cell + other) % SIDE;
                if (other != cell) {
                    entries.add(new Entry(EMPTY.with(other, digit), cell, digit));
                }
            }
        }
        EXAMPLE.all()
                .filter(cell -> EXAMPLE.at(cell) == 0)
                .forEach(cell -> digits().forEach(digit -> entries.add(new Entry(EXAMPLE, cell, digit))));
        return entries;
    }

    /** Returns grids with more and more empty cells: some by chance, one with no solution, one that needs going back. */
    private static List<Sudoku> cases() {
        Random random = new Random(1);
        List<Grid> full = completions(EMPTY).toList();
        List<Grid> cases = new ArrayList<>();
        for (int holes = 1; holes <= CELLS; holes++) {
            List<Grid> drawn = new ArrayList<>();
            while (drawn.size() < DRAWN_OF_A_SIZE) {
                List<Integer> cells =
                        new ArrayList<>(full.get(random.nextInt(full.size())).cells());
                random.ints(0, CELLS).distinct().limit(holes).forEach(cell -> cells.set(cell, 0));
                drawn.add(new Grid(SIDE, cells));
            }
            cases.addAll(drawn.subList(0, CASES_OF_A_SIZE));
            drawn.stream().filter(Sudoku::misleads).findFirst().ifPresent(cases::add);
            spoilt(drawn.get(0)).ifPresent(cases::add);
        }
        return cases.stream().map(Sudoku::new).toList();
    }

    @Override
    public List<Object> data() {
        return List.of(grid.rows());
    }

    @Override
    public String call() {
        return text("lesson.sudoku.call");
    }

    @Override
    public Optional<String> picture() {
        return Optional.of(grid.picture());
    }

    @Override
    public Optional<String> fault(FunctionCheck.Answer answer) {
        if (!answer.isTrue()) {
            return completions(grid)
                    .findFirst()
                    .map(full -> text("lesson.sudoku.solvable", full.rows().toString()));
        }
        Grid left = new Grid(SIDE, answer.numbers(CELLS));
        return left.all()
                .mapToObj(cell -> flaw(left, cell))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<String> flaw(Grid left, int cell) {
        int digit = left.at(cell);
        if (grid.at(cell) != 0) {
            return Optional.of(text("lesson.sudoku.changed", left.name(cell), grid.at(cell), digit))
                    .filter(why -> digit != grid.at(cell));
        }
        return digit < 1 || digit > SIDE
                ? Optional.of(text("lesson.sudoku.unfilled", left.name(cell), digit))
                : clash(left, cell, digit).map(where -> text("lesson.sudoku.twice", digit, left.name(cell), where));
    }

    /** Says where another cell of the same row, column or box holds a digit. */
    private static Optional<String> clash(Grid grid, int cell, int digit) {
        return grid.all()
                .filter(other -> other != cell && grid.at(other) == digit)
                .boxed()
                .flatMap(other -> shared(cell, other).map(key -> text(key, grid.name(other))).stream())
                .findFirst();
    }

    private static Optional<String> shared(int cell, int other) {
        if (cell / SIDE == other / SIDE || cell % SIDE == other % SIDE) {
            return Optional.of(cell / SIDE == other / SIDE ? "lesson.sudoku.in-row" : "lesson.sudoku.in-column");
        }
        return Optional.of("lesson.sudoku.in-box")
                .filter(key -> cell / SIDE / 2 == other / SIDE / 2 && cell % SIDE / 2 == other % SIDE / 2);
    }

    /** Returns the grid with one digit more, which breaks no rule but leaves no solution. */
    private static Optional<Grid> spoilt(Grid grid) {
        return grid.all()
                .filter(cell -> grid.at(cell) == 0)
                .boxed()
                .flatMap(cell -> filled(grid, cell).stream())
                .filter(more -> completions(more).findAny().isEmpty())
                .findFirst();
    }

    /** Tells whether always taking the first digit allowed ends in a dead end. */
    private static boolean misleads(Grid grid) {
        int cell = grid.cells().indexOf(0);
        return cell >= 0
                && filled(grid, cell).stream().findFirst().map(Sudoku::misleads).orElse(true);
    }

    private static Stream<Grid> completions(Grid grid) {
        int cell = grid.cells().indexOf(0);
        return cell < 0 ? Stream.of(grid) : filled(grid, cell).stream().flatMap(Sudoku::completions);
    }

    private static List<Grid> filled(Grid grid, int cell) {
        Set<Integer> seen = grid.all()
                .filter(other -> shared(cell, other).isPresent())
                .mapToObj(grid::at)
                .collect(Collectors.toSet());
        return digits().filter(digit -> !seen.contains(digit))
                .mapToObj(digit -> grid.with(cell, digit))
                .toList();
    }

    private static IntStream digits() {
        return IntStream.rangeClosed(1, SIDE);
    }
}
