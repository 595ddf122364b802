package it.ottoregine.workshop.follow;

import it.ottoregine.board.Puzzle;
import it.ottoregine.workshop.follow.Lenses.Guess;
import it.ottoregine.workshop.probe.Wire;
import it.ottoregine.workshop.tape.Change;
import it.ottoregine.workshop.tape.Tape;
import it.ottoregine.workshop.tape.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tries every lens on the first changes of every variable, and follows the one that looks most like queens. */
public final class Finder {
    private static final double SHOWN_FROM = 1.2;
    private static final double TRUSTED_FROM = 2.4;
    private static final double HANDED_OVER = 0.15;
    private static final double UNWRITTEN_START = 0.7;
    private static final double SPARE_CELL = -1;
    private static final double ONE_ROW = 3;
    private static final int BRIEF_RUN = 1_000;

    private record Reading(int variable, int n, Guess guess, double score) {}

    private final Tape tape;
    private final Optional<String> wanted;

    /** Takes the name of the variable to follow, if the user has chosen one. */
    public Finder(Tape tape, Optional<String> wanted) {
        this.tape = tape;
        this.wanted = wanted;
    }

    /** Returns the names of all the variables that the probe saw. */
    public List<String> names() {
        return tape.samples().keySet().stream().map(tape::name).distinct().toList();
    }

    /** Tells whether the probe saw the variable that the user chose. */
    public boolean knowsWanted() {
        return tape.samples().keySet().stream().anyMatch(this::isWanted);
    }

    /** Follows the board, taking it to be of this size. */
    public Trail follow(int n) {
        List<Reading> readings = new ArrayList<>();
        if (n <= Puzzle.MAX_SIZE) {
            tape.samples()
                    .keySet()
                    .forEach(variable -> read(variable, n, true, 0).forEach(readings::add));
        }
        readings.sort(Comparator.comparingDouble(Reading::score).reversed());
        Optional<Reading> best = readings.stream()
                .filter(reading -> wanted.isPresent() ? isWanted(reading.variable()) : reading.score() >= SHOWN_FROM)
                .findFirst();
        List<String> names = Stream.concat(best.stream(), readings.stream())
                .map(reading -> tape.name(reading.variable()))
                .distinct()
                .toList();
        if (best.isEmpty()) {
            return Trail.none(n, names);
        }
        Reading reading = best.get();
        Moves moves = new Moves(n, reading.guess().lens().get());
        tape.changes(reading.variable(), moves::add);
        boolean whole = !tape.isFull() && !moves.isCut();
        // One queen says little, unless the run is too brief to hide a search anywhere else.
        boolean stillborn = tape.lines() < BRIEF_RUN
                && moves.last() > 0
                && moves.orderliness() == 1
                && Arrays.equals(moves.queens(1), new int[] {Spots.of(0, 0)})
                && moves.depth(1) > 1;
        return new Trail(
                moves,
                reading.variable(),
                names,
                reading.score() >= TRUSTED_FROM || stillborn,
                reading.guess().keeps(),
                whole);
    }

    /**
     * Returns the size of the program's own board. A faulty search may use less of it, or more, and an array may be
     * larger than it needs to be: so a size that the source names is preferred to the one that fits best.
     */
    public OptionalInt size(IntPredicate named) {
        Optional<Reading> best = tape.samples().keySet().stream()
                .filter(variable -> wanted.isEmpty() || isWanted(variable))
                .flatMap(this::atEverySize)
                .filter(reading -> reading.score() >= SHOWN_FROM)
                .max(Comparator.comparingDouble(Reading::score));
        if (best.isEmpty()) {
            return OptionalInt.empty();
        }
        int used = best.get().n();
        int room = Lenses.entries(
                        Lenses.largest(tape.samples().getOrDefault(best.get().variable(), List.of())))
                - best.get().guess().lens().get().firstIndex();
        return OptionalInt.of(IntStream.concat(
                        IntStream.of(room == used + 1 ? room : used, used, used + 1, used - 1),
                        IntStream.rangeClosed(used, Puzzle.MAX_SIZE))
                .filter(size -> size > 1 && named.test(size))
                // One less than the room is named as the last index.
                .map(size -> size == room - 1 && size != used && named.test(room) ? room : size)
                .findFirst()
                .orElse(used));
    }

