package it.ottoregine.workshop.follow;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.workshop.follow.Slip.Kind;
import it.ottoregine.workshop.tape.Tape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the moves once, and notes the first slip of each kind. A slip is only a suspect: many right programs
 * make them on purpose, and they count only when the result is wrong.
 */
public final class Review {
    private static final double ORDERLY_FROM = 0.6;

    /** A queen that stands, and what has been tried under her. The first node is the empty board. */
    private static final class Node {
        final int step;
        final int spot;
        final boolean safe;
        long followed;
        boolean hasChild;

        Node(int step, int spot, boolean safe) {
            this.step = step;
            this.spot = spot;
            this.safe = safe;
        }
    }

    private final Order order;
    private final Set<Arrangement> solutions = new LinkedHashSet<>();
    private int puts;
    private int fullBoards;
    private final Set<Arrangement> withinReach = new HashSet<>();

    private int firstFull;

    private final Bounds bounds;
    private @Nullable Slip firstBreach;
    private final Trail trail;
    private final Moves moves;
    private final int n;
    private final List<Node> path = new ArrayList<>(List.of(new Node(0, 0, true)));
    private @Nullable Slip firstBad;
    private @Nullable Slip firstBuiltOn;
    private @Nullable Slip skipped;
    private @Nullable Slip forgotten;
    private @Nullable Slip repeated;
    private boolean inOrder = true;
    private boolean recursive;
    private boolean removes;
    private boolean slides;
    /** Whether it fills the board and then changes any queen of it, as a local search does. */
    private boolean rearranges;
    /** Whether it has built on a queen attacked along the one diagonal, and along the other. */
    private final boolean[] overlooked = new boolean[2];

    public Review(Trail trail, Bounds bounds) {
        this.bounds = bounds;
        this.trail = trail;
        moves = trail.moves();
        n = moves.n();
        order = Order.of(moves);
        int[] before = new int[0];
        for (int step = 1; step <= moves.last(); step++) {
            int[] after = moves.queens(step);
            play(step, before, after);
            before = after;
        }
    }

    public Trail trail() {
        return trail;
    }

    public Order order() {
        return order;
    }

    /** Returns the different solutions that the variable held. */
    public Set<Arrangement> solutions() {
        return solutions;
    }

    /** Returns those too that it was one queen away from: some programs never store the last. */
    public Set<Arrangement> withinReach() {
        return withinReach;
    }

    public int puts() {
        return puts;
    }

    public int fullBoards() {
        return fullBoards;
    }

    /** Returns the first step at which the board is full, or 0. */
    public int firstFull() {
        return firstFull;
    }

    /** Tells whether the queens take uneven work to put, as they do when squares are tried and not just copied. */
    public boolean triesSquares() {
        return IntStream.rangeClosed(3, Math.min(moves.last(), n))
                        .map(step -> moves.position(step) - moves.position(step - 1))
                        .distinct()
                        .count()
                > 1;
    }

    /** Tells whether the moves are those of a search that builds a board queen by queen. */
    public boolean isSearch() {
        return trail.trusted() && (moves.orderliness() >= ORDERLY_FROM || slides) && !rearranges;
    }

    /** Tells whether the program puts a queen first and tests her afterwards. */
    public boolean triesFirst() {
        return firstBad != null
                && (firstBuiltOn == null
                        || firstBuiltOn.step() != firstBad.step()
                        || firstBuiltOn.under() != firstBad.under())
                && (firstBad.under() <= 1 || (firstBuiltOn == null && firstBad.under() < n - 1));
    }

    /** Tells whether the program fills a whole board with no regard for attacks, and then goes on to another. */
    public boolean isBlind() {
        return startsBlind() && (!isSearch() || (overlooked[0] && overlooked[1]));
    }

    /** Tells whether it begins in that way, as a search that overlooks only one diagonal does too. */
    public boolean startsBlind() {
        return firstFull > 0
                && firstFull < moves.last()
                && Spots.safeCount(moves.queens(firstFull), n) == 1
                && firstFull <= (isSearch() ? n : 2 * n);
    }

