package it.ottoregine.tutor;

import java.util.ArrayDeque;
import java.util.Deque;

/** A value with undo and redo. */
public final class History<T> {
    private static final int MOST_REMEMBERED = 500;

    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();
    private T now;

    public History(T first) {
        now = first;
    }

    public T now() {
        return now;
    }

    public void set(T next) {
        if (!next.equals(now)) {
            shift(next, past);
            future.clear();
        }
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public void undo() {
        if (canUndo()) {
            shift(past.pop(), future);
        }
    }

    public void redo() {
        if (canRedo()) {
            shift(future.pop(), past);
        }
    }

    private void shift(T next, Deque<T> keeper) {
        keeper.push(now);
        now = next;
        if (keeper.size() > MOST_REMEMBERED) {
            keeper.removeLast();
        }
    }
}
