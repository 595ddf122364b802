package it.ottoregine.workshop.follow;

import it.ottoregine.workshop.probe.Wire;
import it.ottoregine.workshop.tape.Change;
import it.ottoregine.workshop.tape.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Lists the ways in which a variable of some shape could be a board of some size. */
final class Lenses {
    private static final int MOST_QUEEN_VALUES = 6;
    private static final double FROM_ONE = -0.05;
    private static final double LIKE_FLAGS = -0.3;

    /**
     * A way to read a variable.
     *
     * @param prior what it adds to the score, to settle a tie in favour of the plainer reading
     * @param keeps whether a queen stays in the variable until the program takes her out
     * @param indirect whether it only infers the rows, and so must give way to a real board
     */
    record Guess(Supplier<Lens> lens, double prior, boolean keeps, boolean indirect) {
        Guess(Supplier<Lens> lens, double prior, boolean keeps) {
            this(lens, prior, keeps, false);
        }

        double weigh(double score) {
            return (indirect ? Math.min(score, 3.0 + score / 10) : score) + prior;
        }
    }

    private final List<Change> sample;
    private final int n;
    private final Value largest;
    private final boolean grows;
    private final List<Guess> guesses = new ArrayList<>();

    private Lenses(List<Change> sample, int n) {
        this.sample = sample;
        this.n = n;
        largest = largest(sample);
        long smaller = sample.stream()
                .filter(change -> entries(change.value()) < entries(largest))
                .count();
        grows = 4 * smaller > sample.size();
    }

    static List<Guess> of(List<Change> sample, int n) {
        Lenses lenses = new Lenses(sample, n);
        lenses.addAll();
        return lenses.guesses;
    }

    static Value largest(List<Change> sample) {
        return sample.stream()
                .map(Change::value)
                .max(Comparator.comparingInt(Value::length))
                .orElse(Value.EMPTY);
    }

    static int entries(Value value) {
        return value.isNested() ? value.rows() : value.length();
    }

    private void addAll() {
        int width = IntStream.range(0, largest.rows()).map(largest::width).max().orElse(0);
        boolean twoValued = IntStream.range(0, largest.length())
                        .map(largest::cell)
                        .distinct()
                        .count()
                <= 3;
        if (largest.isText() && !largest.isNested() && sample.size() == 1) {
            // A word that never changes, such as the answer to a question.
            return;
        }
        if (largest.isNested()) {
            if (width == 2 || (width == 3 && n > 3)) {
                addEntries(0);
            }
            // A list of solutions is also a list of rows, but its cells have many values.
            if (width >= n && (grows ? twoValued : largest.rows() >= n)) {
                addMatrix(width > n);
            }
        } else if (largest.isUnordered()) {
            addColumns(0);
        } else {
            boolean flags = !grows && Set.copyOf(writtenValues(3)).equals(Set.of(0, 1));
            // Cells that are only ever set to 0 and 1 are flags, unless the run is too short to tell.
            if (!largest.isBoolean() && (!flags || n < 3 || sample.size() < 2 * n)) {
                addEntries(flags ? LIKE_FLAGS : 0);
            }
            if (!grows && largest.length() == n * n) {
                addMatrix(false);
            }
            if (flags && largest.length() >= n) {
                addColumns(0);
                addColumns(1);
            }
        }
    }

    private void addEntries(double doubt) {
        int lastIndex = usesFirstEntry() ? 0 : 1;
        int lastBase = putsOnZero() ? 0 : 1;
        for (int firstIndex = 0; firstIndex <= lastIndex; firstIndex++) {
            for (int base = 0; base <= lastBase; base++) {
                Indexing layout = new Indexing(n, firstIndex, base);
                double prior = doubt + FROM_ONE * (firstIndex == base ? base : 1.5);
                if (grows) {
                    guesses.add(new Guess(() -> new ListLens(layout, 2 * n, false), prior, true));
                    if (!largest.isNested() && firstIndex == 0) {
                        guesses.add(new Guess(() -> new ListLens(layout, 2 * n, true), prior - 0.1, true));
                    }
                } else if (layout.entries(largest) >= n || sample.size() < n) {
                    Supplier<Lens> lens = ArrayHabits.of(sample, layout)
                            .<Supplier<Lens>>map(habits -> () -> new ArrayLens(layout, habits))
                            .orElse(() -> new ListLens(layout, n, false));
                    guesses.add(new Guess(lens, prior, false));
                }
            }
        }
    }

