package it.ottoregine.workshop.tape;

import it.ottoregine.text.Texts;
import it.ottoregine.workshop.probe.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call from its start to its end: who made it, whom it called, the lines that it ran itself, and its answer. */
public final class Invocation {
    /** A line of a call, and where the tape is just after it begins. */
    public record Visit(int line, int position) {}

    /** A whole number or a flag that a call has returned. */
    public record Answer(int value, boolean isFlag) {
        /** Returns it in Italian: "vero", "falso" or the number. */
        public String words() {
            return isFlag ? Texts.text(value != 0 ? "cause.true" : "cause.false") : Integer.toString(value);
        }
    }

    private final Call call;
    private final @Nullable Invocation caller;
    private final List<Invocation> callees = new ArrayList<>(0);
    private final int depth;
    private @Nullable Answer answer;
    private int begun;
    private int end = Integer.MAX_VALUE;

    private Invocation(Call call, @Nullable Invocation caller) {
        this.call = call;
        this.caller = caller;
        depth = caller == null ? 1 : caller.depth + 1;
    }

    /** Returns the first calls of a run, in the order in which they begin. Those still open at the last have no end. */
    public static List<Invocation> of(Tape tape, int most) {
        List<Invocation> all = new ArrayList<>();
        Invocation running = null;
        for (Cursor cursor = tape.start(); cursor.next() && cursor.lines() <= tape.everyLineUpTo(); ) {
            if (cursor.tag() == Wire.CALL) {
                if (all.size() == most) {
                    break;
                }
                running = new Invocation(new Call(tape, cursor.event()), running);
                all.add(running);
                if (running.caller != null) {
                    running.caller.callees.add(running);
                }
            } else if (running != null && cursor.isAtLine() && running.begun == 0) {
                running.begun = cursor.position();
            } else if (running != null && cursor.tag() == Wire.RESULT) {
                running.answer =
                        new Answer(tape.number(cursor.event() + 2), tape.word(cursor.event() + 1) == Wire.BOOLEAN);
            } else if (running != null && cursor.tag() == Wire.RETURN) {
                running.end = cursor.position();
                running = running.caller;
            }
        }
        return all;
    }

    public Call call() {
        return call;
    }

    public String function() {
        return call.function();
    }

    public int start() {
        return call.start();
    }

    /** Returns where the tape is just after its first line begins. */
    public int begun() {
        return Math.max(begun, start());
    }

    /** Returns how many calls are running while it is, itself included. */
    public int depth() {
        return depth;
    }

    /** Returns where the tape is just after it returns, or the largest int if it does not. */
    public int end() {
        return end;
    }

    public boolean contains(int position) {
        return start() < position && position < end;
    }

    public Optional<Invocation> caller() {
        return Optional.ofNullable(caller);
    }

    public List<Invocation> callees() {
        return callees;
    }

    public Optional<Answer> answer() {
        return Optional.ofNullable(answer);
    }

    /** Returns the lines that it runs itself before a position, passing over those of its callees. */
    public List<Visit> visits(int before) {
        Tape tape = call.tape();
        List<Visit> visits = new ArrayList<>();
        int callee = 0;
        for (int at = start() + tape.sizeOfEvent(start()); at < Math.min(end, before) && tape.sizeOfEvent(at) > 0; ) {
            if (tape.word(at) == Wire.CALL) {
                at = callee < callees.size() ? callees.get(callee++).end : end;
            } else {
                if (tape.word(at) > 0) {
                    visits.add(new Visit(tape.word(at), at + 1));
                }
                at += tape.sizeOfEvent(at);
            }
        }
        return visits;
    }
}