    /** Returns the first queen, attacked or off the board, that the program accepts. */
    public Optional<Slip> accepted() {
        return ifSearch(triesFirst() ? firstBuiltOn : firstBad);
    }

    /** Returns the first queen that the program builds on where the homework allows none. */
    public Optional<Slip> breach() {
        return ifSearch(firstBreach);
    }

    public Bounds bounds() {
        return bounds;
    }

    public Optional<Slip> skipped() {
        return ifSearch(skipped);
    }

    /** A queen left behind can throw all the later moves into disorder, so only the earlier ones need be a search's. */
    public Optional<Slip> forgotten() {
        return Optional.ofNullable(forgotten)
                .filter(slip -> isSearch()
                        || (trail.trusted()
                                && recursive
                                && IntStream.rangeClosed(1, slip.step())
                                        .allMatch(
                                                step -> Moves.isOrderly(moves.queens(step - 1), moves.queens(step)))));
    }

    public Optional<Slip> repeated() {
        return ifSearch(repeated);
    }

    /** Returns what is wrong with ending here, for a program that still had something to find. */
    public Optional<Slip> unfinished(Tape tape) {
        int end = moves.last() + 1;
        int[] queens = moves.queens(moves.last());
        if (queens.length > 0 && trail.keeps() && recursive && !removes && trail.searchesOn(tape)) {
            return ifSearch(new Slip(Kind.FORGOTTEN, end, queens[queens.length - 1], queens.length - 1));
        }
        Slip slip = null;
        // A search that can go back, and stops with its queens standing, believes that it has finished.
        boolean refused = triesFirst() && !path.get(queens.length).safe;
        boolean content = removes && !refused && (solutions.isEmpty() || queens.length == n);
        for (int level = queens.length; level >= (content ? queens.length : 0) && slip == null; level--) {
            slip = leftOut(end, queens, level, queens.length > level ? 1L << order.offset(queens[level]) : 0);
        }
        return ifSearch(slip);
    }

    private Optional<Slip> ifSearch(@Nullable Slip slip) {
        return Optional.ofNullable(isSearch() ? slip : null);
    }

    private void play(int step, int[] before, int[] after) {
        int kept = Spots.shared(before, after);
        for (int i = kept; i < after.length; i++) {
            // A queen taken from under later ones: those were to go first.
            if (Spots.contains(before, after[i])) {
                inOrder = false;
                rearranges |= !recursive && fullBoards == 1 && before.length == n;
                forget(step, before, before.length);
            }
        }
        if (recursive && isShifted(before, after, kept)) {
            slides = true;
            forget(step, before, before.length);
        }
        for (int level = before.length; level > kept; level--) {
            takeOff(step, before, level);
        }
        for (int level = kept; level < after.length; level++) {
            put(step, after, level);
        }
        if (after.length == n - 1 && kept < after.length && Spots.safeCount(after, n) == n - 1) {
            complete(after);
        }
        boolean solved = moves.isSolution(step) && Arrays.stream(after).allMatch(bounds::allows);
        if (solved) {
            withinReach.add(moves.arrangement(step));
        }
        if (after.length == n && kept < n && fullBoards++ == 0) {
            firstFull = step;
        }
        if (solved && !solutions.add(moves.arrangement(step)) && repeated == null) {
            repeated = new Slip(Kind.REPEATED, step, after[n - 1], n - 1);
        }
    }

    /** Notes the solution that a board lacks one queen of. Her row and her column are the ones left over. */
    private void complete(int[] queens) {
        int row = n * (n - 1) / 2 - Arrays.stream(queens).map(Spots::row).sum();
        int column = n * (n - 1) / 2 - Arrays.stream(queens).map(Spots::column).sum();
        if (Spots.isSafe(Spots.of(row, column), queens, n - 1, n)
                && bounds.allows(Spots.of(row, column))
                && Arrays.stream(queens).allMatch(bounds::allows)) {
            withinReach.add(Spots.arrangement(queens, n).with(new Square(row, column)));
        }
    }

