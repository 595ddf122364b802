package it.ottoregine.run;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Axis;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Listing;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The lines that the recursive program runs between one step of plain backtracking and the next: into {@code sicura},
 * into the recursive call, and back out. They follow from the step alone, so they cost nothing until asked for.
 */
public final class Walk {
    private final SearchMoment from;
    private final Listing listing;
    private final Arrangement queens;
    private final int n;
    private final boolean all;
    private final List<Moment> lines = new ArrayList<>();

    private Walk(SearchMoment from) {
        this.from = from;
        listing = Listing.of(from.run().language(), from.step().problem());
        queens = from.queens();
        n = queens.n();
        all = from.step().problem().all();
    }

    /** Tells whether the listing of a moment can be followed line by line. */
    public static boolean isPossible(SearchMoment moment) {
        Problem problem = moment.step().problem();
        return problem.equals(Problem.classic(problem.n()).withAll(problem.all()))
                && moment.run().language() != Listing.Language.LOOP;
    }

    /** Returns the lines after a moment's own, up to the line of the next step and without it. */
    public static List<Moment> after(SearchMoment moment) {
        Walk walk = new Walk(moment);
        Step step = moment.step();
        switch (step.action()) {
            case START -> {
                walk.add("main", "walk.main", List.of(), List.of());
                walk.enter(0);
            }
            case PLACE -> {
                int row = step.square().row();
                walk.inRow(row, step.column(), "call", "walk.call", row + 1);
                walk.enter(row + 1);
            }
            case REFUSE, REMOVE -> walk.tryColumn(step.square().row(), step.column() + 1);
            case SOLUTION -> walk.leaveWithSolution();
            case END -> {}
        }
        return walk.lines;
    }

    /** Tells whether a line is one of {@code sicura}'s. */
    public static boolean isInSafe(Moment line) {
        return line.place()
                .flatMap(Place::calls)
                .filter(calls -> !calls.isEmpty() && calls.get(0).startsWith("sicura"))
                .isPresent();
    }

    private void enter(int row) {
        inRow(row, -1, "base", row == n ? "walk.base-reached" : "walk.base-not-yet", n, n - row);
        if (row < n) {
            tryColumn(row, 0);
        }
    }

    private void tryColumn(int row, int column) {
        if (column == n) {
            inRow(row, -1, "loop", all ? "walk.loop-over-all" : "walk.loop-over");
            if (!all) {
                inRow(row, -1, "failed", "walk.failed");
            }
            comeBack(row - 1, all ? "walk.back" : "walk.back-false");
            return;
        }
        Square square = new Square(row, column);
        inRow(row, column, "loop", "walk.loop", square);
        inRow(row, column, "refuse", "walk.ask-safe", column);
        if (isSafe(square)) {
            inRow(row, column, "refuse", "walk.is-safe", square);
        }
    }

    private boolean isSafe(Square square) {
        for (Square queen : queens.queens()) {
            int distance = Math.abs(square.column() - queen.column());
            int rows = square.row() - queen.row();
            Optional<Axis> axis = queen.axisTo(square);
            inSafe(square, List.of(queen), "scan", "walk.scan", queen.row(), queen);
            inSafe(square, List.of(queen), "distance", "walk.distance", square.column(), queen.column(), distance);
            inSafe(
                    square,
                    List.of(queen),
                    "clash",
                    axis.isEmpty() ? "walk.no-clash" : distance == 0 ? "walk.column" : "walk.diagonal",
                    distance,
                    rows,
                    queen,
                    square);
            if (axis.isPresent()) {
                inSafe(square, List.of(queen), "unsafe", "walk.unsafe", square);
                return false;
            }
        }
        inSafe(square, List.of(), "scan", square.row() == 0 ? "walk.scan-none" : "walk.scan-over");
        inSafe(square, List.of(), "safe", "walk.safe", square);
        return true;
    }

    private void leaveWithSolution() {
        inRow(n, -1, "found", all ? "walk.found-all" : "walk.found");
        if (all) {
            comeBack(n - 1, "walk.back");
            return;
        }
        for (int row = n - 1; row >= 0; row--) {
            comeBack(row, "walk.back-true");
            inRow(row, queens.array()[row], "pass", "walk.pass");
        }
        add("main", "walk.main-true", List.of(), List.of());
    }

    /** Returns to the call that waits in a row, or to the main program for −1. */
    private void comeBack(int row, String key) {
        if (row < 0) {
            add("main", all ? "walk.main-done" : "walk.main-false", List.of(), List.of());
        } else {
            inRow(row, queens.array()[row], "call", key, row + 1, queens.array()[row]);
        }
    }

    /** Adds a line of {@code risolvi}. The sentence's first argument is the row. */
    private void inRow(int row, int column, String tag, String key, Object... arguments) {
        List<Square> at = column < 0 ? List.of() : List.of(new Square(row, column));
        add(
                tag,
                key,
                calls(row, at),
                at,
                Stream.concat(Stream.of(row), Arrays.stream(arguments)).toArray());
    }

    private void inSafe(Square square, List<Square> compared, String tag, String key, Object... arguments) {
        List<String> calls = new ArrayList<>(calls(square.row(), List.of(square)));
        calls.add(0, text("code.call-safe", square.row(), square.column()));
        add(tag, key, calls, Stream.concat(Stream.of(square), compared.stream()).toList(), arguments);
    }

    private List<String> calls(int row, List<Square> at) {
        List<String> calls = new ArrayList<>();
        calls.add(at.isEmpty() ? text("code.call-full", row) : text("code.call", row, at.get(0)));
        for (int caller = row - 1; caller >= 0; caller--) {
            calls.add(text("code.call", caller, queens.queens().get(caller)));
        }
        return calls;
    }

    /** The first of the squares is the one that the variables name. */
    private void add(String tag, String key, List<String> calls, List<Square> squares, Object... arguments) {
        String variables = squares.stream()
                .findFirst()
                .map(at -> text("code.variables", at.row(), at.column(), at))
                .orElseGet(() -> text("code.array", queens.arrayText()));
        Caption caption = new Caption(
                calls.isEmpty()
                        ? text("walk.in-main")
                        : text("walk.in", calls.get(0).split(":", -1)[0]),
                text(key, arguments));
        Place place = new Place(listing.lines(), listing.lineOf(tag), variables, Optional.of(calls));
        Diagram diagram = Diagram.of(queens).with(Diagram.Kind.HINT, squares);
        lines.add(new Still(
                from.number(), false, Tone.PLAIN, caption, diagram, queens, Optional.empty(), Optional.of(place)));
    }
}