    private boolean isWanted(int variable) {
        String name = tape.name(variable);
        return wanted.filter(chosen -> name.equals(chosen) || name.endsWith("." + chosen))
                .isPresent();
    }

    private Stream<Reading> atEverySize(int variable) {
        List<Change> sample = tape.samples().getOrDefault(variable, List.of());
        Value largest = Lenses.largest(sample);
        int entries = Lenses.entries(largest);
        boolean pairs = largest.rows() > 0 && largest.width(0) <= 3;
        int reach = 0;
        for (Change change : sample.subList(Math.min(1, sample.size()), sample.size())) {
            Value value = change.value();
            if (value.isUnordered() && value.length() > 0) {
                reach = Math.max(reach, Math.min(Wire.SIDE, value.cell(value.length() - 1)));
            } else if (change.first() >= 0 && change.writes() <= 3) {
                int place = change.last() - (value.cell(change.last()) == Wire.ROW_END && change.last() > 0 ? 1 : 0);
                int cell = value.cell(place);
                boolean matrix = value.isNested() && !pairs;
                // Setting a matrix up writes what its last cell holds.
                boolean blank = matrix && cell == value.cell(Math.max(0, value.length() - 2));
                int seen = blank ? 0 : matrix ? place - value.place(value.rowOf(place), 0) : cell;
                reach = Math.max(reach, seen < Wire.SIDE ? seen : 0);
            }
        }
        int root = (int) Math.round(Math.sqrt(entries));
        return IntStream.of(entries, entries - 1, reach + 1, reach, root * root == entries && root > 3 ? root : 0)
                .filter(n -> n >= Math.min(3, Math.max(1, entries)) && n <= Puzzle.MAX_SIZE)
                .distinct()
                .boxed()
                .flatMap(n -> read(variable, n, false, n == entries ? 0.5 : 0));
    }

    private Stream<Reading> read(int variable, int n, boolean sized, double bonus) {
        List<Change> sample = tape.samples().getOrDefault(variable, List.of());
        // A function that is only handed the board sees it late, and at the line of the call.
        double handed = sample.stream().allMatch(Change::passed) ? HANDED_OVER : 0;
        return Lenses.of(sample, n).stream()
                .map(guess -> {
                    Moves moves = new Moves(n, guess.lens().get());
                    sample.forEach(moves::add);
                    double score = guess.weigh(score(moves, guess.indirect() ? Math.min(3, n - 1) : 0));
                    // While the size is in question, the same writes fit a smaller board counted from 1.
                    boolean unwritten = sized && score > 0 && leavesFirstQueenUnwritten(sample, moves);
                    double start = unwritten ? UNWRITTEN_START : readsSpareCell(sample, moves) ? SPARE_CELL : 0;
                    double shared = sized && guess.keeps() && hasOneRow(sample, moves) ? ONE_ROW : 0;
                    return new Reading(variable, n, guess, score + bonus + start + shared - handed);
                })
                .filter(reading -> reading.score() > 0);
    }

    /** A matrix whose rows are all one list is still the board, though that list moves more like queens. */
    private static boolean hasOneRow(List<Change> sample, Moves moves) {
        int n = moves.n();
        return n > 3
                && moves.last() > 1
                && !moves.isGiven(1)
                && moves.lastValue().isNested()
                && sample.stream()
                        .filter(change -> change.position() >= moves.position(1) && change.writes() > 0)
                        .allMatch(change -> change.writes() == n && change.last() - change.first() == n * n - 1);
    }

    /** In a new array of just n zeros the first queen is already in place. Counted from 1, it would overflow. */
    private boolean leavesFirstQueenUnwritten(List<Change> sample, Moves moves) {
        return tape.crash().isEmpty()
                && Arrays.equals(moves.queens(1), new int[] {Spots.of(0, 0), Spots.of(1, 1)})
                && Lenses.largest(sample).length() == moves.n();
    }

    /** If the second cell runs through its columns and the first is never written, the first one's 0 is no queen. */
    private static boolean readsSpareCell(List<Change> sample, Moves moves) {
        return moves.last() > 0
                && Arrays.equals(moves.queens(1), new int[] {Spots.of(0, 0), Spots.of(1, 1)})
                && Lenses.largest(sample).length() > moves.n()
                && sample.stream().filter(change -> change.first() == 1).count() >= moves.n() - 1
                && sample.stream().skip(1).noneMatch(change -> change.first() == 0);
    }

