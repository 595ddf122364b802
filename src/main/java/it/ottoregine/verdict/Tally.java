package it.ottoregine.verdict;

import it.ottoregine.board.Arrangement;
import it.ottoregine.notation.Printed;
import it.ottoregine.notation.Reading;
import it.ottoregine.notation.Reading.Total;
import it.ottoregine.notation.TextFile;
import it.ottoregine.search.Solutions;
import it.ottoregine.search.Strategy;
import it.ottoregine.text.BadInputException;
import it.ottoregine.verdict.BoardCheck.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What a text holds for one size of board, counted in eight bytes for each board. It has no opinion on the whole. */
public final class Tally {

    private static final int MOST_MISSING_NAMED = 5;
    private static final int SHORTEST_WALK = 3;

    private final Reading reading;
    private final OptionalInt wanted;
    private final Variant variant;
    private final int side;

    /** The boards' fingerprints, sorted. The last bit of each tells whether it is a solution. */
    private final long[] prints;

    private final Map<Status, Integer> statuses = new EnumMap<>(Status.class);
    private final Map<Status, Printed> firsts = new EnumMap<>(Status.class);
    private int different;
    private int right;
    private int strides;
    private int shortBoards;
    private boolean endsOnSolution;

    /** Counts the boards of the side that is wanted; without one, all of them. */
    public Tally(Reading reading, OptionalInt wanted, Variant variant) {
        this.variant = variant;
        this.reading = reading;
        this.wanted = wanted;
        LongStream.Builder seen = LongStream.builder();
        Set<Integer> sides = new HashSet<>();
        Arrangement before = Arrangement.empty(1);
        for (Printed printed : (Iterable<Printed>) stream()::iterator) {
            Status status = check(printed).status();
            seen.add(print(printed, status));
            statuses.merge(status, 1, Integer::sum);
            firsts.putIfAbsent(status, printed);
            sides.add(printed.board().n());
            strides += added(before, printed.board()) == 1 ? 1 : 0;
            shortBoards += printed.board().queens().size() < printed.board().n() ? 1 : 0;
            endsOnSolution = status == Status.SOLUTION;
            before = printed.board();
        }
        prints = seen.build().toArray();
        Arrays.sort(prints);
        for (int i = 0; i < prints.length; i++) {
            if (i == 0 || prints[i] != prints[i - 1]) {
                different++;
                right += (int) (prints[i] & 1);
            }
        }
        if (sides.isEmpty()) {
            reading.totals().stream()
                    .reduce((first, last) -> last)
                    .ifPresent(total -> total.side().ifPresent(sides::add));
        }
        side = wanted.orElse(sides.size() == 1 ? sides.iterator().next() : 0);
    }

    /** Reads a program's output. Boards that do not show a size of their own are taken to be of the side wanted. */
    public static Tally read(String output, OptionalInt wanted, Variant variant) {
        Reading own = read(output, OptionalInt.empty(), Reading::unreadable);
        Tally tally = new Tally(own, wanted, variant);
        if (tally.boards() == 0 && wanted.isPresent() && tally.count() > 0 && output.contains("[]")) {
            // Only here, where the side is known, is an empty list a board: one with no queens.
            return read(
                    output.replace("[]", Arrangement.empty(wanted.getAsInt()).arrayText()), wanted, variant);
        }
        boolean settled = wanted.isEmpty()
                || tally.boards() > 0
                || (!own.boards().isEmpty()
                        && own.boards().stream()
                                .allMatch(printed -> printed.board().isSolution()));
        return settled ? tally : new Tally(read(output, wanted, why -> own), wanted, variant);
    }

    /** Counts a text whose size is in doubt, whatever its boards seem to say. */
    public static Tally unsized(Reading reading) {
        return new Tally(reading, OptionalInt.of(0), Variant.PLAIN);
    }

    /** Returns how many solutions there should be, or −1 if that is not known. */
    public long count() {
        return variant.count(side);
    }

    public Variant variant() {
        return variant;
    }

    public BoardCheck check(Printed printed) {
        return BoardCheck.on(printed, variant);
    }

    public Reading reading() {
        return reading;
    }

    /** Returns the side that is judged, or 0 if the text has several or tells none. */
    public int side() {
        return side;
    }

    /** Returns the boards that are counted, in the order of the text. */
    public Stream<Printed> stream() {
        return reading.boards().stream()
                .filter(printed -> wanted.orElse(0) == 0 || printed.board().n() == wanted.getAsInt());
    }

    public int boards() {
        return prints.length;
    }

    public int different() {
        return different;
    }

    /** Returns how many different solutions there are. */
    public int right() {
        return right;
    }

    /** Returns how many boards are solutions, with their repeats. */
    public int listed() {
        return statuses.getOrDefault(Status.SOLUTION, 0);
    }