    private void addMatrix(boolean roomy) {
        List<Integer> values = writtenValues(MOST_QUEEN_VALUES);
        Set<Integer> counts = counts();
        for (int base = 0; base <= (roomy ? 1 : 0); base++) {
            int from = base;
            for (int queen : values) {
                if (!counts.contains(queen)) {
                    guesses.add(new Guess(() -> new MatrixLens(n, from, cell -> cell == queen), FROM_ONE * from, true));
                }
            }
            if (!largest.isText() && values.size() > 2) {
                guesses.add(new Guess(() -> new MatrixLens(n, from, cell -> cell > 0), FROM_ONE * from, true));
            }
        }
    }

    /** Returns the values that come only from lines that write many different ones, as counters of attacks do. */
    private Set<Integer> counts() {
        Map<Integer, Set<Integer>> bySite = new HashMap<>();
        sample.stream()
                .filter(change -> change.writes() == 1)
                .forEach(change -> bySite.computeIfAbsent(change.site(), site -> new HashSet<>())
                        .add(change.value().cell(change.first())));
        Set<Integer> counts = new HashSet<>();
        bySite.values().stream().filter(values -> values.size() > 2).forEach(counts::addAll);
        bySite.values().stream().filter(values -> values.size() <= 2).forEach(counts::removeAll);
        return counts;
    }

    /** Returns the first values that are written, or that come with a whole row; not those that were there at first. */
    private List<Integer> writtenValues(int most) {
        return sample.stream()
                .skip(1)
                .filter(change -> change.first() >= 0)
                .flatMap(change ->
                        IntStream.rangeClosed(change.first(), change.last()).mapToObj(change.value()::cell))
                .filter(value -> value > Wire.NONE)
                .distinct()
                .limit(most)
                .toList();
    }

    /** Tells whether a line that writes columns also writes 0, which then is a column and not a blank. */
    private boolean putsOnZero() {
        Set<Integer> zero = new HashSet<>();
        Set<Integer> more = new HashSet<>();
        for (Change change : sample) {
            if (change.value().isNested()
                    && change.first() >= 0
                    && change.position() > sample.get(0).position()
                    && hasZeroInPair(change)) {
                return true;
            }
            if (change.first() >= 0
                    && change.position() > sample.get(0).position()
                    && !change.value().isNested()
                    && change.value().cell(change.last()) >= 0) {
                (change.value().cell(change.last()) == 0 ? zero : more).add(change.site());
            }
        }
        return zero.stream().anyMatch(more::contains);
    }

    /** A pair that is written in halves has a 0 for its column only until its second half comes. */
    private static boolean hasZeroInPair(Change change) {
        Value value = change.value();
        int entry = value.rowOf(change.first());
        if (entry >= value.rows() || value.width(entry) < 2) {
            return false;
        }
        int row = value.cell(value.place(entry, 0));
        int column = value.cell(value.place(entry, 1));
        return (row == 0 && column > 0) || (row > 0 && column == 0 && change.writes() > 1);
    }

    /** Tells whether the entry at index 0 holds a queen, rather than being left unused to count from 1. */
    private boolean usesFirstEntry() {
        return grows
                ? sample.stream().anyMatch(change -> change.value().length() == 0)
                : sample.stream()
                        .skip(1)
                        .anyMatch(change -> change.first() == 0
                                && (change.value().isNested() || change.value().cell(0) > 0));
    }

    private void addColumns(int free) {
        for (int base = 0; base <= 1; base++) {
            int from = base;
            guesses.add(new Guess(() -> new ColumnsLens(from, free), FROM_ONE * from / 10, true, true));
        }
    }
}