    /** Queens come and go one at a time, stay on the board, visit all its rows and columns, and are often safe. */
    private static double score(Moves moves, int leastSafe) {
        int n = moves.n();
        BitSet rows = new BitSet();
        BitSet columns = new BitSet();
        int safest = 0;
        int strays = 0;
        int crowds = 0;
        int restarts = 0;
        int before = 0;
        for (int step = 1; step <= moves.last(); step++) {
            int[] queens = moves.queens(step);
            crowds += queens.length > n ? 1 : 0;
            restarts += before == 0 && queens.length > 0 && queens[0] == moves.queens(1)[0] ? 1 : 0;
            before = queens.length;
            boolean stray = false;
            for (int queen : queens) {
                // A list that only grows runs out of rows, but not of columns.
                stray |= !Spots.isOn(queens.length > n ? Spots.of(0, Spots.column(queen)) : queen, n);
                if (Spots.row(queen) >= 0 && Spots.row(queen) < n) {
                    rows.set(Spots.row(queen));
                }
                if (Spots.isOn(queen, n)) {
                    columns.set(Spots.column(queen));
                }
            }
            strays += stray ? 1 : 0;
            safest = Math.max(safest, Spots.safeCount(queens, n));
        }
        if (columns.isEmpty()
                || safest < leastSafe
                || moves.isGiven(moves.last())
                || isSetUp(moves)
                || areMarks(moves)) {
            return -1;
        }
        return (double) (rows.cardinality() + columns.cardinality() + safest) / n
                + (safest == n ? 0.3 : 0)
                + 1.5 * moves.orderliness()
                + start(moves.queens(1), n)
                // The board that is searched on changes more often than a copy of the answer.
                + 0.05 * Math.log(moves.last())
                // A copy is built up from the same first queen again and again.
                - (restarts > n ? 0.5 : restarts > 1 ? 0.3 : 0)
                - (strays == 0 ? 0 : 0.2 + 1.0 * strays / moves.last())
                - (crowds == 0 ? 0 : 0.2 + 0.5 * crowds / moves.last());
    }

    /** Tells whether the moves are those of a loop that fills a row or a list with one value, or numbers an array and no more. */
    private static boolean isSetUp(Moves moves) {
        int span = Math.min(moves.n() - 1, 4);
        if (span < 3 || moves.last() < span) {
            return false;
        }
        int[] queens = moves.queens(span);
        int pace = moves.position(span) - moves.position(span - 1);
        boolean steady = queens.length >= span
                && IntStream.rangeClosed(2, span)
                        .allMatch(step -> moves.line(step) == moves.line(1)
                                && moves.depth(step) == moves.depth(1)
                                && moves.position(step) - moves.position(step - 1) == pace);
        return steady
                && (moves.last() <= moves.n()
                        || Spots.row(queens[0]) == Spots.row(queens[span - 1])
                        || IntStream.rangeClosed(1, moves.last())
                                .allMatch(step -> Arrays.stream(moves.queens(step))
                                        .allMatch(queen -> Spots.column(queen) == Spots.column(queens[0]))));
    }

    /** Tells attacked squares from queens: one call marks some in the same row and some in the same column. */
    private static boolean areMarks(Moves moves) {
        int from = 0;
        for (int step = 1; step <= Math.min(moves.last(), moves.n() * moves.n()); step++) {
            int[] before = moves.queens(step - 1);
            int[] queens = moves.queens(step);
            boolean adds = queens.length == before.length + 1 && Spots.shared(before, queens) == before.length;
            from = !adds ? queens.length : moves.depth(step) == moves.depth(step - 1) ? from : before.length;
            int[] added = Arrays.copyOfRange(queens, from, queens.length);
            if (added.length > 1
                    && Stream.<IntUnaryOperator>of(Spots::row, Spots::column)
                            .allMatch(line ->
                                    Arrays.stream(added).map(line).distinct().count() < added.length)) {
                return true;
            }
        }
        return false;
    }

    /** A search begins with one queen at an edge, which tells a board counted from 1 from one counted from 0. */
    private static double start(int[] queens, int n) {
        if (queens.length > 1) {
            return -0.5;
        }
        int queen = queens[0];
        return (Spots.row(queen) == 0 || Spots.row(queen) == n - 1 ? 0.15 : 0) + (Spots.column(queen) == 0 ? 0.04 : 0);
    }
}
