package it.ottoregine.workshop.tape;

import it.ottoregine.workshop.probe.Wire;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What every variable held at any place on a tape. It only indexes the tape's own events, in a few ints each. */
public final class Variables {
    private static final int GLOBAL = -1;

    /**
     * A variable, as a person reads it.
     *
     * @param rows its cells: none for a plain value, one row for a list, several for a table
     * @param text the value, if it has no cells
     */
    public record Seen(String name, boolean global, String text, List<List<String>> rows, boolean table) {}

    private final Tape tape;
    private final int[] events;

    /** For each event, the start of the call that owns the variable, or {@link #GLOBAL}. */
    private final int[] owners;

    private int end = Integer.MAX_VALUE;

    public Variables(Tape tape) {
        this.tape = tape;
        IntStream.Builder places = IntStream.builder();
        IntStream.Builder calls = IntStream.builder();
        for (Cursor cursor = tape.start(); cursor.next() && end == Integer.MAX_VALUE; ) {
            if (cursor.tag() == Wire.VALUE) {
                places.add(cursor.event());
                calls.add(
                        tape.word(cursor.event() + 2) != 0
                                ? GLOBAL
                                : cursor.call().map(Call::start).orElse(GLOBAL));
            } else if (cursor.tag() == Wire.NO_VALUES) {
                end = cursor.position();
            }
        }
        events = places.build().toArray();
        owners = calls.build().toArray();
    }

    /** Tells whether values were still being recorded at a position. */
    public boolean reach(int position) {
        return events.length > 0 && position < end;
    }

    /**
     * Returns a call's own variables, and then the global ones, each in the order in which they first appear. Those whose
     * block ends with the line that began at {@code line} are still there.
     */
    public List<Seen> at(Call call, int line, int position) {
        Map<Integer, Integer> own = new LinkedHashMap<>();
        Map<Integer, Integer> global = new LinkedHashMap<>();
        int count = reach(position) ? -Arrays.binarySearch(events, position - 1) - 1 : 0;
        for (int i = 0; i < count; i++) {
            if ((owners[i] == call.start() || owners[i] == GLOBAL)
                    && (events[i] < line || tape.word(events[i] + 5) != 0)) {
                (owners[i] == GLOBAL ? global : own).put(tape.word(events[i] + 1), i);
            }
        }
        own.values().removeIf(i -> tape.word(events[i] + 5) == 0);
        global.keySet().removeIf(name -> own.keySet().stream().map(tape::name).anyMatch(tape.name(name)::equals));
        return Stream.concat(own.values().stream(), global.values().stream())
                .filter(i -> tape.word(events[i] + 5) != 0)
                .map(i -> seen(tape.name(tape.word(events[i] + 1)), owners[i] == GLOBAL, text(i, count)))
                .toList();
    }

    /** An object may have been changed since, under another name. */
    private String text(int event, int count) {
        int object = tape.number(events[event] + 3);
        int latest = object == 0 ? event : count - 1;
        while (object != 0
                && latest > 0
                && (tape.number(events[latest] + 3) != object || tape.word(events[latest] + 5) <= 0)) {
            latest--;
        }
        return tape.text(events[latest] + 5);
    }

    private static Seen seen(String name, boolean global, String text) {
        boolean table = text.indexOf(Wire.ROW) >= 0;
        if (!table && text.indexOf(Wire.CELL) < 0) {
            return new Seen(name, global, text, List.of(), false);
        }
        return new Seen(
                name,
                global,
                "",
                (table ? parts(text, Wire.ROW) : List.of(text))
                        .stream().map(row -> parts(row, Wire.CELL)).toList(),
                table);
    }

    private static List<String> parts(String text, char ending) {
        List<String> parts = List.of(text.split(String.valueOf(ending), -1));
        return parts.subList(0, parts.size() - 1);
    }
}
