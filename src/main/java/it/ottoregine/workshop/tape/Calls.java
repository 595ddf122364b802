package it.ottoregine.workshop.tape;

import it.ottoregine.workshop.probe.Wire;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The calls of a tape's recursive functions or, if it has none, all but the program itself. They are numbered from 1 in
 * the order they begin, under a root 0, so the calls made inside one are those that follow it up to {@link #after}.
 */
public final class Calls {
    private static final int NEVER = Integer.MAX_VALUE;

    private final Tape tape;
    private final int[] events;
    private final int[] parents;
    private final int[] afters;
    private final int[] starts;
    private final int[] points;
    private final int[] ends;
    private final int[] results;
    private int count = 1;
    private int reach = NEVER;

    public Calls(Tape tape) {
        this.tape = tape;
        Map<Integer, Integer> made = new HashMap<>();
        Set<Integer> recursive = recursive(made);
        int most = 1
                + made.entrySet().stream()
                        .filter(function -> recursive.isEmpty() || recursive.contains(function.getKey()))
                        .mapToInt(Map.Entry::getValue)
                        .sum();
        events = new int[most];
        parents = new int[most];
        afters = new int[most];
        starts = new int[most];
        points = new int[most];
        ends = new int[most];
        results = new int[most];
        Arrays.fill(ends, NEVER);
        index(recursive);
    }

    /** Returns how many there are, with the root. */
    public int count() {
        return count;
    }

    public int parent(int call) {
        return parents[call];
    }

    /** Returns the number of the first call that is not inside this one. */
    public int after(int call) {
        return ends[call] == NEVER ? count : afters[call];
    }

    /** Returns where the tape is when a call has begun its first line. */
    public int start(int call) {
        return starts[call];
    }

    /** Returns how many lines have begun by then. */
    public int point(int call) {
        return points[call];
    }

    public boolean hasEnded(int call, int position) {
        return ends[call] <= position;
    }

    /** Returns the last call to have begun by a position of the tape. */
    public int latest(int position) {
        int found = Arrays.binarySearch(starts, 0, count, position);
        return found >= 0 ? found : -found - 2;
    }

    /** Returns the position past which the probe leaves calls out. */
    public int reach() {
        return reach;
    }

    /** Returns a call with the names of its parameters: {@code paga(i = 1, manca = 2)}. */
    public String text(int call) {
        return new Call(tape, events[call]).text();
    }

    /** Returns what a call that has ended returned, or nothing. */
    public String result(int call) {
        int at = results[call];
        String value = at == 0
                ? ""
                : tape.word(at) == Wire.RESULT ? Value.text(tape.word(at + 1), tape.number(at + 2)) : tape.text(at + 5);
        return value.indexOf(Wire.CELL) < 0 && value.indexOf(Wire.ROW) < 0 ? value : "[…]";
    }

    /** Counts the calls of each function, and returns the functions that ever run twice at once. */
    private Set<Integer> recursive(Map<Integer, Integer> made) {
        Set<Integer> recursive = new HashSet<>();
        Map<Integer, Integer> running = new HashMap<>();
        Deque<Integer> stack = new ArrayDeque<>();
        for (Cursor cursor = tape.start(); cursor.next() && cursor.tag() != Wire.COARSE; ) {
            if (cursor.tag() == Wire.CALL) {
                int function = tape.word(cursor.event() + 1);
                stack.push(function);
                made.merge(function, 1, Integer::sum);
                if (running.merge(function, 1, Integer::sum) > 1) {
                    recursive.add(function);
                }
            } else if (cursor.tag() == Wire.RETURN && !stack.isEmpty()) {
                running.merge(stack.pop(), -1, Integer::sum);
            }
        }
        return recursive;
    }

    private void index(Set<Integer> recursive) {
        // By depth, whether the call that runs there is one of ours.
        BitSet listed = new BitSet();
        int open = 0;
        boolean beginning = false;
        for (Cursor cursor = tape.start(); reach == NEVER && cursor.next(); ) {
            if (cursor.tag() == Wire.CALL) {
                beginning =
                        recursive.isEmpty() ? cursor.depth() > 1 : recursive.contains(tape.word(cursor.event() + 1));
                listed.set(cursor.depth(), beginning);
                if (beginning) {
                    events[count] = cursor.event();
                    parents[count] = open;
                    open = count++;
                    starts[open] = cursor.position();
                    points[open] = cursor.lines();
                }
            } else if (cursor.isAtLine() && beginning) {
                beginning = false;
                starts[open] = cursor.position();
                points[open] = cursor.lines();
            } else if (cursor.tag() == Wire.RETURN && listed.get(cursor.depth() + 1)) {
                beginning = false;
                listed.clear(cursor.depth() + 1);
                ends[open] = cursor.position();
                afters[open] = count;
                open = parents[open];
            } else if (listed.get(cursor.depth())
                    && (cursor.tag() == Wire.RESULT
                            ? results[open] == 0
                            : cursor.tag() == Wire.VALUE
                                    && tape.name(tape.word(cursor.event() + 1)).equals(Wire.RETURNED))) {
                // The value as its language writes it is better than the bare number.
                results[open] = cursor.event();
            } else if (cursor.tag() == Wire.COARSE) {
                reach = cursor.position();
            }
        }
    }
}
