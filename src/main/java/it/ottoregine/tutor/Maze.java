package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A maze to cross from its first cell to its last, marking the way. */
record Maze(Grid grid) implements FunctionStage.Case {
    private static final int WALL = 1;
    private static final int MARK = 2;
    private static final int LARGEST_TRIED_WHOLE = 3;
    private static final Grid EXAMPLE = Grid.of("0000 0110 0011 1000");
    /** The smallest mazes whose way out goes left, and up. */
    private static final List<Grid> WINDING =
            List.of(Grid.of("00000 11110 00000 01111 00000"), Grid.of("01000 01010 01010 01010 00010"));

    /** Tries every maze up to 3 × 3, and then a few larger ones. */
    static Challenge stage(Script script) {
        List<Grid> grids = new ArrayList<>();
        for (int side = 2; side <= LARGEST_TRIED_WHOLE; side++) {
            // The bits of a number are the walls; the entrance and the exit have none.
            for (int walls = (1 << (side * side - 1)) - 2; walls >= 0; walls -= 2) {
                int bits = walls;
                grids.add(new Grid(
                        side,
                        IntStream.range(0, side * side)
                                .mapToObj(cell -> (bits >> cell) & 1)
                                .toList()));
            }
        }
        grids.add(EXAMPLE);
        grids.addAll(WINDING);
        return new FunctionStage(
                script, "maze", () -> grids.stream().map(Maze::new).toList(), new Maze(EXAMPLE), false);
    }

    @Override
    public List<Object> data() {
        return List.of(grid.rows());
    }

    @Override
    public String call() {
        return text("lesson.maze.call");
    }

    @Override
    public Optional<String> picture() {
        return Optional.of(grid.picture());
    }

    @Override
    public Optional<String> fault(FunctionCheck.Answer answer) {
        boolean open = leadsOut(0, cells(grid, value -> value != WALL), false);
        if (answer.isTrue() != open) {
            return Optional.of(text(open ? "lesson.maze.denied" : "lesson.maze.granted"));
        }
        Grid left = new Grid(grid.side(), answer.numbers(grid.cells().size()));
        Optional<String> broken = grid.all()
                .filter(cell -> grid.at(cell) == WALL && left.at(cell) == MARK)
                .mapToObj(cell -> text("lesson.maze.wall", grid.name(cell)))
                .findFirst();
        if (!open || broken.isPresent()) {
            return broken.filter(why -> open);
        }
        Set<Integer> marked = cells(left.with(exit(), MARK), value -> value == MARK);
        return leadsOut(0, marked, true)
                ? Optional.empty()
                : Optional.of(text(
                        leadsOut(0, marked, false) ? "lesson.maze.leftover" : "lesson.maze.unmarked",
                        left.rows().toString()));
    }

    /** Tells whether a walk from a cell reaches the exit over the cells given, none twice, and maybe over them all. */
    private boolean leadsOut(int from, Set<Integer> cells, boolean overAll) {
        Set<Integer> rest = new HashSet<>(cells);
        if (!rest.remove(from)) {
            return false;
        }
        int side = grid.side();
        return from == exit()
                ? !overAll || rest.isEmpty()
                : rest.stream()
                        .filter(to -> Math.abs(to / side - from / side) + Math.abs(to % side - from % side) == 1)
                        .anyMatch(to -> leadsOut(to, rest, overAll));
    }

    private int exit() {
        return grid.cells().size() - 1;
    }

    private static Set<Integer> cells(Grid grid, IntPredicate wanted) {
        return grid.all().filter(cell -> wanted.test(grid.at(cell))).boxed().collect(Collectors.toSet());
    }
}
