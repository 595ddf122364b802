package it.ottoregine.workshop.probe;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the call stack and the variables in reach, and tells the tape what changes. */
final class Recorder {
    private static final int LINES_PER_CHECK = 1 << 10;

    /** A name, the object that its innermost use holds, and the cells last told. */
    private static final class Variable {
        final int name;

        @Nullable
        Object value;

        short @Nullable [] cells;

        Variable(int name) {
            this.name = name;
        }
    }

    /** A running call, and the values that its variables hide until it returns. */
    private static final class Call {
        final String function;
        final int file;
        final List<Integer> arguments = new ArrayList<>();
        final List<Variable> bound = new ArrayList<>();
        final List<@Nullable Object> hidden = new ArrayList<>();
        int line;
        int toldLine;

        Call(String function, int file) {
            this.function = function;
            this.file = file;
        }
    }

    final TapeWriter tape;
    final Watch watch = new Watch(this);
    int printed;

    private final List<Call> stack = new ArrayList<>();
    private final Map<String, Variable> byName = new HashMap<>();
    private final List<Variable> variables = new ArrayList<>();
    private final Snapshot snapshot = new Snapshot();

    private int toldCalls;
    private int toldPrinted;
    private long lines;
    private boolean dirty;

    Recorder(TapeWriter tape) {
        this.tape = tape;
    }

    int depth() {
        return stack.size();
    }

    void line(int line) {
        settle();
        top().line = line;
        if (++lines <= Wire.MOST_LINES) {
            top().toldLine = 0;
            tellPlace();
        } else if (lines == Wire.MOST_LINES + 1) {
            tape.word(Wire.COARSE);
            tape.flush();
        }
        if (lines % LINES_PER_CHECK == 0 && (tape.words() - watch.words > Wire.MOST_WORDS || lines > Wire.LAST_LINE)) {
            tape.word(Wire.FULL);
            tape.flush();
            Runtime.getRuntime().halt(0);
        }
    }

    void enter(String function, int file) {
        settle();
        stack.add(new Call(function, file));
        watch.enter();
    }

    void argument(String name, int type, int value) {
        top().arguments.addAll(List.of(tape.name(name), type, value >> 16, value));
    }

    void result(int type, int value) {
        settle();
        if (toldCalls == stack.size()) {
            tape.word(Wire.RESULT);
            tape.word(type);
            tape.number(value);
        }
    }

    void leave() {
        settle();
        watch.leave();
        Call call = stack.remove(stack.size() - 1);
        if (toldCalls > stack.size()) {
            toldCalls--;
            tape.word(Wire.RETURN);
        }
        for (int i = 0; i < call.bound.size(); i++) {
            call.bound.get(i).value = call.hidden.get(i);
            look(call.bound.get(i));
        }
    }

    /** Drops the calls that an exception has left, down to the function that caught it. */
    void caught(String function) {
        while (stack.size() > 1 && !top().function.equals(function)) {
            leave();
        }
    }

    /** A local variable now holds this value. An object of the student's own brings its collections with it. */
    void local(String name, @Nullable Object value) {
        if (Snapshot.isCollection(value)) {
            bind(name, value, true);
        } else if (value != null) {
            for (Field field : Snapshot.fields(value)) {
                Object inside = field.getType().isPrimitive() ? null : Snapshot.read(field, value);
                if (Snapshot.isCollection(inside)) {
                    bind(name + "." + field.getName(), inside, true);
                }
            }
        }
    }

    void field(String name, @Nullable Object value) {
        if (Snapshot.isCollection(value)) {
            bind(name, value, false);
        }
    }

    /** The program is about to write into something: the next hook will see what came of it. */
    void writing(@Nullable Object collection, int index) {
        settle();
        snapshot.aim(collection, index);
        dirty = true;
    }

    void changed() {
        dirty = true;
        settle();
    }

    void settle() {
        if (dirty) {
            dirty = false;
            watch.writes++;
            // Where the write is to a variable, the others need no look. Anything else may be a part of any of them.
            boolean named = false;
            for (Variable variable : variables) {
                named |= snapshot.isTarget(variable.value);
            }
            for (Variable variable : variables) {
                if (!named || snapshot.mayHoldTarget(variable.value)) {
                    look(variable);
                }
            }
            snapshot.aim(null, 0);
        }
    }

    void tellOutput() {
        if (printed != toldPrinted) {
            toldPrinted = printed;
            tape.word(Wire.OUTPUT);
            tape.number(printed);
        }
    }

    private void bind(String name, @Nullable Object value, boolean local) {
        settle();
        Variable variable = byName.get(name);
        if (variable == null) {
            variable = new Variable(tape.name(name));
            byName.put(name, variable);
            variables.add(variable);
        }
        if (local && !top().bound.contains(variable)) {
            top().bound.add(variable);
            top().hidden.add(variable.value);
        }
        variable.value = value;
        look(variable);
    }

    private void look(Variable variable) {
        if (variable.value == null || !snapshot.take(variable.value)) {
            return;
        }
        short[] before = variable.cells == null ? new short[0] : variable.cells;
        int writes = 0;
        for (int i = 0; i < snapshot.length; i++) {
            writes += isWritten(before, i) ? 1 : 0;
        }
        if (writes == 0 && before.length == snapshot.length && variable.cells != null) {
            return;
        }
        tellPlace();
        tape.word(Wire.CHANGE);
        tape.word(variable.name);
        tape.word(snapshot.type);
        tape.word(snapshot.length);
        tape.word(writes);
        for (int i = 0; i < snapshot.length; i++) {
            if (isWritten(before, i)) {
                tape.word(i);
                tape.word(snapshot.cells[i]);
            }
        }
        variable.cells = Arrays.copyOf(snapshot.cells, snapshot.length);
    }

    private boolean isWritten(short[] before, int cell) {
        return cell >= before.length || before[cell] != snapshot.cells[cell] || cell == snapshot.written;
    }

    /** Tells the calls and the lines that the tape has not heard of yet. */
    void tellPlace() {
        tellOutput();
        for (int depth = Math.max(0, toldCalls - 1); depth < stack.size(); depth++) {
            Call call = stack.get(depth);
            if (depth >= toldCalls) {
                int function = tape.name(call.function);
                tape.word(Wire.CALL);
                tape.word(function);
                tape.word(call.file);
                tape.word(call.arguments.size() / 4);
                for (int word : call.arguments) {
                    tape.word(word);
                }
            }
            if (call.line != call.toldLine) {
                call.toldLine = call.line;
                tape.word(call.line);
            }
        }
        toldCalls = stack.size();
    }

    private Call top() {
        return stack.get(stack.size() - 1);
    }
}