    /** Tells whether a list has lost an entry other than its last, so that the later queens have slid up a row. */
    private boolean isShifted(int[] before, int[] after, int kept) {
        return after.length == before.length - 1
                && kept < after.length
                && (kept < after.length - 1 || Spots.safeCount(after, n) < after.length)
                && Spots.safeCount(before, n) == before.length
                && IntStream.range(kept, after.length)
                        .allMatch(i -> Spots.column(after[i]) == Spots.column(before[i + 1]));
    }

    private void put(int step, int[] queens, int level) {
        Node parent = path.get(level);
        boolean beside = false;
        if (level > 0 && parent.step < step) {
            boolean deeper = moves.depth(step) > moves.depth(parent.step);
            recursive |= deeper && level <= 2;
            boolean sameLine = inOrder && order.level(queens[level]) < level;
            if (recursive ? !deeper : sameLine && Spots.safeCount(queens, n) < queens.length) {
                beside = recursive && trail.keeps();
                forget(step, queens, level);
            }
        }
        // A queen that was only left behind has not been accepted.
        if (level > 0 && !parent.safe && !beside && firstBuiltOn == null) {
            firstBuiltOn = bad(parent, level - 1);
        }
        for (int i = 0; i < level - 1 && !parent.safe; i++) {
            int rows = Spots.row(parent.spot) - Spots.row(queens[i]);
            int columns = Spots.column(parent.spot) - Spots.column(queens[i]);
            overlooked[0] |= rows == columns;
            overlooked[1] |= rows == -columns;
        }
        if (level > 0 && firstBreach == null && bounds.isBreach(parent.spot)) {
            firstBreach = new Slip(Kind.BREACH, parent.step, parent.spot, level - 1);
        }
        if (skipped == null
                && order.level(queens[level]) > level
                && bounds.fixed().isEmpty()
                && order.isKept(moves)) {
            skipped = leftOut(step, queens, level, 0);
        }
        inOrder &= order.level(queens[level]) == level;
        Node node = new Node(step, queens[level], Spots.isSafe(queens[level], queens, level, n));
        if (!node.safe && firstBad == null) {
            firstBad = bad(node, level);
        }
        parent.hasChild = true;
        path.add(node);
        puts++;
    }

    private void takeOff(int step, int[] queens, int level) {
        Node node = path.get(level);
        removes = true;
        // Where every square is tried by putting a queen on it, one with nothing tried under her was refused.
        boolean refused = !node.hasChild && level < n && triesFirst();
        if (!refused) {
            path.get(level - 1).followed |= 1L << order.offset(node.spot);
            if (skipped == null) {
                skipped = leftOut(step, queens, level, 0);
            }
        }
        path.remove(level);
    }

    /** Returns a safe square that was never followed up under the first {@code level} queens. */
    private @Nullable Slip leftOut(int step, int[] queens, int level, long standing) {
        if (!inOrder || level >= n || Spots.safeCount(queens, n) < level) {
            return null;
        }
        for (int offset = 0; offset < n; offset++) {
            int spot = order.spot(level, offset);
            if (((path.get(level).followed | standing) >> offset & 1) == 0
                    && Spots.isSafe(spot, queens, level, n)
                    && bounds.allows(spot)
                    && Arrays.stream(queens, 0, level).allMatch(bounds::allows)) {
                return new Slip(Kind.SKIPPED, step, spot, level);
            }
        }
        return null;
    }

    private void forget(int step, int[] queens, int count) {
        if (forgotten == null && trail.keeps()) {
            forgotten = new Slip(Kind.FORGOTTEN, step, queens[count - 1], count - 1);
        }
    }

    private Slip bad(Node node, int under) {
        return new Slip(Spots.isOn(node.spot, n) ? Kind.CONFLICT : Kind.OFF_BOARD, node.step, node.spot, under);
    }
}
