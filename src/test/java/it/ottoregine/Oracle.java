package it.ottoregine;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Square;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Step;
import it.ottoregine.search.Strategy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A slow, plain, recursive solver that shares no logic with the engine. It writes each step as one line. */
public final class Oracle {
    private final Problem problem;
    private final int n;
    private final int[] queens;
    private final List<String> trace = new ArrayList<>();
    private long excluded;
    private boolean stopped;

    private Oracle(Problem problem) {
        this.problem = problem;
        n = problem.n();
        queens = new int[n];
        Arrays.fill(queens, -1);
        problem.puzzle().fixed().forEach(queen -> queens[queen.row()] = queen.column());
    }

    /** Returns the steps from 1, in the form of {@link #line}. */
    public static List<String> trace(Problem problem) {
        Oracle oracle = new Oracle(problem);
        oracle.excluded = (long) Math.pow(oracle.n, oracle.emptyRows().size()) - oracle.open(-1);
        oracle.solve();
        if (!oracle.stopped) {
            oracle.note("fine");
        }
        return oracle.trace;
    }

    /** Writes one of the engine's steps as the oracle writes its own. */
    public static String line(Step step) {
        String details = switch (step.action()) {
            case PLACE ->
                " " + step.square()
                        + step.movedFrom().map(from -> " da " + from).orElse("");
            case REFUSE ->
                " " + step.square() + step.attacks().stream().map(Attack::from).toList();
            case REMOVE -> " " + step.square() + " " + step.reason().id();
            default -> "";
        };
        return step.action().id() + details + " " + step.queens().arrayText() + " " + step.excluded();
    }

    /** Returns the solutions that hold these queens and avoid these squares, in the order of their arrays. */
    public static List<Arrangement> solutions(int n, List<Square> fixed, List<Square> barred) {
        List<Arrangement> found = new ArrayList<>();
        extend(new int[n], 0, barred, found);
        return found.stream()
                .filter(solution -> solution.queens().containsAll(fixed))
                .toList();
    }

    public static List<Arrangement> solutions(int n) {
        return solutions(n, List.of(), List.of());
    }

    public static boolean attack(Square a, Square b) {
        int rows = Math.abs(a.row() - b.row());
        int columns = Math.abs(a.column() - b.column());
        return !a.equals(b) && (rows == 0 || columns == 0 || rows == columns);
    }

    private static void extend(int[] array, int row, List<Square> barred, List<Arrangement> found) {
        if (row == array.length) {
            found.add(Arrangement.of(array));
            return;
        }
        for (int column = 0; column < array.length; column++) {
            Square square = new Square(row, column);
            if (!barred.contains(square)
                    && IntStream.range(0, row).noneMatch(r -> attack(new Square(r, array[r]), square))) {
                array[row] = column;
                extend(array, row + 1, barred, found);
            }
        }
    }

    /** Explores below the standing queens, and returns why the last of them must go. */
    private String solve() {
        List<Integer> empty = emptyRows();
        if (empty.isEmpty()) {
            return judge();
        }
        if (looksAhead() && empty.stream().anyMatch(row -> squaresLeft(row) == 0)) {
            return "riga-bloccata";
        }
        int row = problem.strategy() == Strategy.MRV
                ? Collections.min(empty, Comparator.comparing(this::squaresLeft))
                : empty.get(0);
        Square left = null;
        for (int column = 0; column < n && !stopped; column++) {
            Square square = new Square(row, column);
            long block = open(row);
            if (isAllowed(square)) {
                queens[row] = column;
                excluded += block - open(-1);
                note("posa " + square + (left == null ? "" : " da " + left));
                String reason = solve();
                if (!stopped) {
                    queens[row] = -1;
                    note("togli " + square + " " + reason);
                }
                left = square;
            } else if (!looksAhead()) {
                excluded += block;
                note("scarta " + square + checkedAttackers(square));
            }
        }
        return left == null ? "riga-bloccata" : "riga-esaurita";
    }

    private String judge() {
        if (standing().stream().anyMatch(a -> standing().stream().anyMatch(b -> attack(a, b)))) {
            excluded++;
            return "disposizione-errata";
        }
        note("soluzione");
        stopped = !problem.all();
        return "dopo-soluzione";
    }

    private long open(int exceptRow) {
        return emptyRows().stream()
                .filter(row -> row != exceptRow)
                .mapToLong(row -> looksAhead() ? squaresLeft(row) : n)
                .reduce(1, (a, b) -> a * b);
    }

    private long squaresLeft(int row) {
        return IntStream.range(0, n)
                .filter(column -> isAllowed(new Square(row, column)))
                .count();
    }

    private boolean isAllowed(Square square) {
        return !problem.puzzle().barred().contains(square)
                && checkedAttackers(square).isEmpty();
    }

    private List<Square> checkedAttackers(Square square) {
        return standing().stream()
                .filter(queen -> switch (problem.strategy()) {
                    case BRUTE_FORCE -> false;
                    case PERMUTATIONS -> queen.column() == square.column();
                    default -> attack(queen, square);
                })
                .toList();
    }

    private boolean looksAhead() {
        return problem.strategy() == Strategy.MRV || problem.strategy() == Strategy.FORWARD_CHECKING;
    }

    private List<Square> standing() {
        return IntStream.range(0, n)
                .filter(row -> queens[row] >= 0)
                .mapToObj(row -> new Square(row, queens[row]))
                .toList();
    }

    private List<Integer> emptyRows() {
        return IntStream.range(0, n).filter(row -> queens[row] < 0).boxed().toList();
    }

    private void note(String what) {
        trace.add(what + " " + Arrays.toString(queens) + " " + excluded);
    }
}