    public int incomplete() {
        return statuses.getOrDefault(Status.INCOMPLETE, 0);
    }

    public int wrong() {
        return statuses.getOrDefault(Status.WRONG, 0);
    }

    /** Tells whether another text gives the same result, however its times and other remarks may differ. */
    public boolean agreesWith(Tally other) {
        return Arrays.equals(prints, other.prints) && numbers().equals(other.numbers());
    }

    /** Tells whether the boards are pictures of a search: they are short of queens, and mostly gain one at a time. */
    boolean walks() {
        return shortBoards >= SHORTEST_WALK && 3 * strides > boards();
    }

    /** Tells whether the last board is the only solution, as in a search that mends a full board. */
    boolean arrives() {
        return endsOnSolution && right == 1;
    }

    Optional<Arrangement> firstSolution() {
        return Optional.ofNullable(firsts.get(Status.SOLUTION)).map(Printed::board);
    }

    /** Returns the first board that breaks a rule, or else the first that is short of queens. */
    Optional<Witness> firstBad() {
        return Optional.ofNullable(firsts.getOrDefault(Status.WRONG, firsts.get(Status.INCOMPLETE)))
                .map(printed -> new Witness.BadBoard(check(printed), printed.line()));
    }

    Optional<Witness> repeats() {
        Set<Long> seen = new HashSet<>();
        return stream()
                .limit(listed() > right ? Long.MAX_VALUE : 0)
                .filter(printed -> printed.board().isSolution()
                        && isRepeated(print(printed, Status.SOLUTION))
                        && !seen.add(print(printed, Status.SOLUTION)))
                .findFirst()
                .map(printed -> new Witness.Repeated(listed(), right, check(printed), printed.line()));
    }

    /** Returns the first few solutions that the text lacks. */
    List<Arrangement> missing() {
        long most = Math.min(MOST_MISSING_NAMED, count() - right);
        List<Arrangement> missing = new ArrayList<>();
        if (most > 0) {
            new Solutions(variant.on(side), Strategy.BACKTRACKING).scan(Duration.ofHours(1), array -> {
                Arrangement solution = Arrangement.of(array);
                if (Arrays.binarySearch(prints, 2 * Printed.fingerprint(solution) + 1) < 0) {
                    missing.add(solution);
                }
                return missing.size() < most;
            });
        }
        return missing;
    }

    /** Returns the totals that are for this side. "No solution", said before a solution, was about a dead end. */
    List<Total> totals() {
        int solved = Optional.ofNullable(firsts.get(Status.SOLUTION))
                .map(Printed::line)
                .orElse(0);
        return reading.totals().stream()
                .filter(total -> !isForOtherSide(total) && (total.solutions() != 0 || total.line() > solved))
                .toList();
    }

    /** Returns the side that the text solves in place of the one wanted. */
    OptionalInt otherSide() {
        return wanted.orElse(0) == 0 || boards() > 0 || !totals().isEmpty()
                ? OptionalInt.empty()
                : IntStream.concat(
                                reading.boards().stream()
                                        .map(Printed::board)
                                        .filter(board -> board.n() > 3 && board.isSolution())
                                        .mapToInt(Arrangement::n),
                                reading.totals().stream().flatMapToInt(total -> total.side().stream()))
                        .max();
    }

    /** A title may name any side, so it counts only if the total is true of it, or if there are totals for several. */
    private boolean isForOtherSide(Total total) {
        int named = total.side().orElse(side);
        return named != side
                && side > 0
                && (total.solutions() == variant.count(named)
                        || reading.totals().stream()
                                .anyMatch(other -> other.side().equals(OptionalInt.of(side))));
    }

    private List<Long> numbers() {
        return (boards() == 0 && totals().isEmpty()
                        ? reading
                                .loneNumber()
                                .filter(lone -> lone.solutions() == count())
                                .or(reading::lastNumber)
                                .stream()
                        : totals().stream())
                .map(Total::solutions)
                .toList();
    }

    private boolean isRepeated(long print) {
        int at = Arrays.binarySearch(prints, print);
        return (at > 0 && prints[at - 1] == print) || (at >= 0 && at + 1 < prints.length && prints[at + 1] == print);
    }

    private static long added(Arrangement before, Arrangement board) {
        return board.queens().stream()
                .filter(queen -> !before.has(queen))
                .limit(2)
                .count();
    }

    private static long print(Printed printed, Status status) {
        return 2 * (Printed.fingerprint(printed.board()) + printed.offBoard().hashCode())
                + (status == Status.SOLUTION ? 1 : 0);
    }

    private static Reading read(String output, OptionalInt size, Function<String, Reading> otherwise) {
        try {
            return Reading.of(TextFile.of(output), size, OptionalInt.empty());
        } catch (BadInputException unreadable) {
            return otherwise.apply(unreadable.getMessage());
        }
    }
}
