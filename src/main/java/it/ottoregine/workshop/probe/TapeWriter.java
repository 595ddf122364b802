package it.ottoregine.workshop.probe;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;

/** Writes the words of a tape to its file. */
final class TapeWriter {
    private static final int LONGEST_TEXT = 8_000;

    private final OutputStream file;
    private final byte[] buffer = new byte[1 << 14];
    private final Map<String, Integer> names = new HashMap<>();
    private int filled;
    private long flushed;

    TapeWriter(String path) throws IOException {
        file = new FileOutputStream(path);
    }

    void word(int word) {
        if (filled == buffer.length) {
            flush();
        }
        buffer[filled] = (byte) word;
        buffer[filled + 1] = (byte) (word >> 8);
        filled += 2;
    }

    void number(int number) {
        word(number >> 16);
        word(number);
    }

    void text(String text) {
        int length = Math.min(text.length(), LONGEST_TEXT);
        word(length);
        for (int i = 0; i < length; i++) {
            word(text.charAt(i));
        }
    }

    /** Returns the number of a name, announcing it if it is new: so, never in the middle of an event. */
    int name(String name) {
        Integer known = names.get(name);
        if (known != null) {
            return known;
        }
        int fresh = names.size();
        names.put(name, fresh);
        word(Wire.NAME);
        word(fresh);
        text(name);
        return fresh;
    }

    long words() {
        return (flushed + filled) / 2;
    }

    void flush() {
        try {
            file.write(buffer, 0, filled);
        } catch (IOException diskFull) {
            Runtime.getRuntime().halt(1);
        }
        flushed += filled;
        filled = 0;
    }
}
