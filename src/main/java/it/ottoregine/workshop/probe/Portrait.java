package it.ottoregine.workshop.probe;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes a value as the text of {@link Wire#VALUE}. It never runs the student's code. */
final class Portrait {
    private static final int LONGEST = 80;

    /** How deep a value lies: by itself, in a list, or in a row of a table. */
    private static final int TOP = 0;

    private static final int CELL = 2;

    private Portrait() {}

    /** Tells whether a value can never change. */
    static boolean isPlain(@Nullable Object value) {
        return value == null
                || value instanceof String
                || value instanceof Boolean
                || value instanceof Character
                || value instanceof Enum
                || (value instanceof Number && value.getClass().getName().startsWith("java.lang."));
    }

    /** Returns nothing for what has no content to show, such as a scanner. */
    static String of(@Nullable Object value) {
        return of(value, TOP);
    }

    private static String of(@Nullable Object value, int level) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        if (value == null || isPlain(value) || value instanceof StringBuilder || value instanceof BitSet) {
            String quote =
                    level > TOP ? "" : value instanceof Character ? "'" : value instanceof CharSequence ? "\"" : "";
            return quote + cut(String.valueOf(value)) + quote;
        }
        List<@Nullable Object> items = items(value);
        boolean ordered = value.getClass().isArray()
                || (value.getClass().getClassLoader() == null && (value instanceof List || value instanceof Queue));
        if (value.getClass().isSynthetic()
                || (!ordered
                        && Snapshot.fields(value).isEmpty()
                        && !Snapshot.isCollection(value)
                        && !(value instanceof Map.Entry))) {
            return level > TOP ? "…" : "";
        }
        if (ordered && level < CELL && (level > TOP || !items.isEmpty())) {
            return cells(items, level);
        }
        String brackets = ordered ? "[]" : value instanceof Set || value instanceof Map ? "{}" : "()";
        StringJoiner text = new StringJoiner(", ", brackets.substring(0, 1), brackets.substring(1));
        for (Object item : level > CELL + 1 ? List.of("…") : items) {
            text.add(of(item, Math.max(CELL, level + 1)));
        }
        return cut(text.toString());
    }

    private static String cells(List<@Nullable Object> items, int level) {
        List<String> texts = new ArrayList<>();
        boolean table = false;
        for (Object item : items) {
            String text = of(item, level + 1);
            table |= text.indexOf(Wire.ROW) >= 0;
            texts.add(text);
        }
        StringBuilder cells = new StringBuilder();
        for (String text : texts) {
            cells.append(text)
                    .append(text.indexOf(Wire.ROW) >= 0 ? "" : table ? "" + Wire.CELL + Wire.ROW : "" + Wire.CELL);
        }
        return (level > TOP ? cells.append(Wire.ROW) : cells).toString();
    }

    /** Returns the first items or fields, and a mark if there are more. */
    private static List<@Nullable Object> items(Object value) {
        List<@Nullable Object> items = new ArrayList<>();
        boolean library = value.getClass().getClassLoader() == null;
        Object listed = library && value instanceof Map<?, ?> map ? map.entrySet() : value;
        if (value.getClass().isArray()) {
            for (int i = 0; i < Math.min(Array.getLength(value), Wire.SIDE + 1); i++) {
                items.add(Array.get(value, i));
            }
        } else if (library && listed instanceof Collection<?> collection) {
            for (var each = collection.iterator(); each.hasNext() && items.size() <= Wire.SIDE; ) {
                items.add(each.next());
            }
        } else if (library && value instanceof Map.Entry<?, ?> entry) {
            Collections.addAll(items, entry.getKey(), entry.getValue());
        } else {
            for (Field field : Snapshot.fields(value)) {
                items.add(Snapshot.read(field, value));
            }
        }
        if (items.size() > Wire.SIDE) {
            items.set(Wire.SIDE, "…");
        }
        return items;
    }

    private static String cut(String text) {
        char[] letters = (text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text).toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = letters[i] == '\n' ? '¶' : letters[i] < ' ' ? '·' : letters[i];
        }
        return new String(letters);
    }
}
