package it.ottoregine.workshop.probe;

import org.jspecify.annotations.Nullable;

/** What the student's classes are made to call. Only the main thread is recorded. */
public final class Hooks {
    /** Java's own stack holds about this many calls. Stopping here keeps an overflow out of the recorder. */
    static final int DEEPEST = 20_000;

    /** About how many lines other threads have run. */
    static int unseen;

    private static @Nullable Recorder recorder;
    private static @Nullable Thread recorded;

    private Hooks() {}

    static void start(Recorder fresh) {
        recorder = fresh;
        recorded = Thread.currentThread();
    }

    public static void line(int line) {
        Recorder active = active();
        if (active != null) {
            active.line(line);
        } else if (unseen < Wire.LAST_LINE) {
            unseen++;
        }
    }

    public static void enter(String function, int file) {
        Recorder active = active();
        if (active != null) {
            if (active.depth() == DEEPEST) {
                throw new StackOverflowError();
            }
            active.enter(function, file);
        }
    }

    public static void argument(int value, String name, int type) {
        Recorder active = active();
        if (active != null) {
            active.argument(name, type, value);
        }
    }

    public static void result(int value, int type) {
        Recorder active = active();
        if (active != null) {
            active.result(type, value);
        }
    }

    public static void boxedResult(@Nullable Object value) {
        if (value instanceof Boolean flag) {
            result(flag ? 1 : 0, Wire.BOOLEAN);
        } else if (value instanceof Integer number) {
            result(number, Wire.NUMBER);
        }
    }

    /** One of the variables in reach. {@link #shown} ends their list. */
    public static void show(@Nullable Object value, String name) {
        Recorder active = active();
        if (active != null) {
            active.watch.show(name, value);
        }
    }

    public static void shown(Class<?> owner) {
        Recorder active = active();
        if (active != null) {
            active.watch.shown(owner);
        }
    }

    public static void leave() {
        Recorder active = active();
        if (active != null) {
            active.leave();
        }
    }

    public static void caught(String function) {
        Recorder active = active();
        if (active != null) {
            active.caught(function);
        }
    }

    public static void local(@Nullable Object value, String name) {
        Recorder active = active();
        if (active != null) {
            active.local(name, value);
        }
    }

    public static void field(@Nullable Object value, String name) {
        Recorder active = active();
        if (active != null) {
            active.field(name, value);
        }
    }

    public static void writing(@Nullable Object collection, int index) {
        Recorder active = active();
        if (active != null) {
            active.writing(collection, index);
        }
    }

    public static void changed() {
        Recorder active = active();
        if (active != null) {
            active.changed();
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static @Nullable Recorder active() {
        return recorder != null && Thread.currentThread() == recorded ? recorder : null;
    }
}
