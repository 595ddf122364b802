package it.ottoregine.workshop.tape;

import it.ottoregine.workshop.probe.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Plays a tape forwards, one event at a time, and knows where the program is. A copy costs a few words. */
public final class Cursor {
    /** A running call, and the line that it has reached. */
    public record Running(Call call, int line, int depth) {}

    private record Frame(@Nullable Frame caller, int callerLine, int event, int depth) {}

    private final Tape tape;
    private @Nullable Frame frame;
    private int event;
    private int position;
    private int line;
    private int lines;
    private int printed;

    Cursor(Tape tape) {
        this.tape = tape;
    }

    public Cursor copy() {
        Cursor copy = new Cursor(tape);
        copy.frame = frame;
        copy.event = event;
        copy.position = position;
        copy.line = line;
        copy.lines = lines;
        copy.printed = printed;
        return copy;
    }

    /** Plays the next event, unless the tape is over. */
    public boolean next() {
        int size = tape.sizeOfEvent(position);
        if (size == 0) {
            return false;
        }
        event = position;
        position += size;
        int tag = tag();
        if (tag > 0) {
            line = tag;
            lines++;
        } else if (tag == Wire.CALL) {
            frame = new Frame(frame, line, event, depth() + 1);
            line = 0;
        } else if (tag == Wire.RETURN && frame != null && frame.caller() != null) {
            line = frame.callerLine();
            frame = frame.caller();
        } else if (tag == Wire.RETURN) {
            frame = null;
        } else if (tag == Wire.OUTPUT) {
            printed = tape.number(event + 1);
        }
        return true;
    }

    public boolean isAtLine() {
        return tag() > 0;
    }

    /** Returns a variable's latest change: one made by the last event, or else the one before. */
    public Change follow(int variable, Change before) {
        if (variable >= Tape.MASKS) {
            boolean moved = tag() == Wire.CALL || tag() == Wire.RETURN;
            int bits = moved && frame != null ? argument(frame.event(), variable - Tape.MASKS) : -1;
            return bits < 0 ? before : new Change(Value.ofBits(bits), 1, -1, -1, site(), depth(), false, position);
        }
        return tag() == Wire.CHANGE && tape.word(event + 1) == variable ? change(before.value()) : before;
    }

    /** At a function's call to itself, tells for each whole-number parameter whether it has gained exactly one bit. */
    void compareArguments(BiConsumer<Integer, Boolean> gainsOneBit) {
        Frame caller = frame == null ? null : frame.caller();
        if (caller != null && tape.word(caller.event() + 1) == tape.word(event + 1)) {
            for (int i = 0; i < tape.word(event + 3); i++) {
                int name = tape.word(event + 4 + 4 * i);
                int now = argument(event, name);
                int then = argument(caller.event(), name);
                gainsOneBit.accept(name, now > then && then >= 0 && Integer.bitCount(now ^ then) == 1);
            }
        }
    }

    /** Returns the change that the last event made to a variable with this value. */
    Change change(Value before) {
        short[] cells = before.resized(tape.word(event + 3));
        int writes = tape.word(event + 4);
        for (int at = event + 5; at < position; at += 2) {
            cells[tape.word(at)] = (short) tape.word(at + 1);
        }
        return new Change(
                new Value(tape.word(event + 2), cells),
                writes,
                writes == 0 ? -1 : tape.word(event + 5),
                writes == 0 ? -1 : tape.word(position - 2),
                site(),
                depth(),
                line == 0,
                position);
    }

    public int position() {
        return position;
    }

    /** Returns how many lines have begun. */
    public int lines() {
        return lines;
    }

    /** Returns how many bytes have been printed. */
    public int printed() {
        return printed;
    }

    public int depth() {
        return frame == null ? 0 : frame.depth();
    }

    /** Returns the line being run. A call that has run no line yet is still at its caller's. */
    public int line() {
        return line == 0 && frame != null ? frame.callerLine() : line;
    }

    public int file() {
        Frame running = line == 0 && frame != null ? frame.caller() : frame;
        return running == null ? 0 : tape.word(running.event() + 2);
    }

    /** Returns the innermost calls, innermost first. */
    public List<Running> calls(int most) {
        List<Running> calls = new ArrayList<>();
        int reached = line;
        for (Frame call = frame; call != null && calls.size() < most; call = call.caller()) {
            if (reached > 0) {
                calls.add(new Running(new Call(tape, call.event()), reached, call.depth()));
            }
            reached = call.callerLine();
        }
        return calls;
    }

    /** Returns the innermost call, even if it has run no line yet. */
    public Optional<Call> call() {
        return Optional.ofNullable(frame).map(running -> new Call(tape, running.event()));
    }

    /** Returns a number that is the same for equal events. */
    int hash() {
        int hash = 0;
        for (int at = event; at < position; at++) {
            hash = 65_599 * hash + tape.word(at);
        }
        return hash;
    }

    int tag() {
        return position == 0 ? 0 : tape.word(event);
    }

    int event() {
        return event;
    }

    private int site() {
        return file() << 16 | line();
    }

    private int argument(int call, int name) {
        for (int i = 0, at = call + 4; i < tape.word(call + 3); i++, at += 4) {
            if (tape.word(at) == name && tape.word(at + 1) == Wire.NUMBER) {
                return tape.number(at + 2);
            }
        }
        return -1;
    }
}
