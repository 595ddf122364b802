package it.ottoregine.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Queens on an n × n board, in order. They may attack each other, and may even share a row. */
public record Arrangement(int n, List<Square> queens) {
    /** The array's value for a row with no queen. */
    public static final int EMPTY = -1;

    public Arrangement {
        queens = queens.stream().sorted().distinct().toList();
    }

    /** Builds an arrangement from the lesson's array: the index is the row and the value is the column. */
    public static Arrangement of(int... columns) {
        List<Square> queens = new ArrayList<>();
        for (int row = 0; row < columns.length; row++) {
            if (columns[row] != EMPTY) {
                queens.add(new Square(row, columns[row]));
            }
        }
        return new Arrangement(columns.length, queens);
    }

    public static Arrangement empty(int n) {
        return new Arrangement(n, List.of());
    }

    /** Returns the lesson's array. It tells the whole truth only if {@link #hasArray()}. */
    public int[] array() {
        int[] columns = new int[n];
        Arrays.fill(columns, EMPTY);
        queens.forEach(queen -> columns[queen.row()] = queen.column());
        return columns;
    }

    /** Returns the array as {@code [0, 2, -1, -1]}. */
    public String arrayText() {
        return Arrays.toString(array());
    }

    /** Tells whether no row holds more than one queen, so that the array can stand for them. */
    public boolean hasArray() {
        return crowdedRow().isEmpty();
    }

    /** Returns the first row that holds more than one queen. */
    public OptionalInt crowdedRow() {
        return IntStream.range(1, queens.size())
                .filter(i -> queens.get(i).row() == queens.get(i - 1).row())
                .map(i -> queens.get(i).row())
                .findFirst();
    }

    /** Returns the queens of one row. */
    public List<Square> inRow(int row) {
        return queens.stream().filter(queen -> queen.row() == row).toList();
    }

    public boolean has(Square square) {
        return Collections.binarySearch(queens, square) >= 0;
    }

    public Arrangement with(Square square) {
        return new Arrangement(
                n, Stream.concat(queens.stream(), Stream.of(square)).toList());
    }

    public Arrangement without(Square square) {
        return new Arrangement(
                n, queens.stream().filter(queen -> !queen.equals(square)).toList());
    }

    /** Puts a queen on a square, or takes off the one that is there. */
    public Arrangement toggling(Square square) {
        return has(square) ? without(square) : with(square);
    }

    /** Returns every attack on a square, lowest row first. */
    public List<Attack> attacksOn(Square square) {
        List<Attack> attacks = new ArrayList<>();
        for (Square queen : queens) {
            queen.axisTo(square).ifPresent(axis -> attacks.add(new Attack(queen, square, axis)));
        }
        return attacks;
    }

    /** Returns the first pairs of queens in conflict, by lower row, in time linear in n and in the limit. */
    public List<Attack> conflicts(int limit) {
        Map<Axis, int[]> links = new EnumMap<>(Axis.class);
        for (Axis axis : Axis.values()) {
            links.put(axis, nextOnLine(axis));
        }
        List<Attack> conflicts = new ArrayList<>();
        for (int i = 0; i < queens.size() && conflicts.size() < limit; i++) {
            int first = conflicts.size();
            for (Map.Entry<Axis, int[]> link : links.entrySet()) {
                int[] next = link.getValue();
                for (int j = next[i], found = 0; j != 0 && found < limit; j = next[j], found++) {
                    conflicts.add(new Attack(queens.get(i), queens.get(j), link.getKey()));
                }
            }
            conflicts.subList(first, conflicts.size()).sort(Comparator.comparing(Attack::to));
        }
        return conflicts.subList(0, Math.min(limit, conflicts.size()));
    }

    public boolean hasConflict() {
        return !conflicts(1).isEmpty();
    }

    /** Returns the conflict of the lowest row. There must be one. */
    public Attack firstConflict() {
        return conflicts(1).get(0);
    }

    public boolean isSolution() {
        return queens.size() == n && !hasConflict();
    }

    /** Links each queen to the next one on her line, by position in the list; 0 means that there is none. */
    private int[] nextOnLine(Axis axis) {
        int[] next = new int[queens.size()];
        int[] latest = new int[3 * n];
        for (int i = queens.size() - 1; i >= 0; i--) {
            int line = n + axis.lineOf(queens.get(i));
            next[i] = latest[line];
            latest[line] = i;
        }
        return next;
    }

    /** Written out for the same reason as {@link Square#equals}. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Arrangement board && n == board.n && queens.equals(board.queens);
    }

    @Override
    public int hashCode() {
        return 31 * n + queens.hashCode();
    }
}
