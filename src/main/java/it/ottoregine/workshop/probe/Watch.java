package it.ottoregine.workshop.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells the tape what the variables in reach hold, whenever that changes. */
final class Watch {
    /** What was last told under one name. */
    private static final class Slot {
        @Nullable
        Object value;

        long writes = -1;
        long round;
        String text = "";
    }

    /** How many times the program has written into an object, and how many words have been told. */
    long writes;

    long words;

    private final Recorder recorder;
    private final List<Map<String, Slot>> frames = new ArrayList<>();
    private final Map<String, Slot> globals = new HashMap<>();
    private final Map<Class<?>, List<Field>> statics = new LinkedHashMap<>();
    private final IdentityHashMap<Object, String> told = new IdentityHashMap<>();
    private long round = 1;
    private boolean over;

    Watch(Recorder recorder) {
        this.recorder = recorder;
    }

    void enter() {
        frames.add(Collections.emptyMap());
    }

    void leave() {
        frames.remove(frames.size() - 1);
    }

    void show(String name, @Nullable Object value) {
        if (!over) {
            recorder.settle();
            show(name, value, false);
        }
    }

    /** Ends the list of a call's variables. A class's own are looked at only once its code runs, so none is loaded early. */
    void shown(Class<?> owner) {
        if (over) {
            return;
        }
        recorder.settle();
        if (!statics.containsKey(owner)) {
            List<Field> fields = new ArrayList<>();
            for (Field field : owner.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())
                        && !field.isSynthetic()
                        && !field.isEnumConstant()
                        && field.trySetAccessible()) {
                    fields.add(field);
                }
            }
            statics.put(owner, fields);
        }
        for (List<Field> fields : statics.values()) {
            for (Field field : fields) {
                show(field.getName(), Snapshot.read(field, field), true);
            }
        }
        for (var each = frames.get(frames.size() - 1).entrySet().iterator(); each.hasNext(); ) {
            Map.Entry<String, Slot> slot = each.next();
            if (slot.getValue().round < round) {
                tell(slot.getKey(), false, 0, "", true);
                each.remove();
            }
        }
        over = ++round > Wire.MOST_VALUED_LINES || words > Wire.MOST_VALUE_WORDS;
        if (over) {
            recorder.tape.word(Wire.NO_VALUES);
        }
    }

    /** An object of the student's own is shown as its fields. */
    private void show(String name, @Nullable Object value, boolean global) {
        if (value == null
                || value.getClass().isSynthetic()
                || Snapshot.fields(value).isEmpty()
                || name.equals(Wire.RETURNED)) {
            look(name, value, global);
            return;
        }
        for (Field field : Snapshot.fields(value)) {
            look(name + "." + field.getName(), Snapshot.read(field, value), global);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void look(String name, @Nullable Object value, boolean global) {
        if (!global && frames.get(frames.size() - 1).isEmpty()) {
            frames.set(frames.size() - 1, new HashMap<>());
        }
        Map<String, Slot> slots = global ? globals : frames.get(frames.size() - 1);
        Slot slot = slots.get(name);
        if (slot == null) {
            slot = new Slot();
            slots.put(name, slot);
        }
        slot.round = round;
        boolean plain = Portrait.isPlain(value);
        if (slot.writes >= 0
                && (plain ? Objects.equals(value, slot.value) : value == slot.value && slot.writes == writes)) {
            return;
        }
        String text = Portrait.of(value);
        if (value != slot.value || !text.equals(slot.text)) {
            if (told.size() > Wire.LENGTH) {
                told.clear();
            }
            tell(
                    name,
                    global,
                    plain ? 0 : System.identityHashCode(value) | 1 << 30,
                    text,
                    plain || text.isEmpty() || !text.equals(told.put(value, text)));
        }
        slot.value = value;
        slot.writes = writes;
        slot.text = text;
    }

    private void tell(String name, boolean global, int object, String text, boolean isNew) {
        TapeWriter tape = recorder.tape;
        int number = tape.name(name);
        recorder.tellPlace();
        long before = tape.words();
        tape.word(Wire.VALUE);
        tape.word(number);
        tape.word(global ? 1 : 0);
        tape.number(object);
        if (isNew) {
            tape.text(text);
        } else {
            tape.word(-1);
        }
        words += tape.words() - before;
    }
}
