package it.ottoregine.workshop.follow;

import it.ottoregine.board.Arrangement;
import it.ottoregine.workshop.tape.Change;
import it.ottoregine.workshop.tape.Value;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The boards that a program went through, each with its queens in the order they were put. Step 0 is the empty board.
 * Boards share the queens that they begin with, so a step costs about seven ints whatever the size.
 */
public final class Moves {
    private static final int MOST_NODES = 3_000_000;

    private final int n;
    private final Lens lens;
    private final Ints spots = new Ints();
    private final Ints parents = new Ints();
    private final Ints tops = new Ints();
    private final Ints positions = new Ints();
    private final Ints sites = new Ints();
    private final Ints depths = new Ints();
    private final Ints stales = new Ints();
    private final BitSet solutions = new BitSet();
    private int[] current = new int[0];
    private Value lastValue = Value.EMPTY;
    private int orderly;
    private int firstSeen;

    Moves(int n, Lens lens) {
        this.n = n;
        this.lens = lens;
        record(-1, Change.NONE);
    }

    /** Returns the moves of a run whose board could not be followed. */
    public static Moves none(int n) {
        return new Moves(n, change -> new int[0]);
    }

    /** Takes in a change, and tells whether there is room for more. */
    boolean add(Change change) {
        lastValue = change.value();
        firstSeen = firstSeen == 0 ? change.position() : firstSeen;
        int[] next = inOrder(lens.queens(change));
        int kept = Spots.shared(current, next);
        if (kept == current.length && kept == next.length) {
            return true;
        }
        int top = tops.get(last());
        for (int i = kept; i < current.length; i++) {
            top = parents.get(top);
        }
        for (int i = kept; i < next.length; i++) {
            spots.add(next[i]);
            parents.add(top);
            top = spots.size() - 1;
        }
        orderly += isOrderly(current, next) ? 1 : 0;
        current = next;
        record(top, change);
        solutions.set(last(), next.length == n && Spots.safeCount(next, n) == n);
        return !isCut();
    }

    /** Tells whether a move is one that a search makes: it takes off only the latest queens, and puts one at most. */
    public static boolean isOrderly(int[] before, int[] after) {
        int kept = Spots.shared(before, after);
        return after.length == kept || (after.length == kept + 1 && !Spots.contains(before, after[kept]));
    }

    public int n() {
        return n;
    }

    /** Returns the number of the last step. */
    public int last() {
        return tops.size() - 1;
    }

    /** Returns the {@link Spots} of the queens at a step. */
    public int[] queens(int step) {
        int count = 0;
        for (int node = tops.get(step); node >= 0; node = parents.get(node)) {
            count++;
        }
        int[] queens = new int[count];
        for (int node = tops.get(step); node >= 0; node = parents.get(node)) {
            queens[--count] = spots.get(node);
        }
        return queens;
    }

    public Arrangement arrangement(int step) {
        return Spots.arrangement(queens(step), n);
    }

    /** Returns what the variable holds at the end. */
    public Value lastValue() {
        return lastValue;
    }

    public boolean isSolution(int step) {
        return solutions.get(step);
    }

    /** Returns the steps at which the board is a solution. */
    public int[] solutionSteps() {
        return solutions.stream().toArray();
    }

    /** Returns where the tape is just after a step. */
    public int position(int step) {
        return positions.get(step);
    }

    /** Returns the last step made by a position of the tape. */
    public int stepAt(int position) {
        return positions.floor(position);
    }

    public int file(int step) {
        return sites.get(step) >> 16;
    }

    public int line(int step) {
        return sites.get(step) & 0xffff;
    }

    /** Tells whether a step only shows what the variable held when it was first seen, so that no line made it. */
    public boolean isGiven(int step) {
        return step > 0 && step <= last() && position(step) == firstSeen;
    }

    /** Returns how many calls were running at a step. */
    public int depth(int step) {
        return depths.get(step);
    }

    /** Returns, as bits, the rows whose cells hold a queen that the search has left behind. */
    public int stale(int step) {
        return stales.get(step);
    }

    /** Returns the index of the cell that stands for the first row. */
    public int firstIndex() {
        return lens.firstIndex();
    }

    /** Returns the share of the moves that are orderly. */
    public double orderliness() {
        return last() == 0 ? 0 : (double) orderly / last();
    }

    /** Tells whether there were more moves than there is room for. */
    public boolean isCut() {
        return spots.size() > MOST_NODES;
    }

    private void record(int top, Change change) {
        tops.add(top);
        positions.add(change.position());
        sites.add(change.site());
        depths.add(change.depth());
        stales.add(lens.stale());
    }

    /** Puts the queens that were already there first, as they stood. */
    private int[] inOrder(int[] seen) {
        if (Spots.shared(current, seen) >= Math.min(current.length, seen.length)) {
            return seen;
        }
        int[] ordered = new int[seen.length + current.length];
        int count = 0;
        for (int queen : current) {
            if (Spots.contains(seen, queen)) {
                ordered[count++] = queen;
            }
        }
        for (int queen : seen) {
            if (!Spots.contains(current, queen)) {
                ordered[count++] = queen;
            }
        }
        return Arrays.copyOf(ordered, count);
    }
}
