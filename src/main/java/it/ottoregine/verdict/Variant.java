package it.ottoregine.verdict;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.count.SolutionCounter;
import it.ottoregine.explain.Diagram;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** What a teacher adds to the plain puzzle, on a board of any size: queens that must stand, and squares that take none. */
public record Variant(List<Square> fixed, List<Square> barred) {
    public static final Variant PLAIN = new Variant(List.of(), List.of());

    /** The largest side whose solutions are counted while the user waits. */
    public static final int LARGEST = 15;

    /** The same for a variant, which has no symmetry to shorten the count. */
    private static final int LARGEST_VARIED = 12;

    private static final Map<List<Object>, Long> COUNTS = new ConcurrentHashMap<>();

    /** Refuses, with a message that names them, squares that no board could have together. */
    public Variant {
        Puzzle checked = new Puzzle(Puzzle.MAX_SIZE, fixed, barred);
        fixed = checked.fixed();
        barred = checked.barred();
    }

    public boolean isPlain() {
        return fixed.isEmpty() && barred.isEmpty();
    }

    /** Refuses, with a message, a board too small for the squares. */
    public Puzzle on(int n) {
        return new Puzzle(n, fixed, barred);
    }

    /** Returns how many solutions a board has, or −1 if it is too large to count, too small, or of no known side. */
    public long count(int n) {
        return n < 1 || n > largest() || !fits(n)
                ? -1
                : COUNTS.computeIfAbsent(
                        List.of(n, fixed, barred),
                        any -> SolutionCounter.count(on(n), 1, progress -> {}).solutions());
    }

    /** Returns a board before any search: the fixed queens and the barred squares, if it has room for them. */
    public Diagram start(int n) {
        return fits(n) ? Diagram.of(on(n), Arrangement.empty(n)) : Diagram.of(Arrangement.empty(n));
    }

    private boolean fits(int n) {
        return Stream.concat(fixed.stream(), barred.stream()).allMatch(square -> square.isOn(n));
    }

    /** Returns the largest side that is counted. */
    public int largest() {
        return isPlain() ? LARGEST : LARGEST_VARIED;
    }

    /** Says in a clause how some queens break the variant, if they do. A fixed queen may be yet to come. */
    public Optional<String> breach(Arrangement board) {
        return barred.stream()
                .filter(board::has)
                .findFirst()
                .map(square -> text("check.barred", square))
                .or(() -> fixed.stream()
                        .filter(queen -> !board.has(queen)
                                && (board.queens().size() >= board.n()
                                        || !board.inRow(queen.row()).isEmpty()))
                        .findFirst()
                        .map(queen -> text("check.not-fixed", queen)));
    }

    /** Returns the words that follow "la scacchiera": "8 × 8", or "8 × 8 con la regina fissa in D1". */
    String name(int n) {
        String board = text("check.board", n);
        board = fixed.isEmpty() ? board : text("check.board-fixed", board, fixed);
        return barred.isEmpty()
                ? board
                : text(fixed.isEmpty() ? "check.board-barred" : "check.board-both", board, barred);
    }
}
