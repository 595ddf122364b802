package it.ottoregine.workshop.tape;

import it.ottoregine.workshop.probe.Wire;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The lines in which a run goes round: the later half of its recording repeats the same events, many times over.
 *
 * @param position where on the tape the repetition has surely begun
 */
public record Round(int position, int file, int firstLine, int lastLine) {
    /** No loop over a board's squares is this long, so a search that is only slow cannot pass for a circle. */
    private static final int FEWEST_TURNS = 100;

    private static final int MOST_EVENTS = 1 << 20;

    /** Returns nothing for a run that was still doing something new. */
    public static Optional<Round> of(Tape tape) {
        // Once lines are left out, the tape tells only what changes; if nothing does, the part before must speak.
        int fine = 0;
        int coarse = 0;
        for (Cursor cursor = tape.start(); cursor.next(); ) {
            if (counts(cursor) && cursor.lines() > tape.everyLineUpTo()) {
                coarse++;
            } else if (counts(cursor)) {
                fine++;
            }
        }
        int[] events = new int[Math.min(MOST_EVENTS, (coarse > 0 ? coarse : fine) / 2)];
        Cursor from = tape.start();
        for (int skipped = 0; skipped < fine + coarse - events.length && from.next(); ) {
            skipped += counts(from) ? 1 : 0;
        }
        Cursor cursor = from.copy();
        for (int i = 0; i < events.length && cursor.next(); ) {
            if (counts(cursor)) {
                events[i++] = cursor.hash();
            }
        }
        int period = period(events);
        return period == 0 || period > events.length / FEWEST_TURNS
                ? Optional.empty()
                : Optional.of(outermost(tape, beginning(tape, from.position())));
    }

    /** Returns where the repetition begins, if the part with every line shows it; otherwise the position given. */
    private static int beginning(Tape tape, int otherwise) {
        IntStream.Builder hashes = IntStream.builder();
        IntStream.Builder places = IntStream.builder();
        for (Cursor cursor = tape.start();
                cursor.next() && cursor.lines() < Math.min(tape.everyLineUpTo(), Wire.MOST_VALUED_LINES); ) {
            if (counts(cursor)) {
                hashes.add(cursor.hash());
                places.add(cursor.position());
            }
        }
        int[] events = hashes.build().toArray();
        int from = events.length / 2;
        int period = period(Arrays.copyOfRange(events, from, events.length));
        if (period == 0 || period > from / FEWEST_TURNS) {
            return otherwise;
        }
        while (from > 0 && events[from - 1] == events[from - 1 + period]) {
            from--;
        }
        return places.build().toArray()[from];
    }

    /** The loop is in the outermost call that still runs lines, in the last stretch that has them all. */
    private static Round outermost(Tape tape, int position) {
        int told = Math.min(tape.lines(), tape.everyLineUpTo());
        int depth = Integer.MAX_VALUE;
        Round round = new Round(position, 0, 0, 0);
        for (Cursor cursor = tape.start(); cursor.next() && cursor.lines() <= told; ) {
            if (cursor.isAtLine() && cursor.lines() > told / 2 && cursor.depth() <= depth) {
                boolean outer = cursor.depth() < depth;
                int line = cursor.line();
                round = new Round(
                        position,
                        cursor.file(),
                        outer ? line : Math.min(round.firstLine, line),
                        outer ? line : Math.max(round.lastLine, line));
                depth = cursor.depth();
            }
        }
        return round;
    }

    private static boolean counts(Cursor cursor) {
        return cursor.isAtLine() || cursor.tag() == Wire.CHANGE || cursor.tag() == Wire.CALL;
    }

    /** Returns the shortest period, by the prefix function of Knuth, Morris and Pratt. */
    private static int period(int[] events) {
        int[] border = new int[events.length + 1];
        border[0] = -1;
        for (int i = 0; i < events.length; i++) {
            int length = border[i];
            while (length >= 0 && events[length] != events[i]) {
                length = border[length];
            }
            border[i + 1] = length + 1;
        }
        return events.length == 0 ? 0 : events.length - border[events.length];
    }
}
