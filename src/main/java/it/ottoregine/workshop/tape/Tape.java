package it.ottoregine.workshop.tape;

import it.ottoregine.workshop.probe.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All that a probe told, in the words of {@link Wire}. A tape that was cut or damaged ends at its last whole event. */
public final class Tape {
    public static final Tape EMPTY = new Tape(new short[0]);

    /** A parameter that is used as a set of bits is a variable too, numbered from here. */
    static final int MASKS = 1 << 16;

    private static final int LONGEST = Wire.MOST_WORDS + Wire.MOST_VALUE_WORDS + 1_000_000;
    private static final int SAMPLED_CHANGES = 2_000;
    private static final int SAMPLED_LINES = 20_000;
    private static final int MOST_VARIABLES = 100;

    private final short[] words;
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<Integer, List<Change>> samples = new LinkedHashMap<>();
    private @Nullable Crash crash;
    private int everyLineUpTo = Integer.MAX_VALUE;
    private int depthAtEnd;
    private int deepest;
    private int lines;
    private boolean full;
    private @Nullable Integer starvedAt;
    private int unseen = -1;

    private Tape(short[] words) {
        this.words = words;
        Map<Integer, Boolean> masks = new HashMap<>();
        for (Cursor cursor = start(); cursor.next(); ) {
            int at = cursor.event();
            lines = cursor.lines();
            depthAtEnd = cursor.depth();
            deepest = Math.max(deepest, depthAtEnd);
            switch (cursor.tag()) {
                case Wire.NAME -> names.put(word(at + 1), text(at + 2));
                case Wire.CHANGE -> sample(word(at + 1), cursor);
                case Wire.CALL -> {
                    if (cursor.lines() < SAMPLED_LINES) {
                        cursor.compareArguments((name, gains) -> masks.merge(name, gains, Boolean::logicalAnd));
                    }
                }
                case Wire.COARSE -> everyLineUpTo = cursor.lines();
                case Wire.FULL -> full = true;
                case Wire.STARVED -> starvedAt = number(at + 1);
                case Wire.CLOSED -> unseen = number(at + 1);
                case Wire.CRASH -> {
                    String[] parts = (text(at + 3) + ":").split(":", 2);
                    crash = new Crash(word(at + 1), word(at + 2), parts[0], parts[1].replaceFirst(":$", ""));
                }
                default -> {}
            }
        }
        masks.forEach((name, isMask) -> {
            if (isMask) {
                List<Change> sample = new ArrayList<>();
                changes(MASKS + name, change -> sample.add(change) && sample.size() < SAMPLED_CHANGES);
                samples.put(MASKS + name, sample);
            }
        });
    }

    public static Tape read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return EMPTY;
        }
        short[] words = new short[(int) Math.min(Files.size(file) / 2, LONGEST)];
        try (InputStream in = Files.newInputStream(file)) {
            for (int filled = 0, count = 1; filled < words.length && count > 0; filled += count) {
                byte[] bytes = in.readNBytes(2 * Math.min(1 << 16, words.length - filled));
                count = bytes.length / 2;
                ByteBuffer.wrap(bytes)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asShortBuffer()
                        .get(words, filled, count);
            }
        }
        return new Tape(words);
    }

    public Cursor start() {
        return new Cursor(this);
    }

    /** Returns the first changes of each variable, by its number: enough to tell what it is for. */
    public Map<Integer, List<Change>> samples() {
        return samples;
    }

    /** Hands every change of a variable to {@code wantsMore}, until it answers no. */
    public void changes(int variable, Predicate<Change> wantsMore) {
        Change change = Change.NONE;
        for (Cursor cursor = start(); cursor.next(); ) {
            change = cursor.follow(variable, change);
            if (change.position() == cursor.position() && !wantsMore.test(change)) {
                return;
            }
        }
    }

    /** Returns a name as it is in the source. */
    public String name(int number) {
        String name = names.getOrDefault(number % MASKS, "?");
        return name.substring(name.lastIndexOf(' ') + 1);
    }

    public Optional<Crash> crash() {
        return Optional.ofNullable(crash);
    }

    /** Returns how many lines were told before the probe began to leave some out. */
    public int everyLineUpTo() {
        return everyLineUpTo;
    }

    /** Returns how many calls were running when the tape ended. */
    public int depthAtEnd() {
        return depthAtEnd;
    }

    /** Returns how many lines were told. */
    public int lines() {
        return lines;
    }

    /** Returns the most calls that ran at once, the program itself included. */
    public int deepest() {
        return deepest;
    }

    /** Tells whether the recording reached its limit before the program ended. */
    public boolean isFull() {
        return full;
    }

    /** Returns how many bytes the program had printed when it asked for more input than there was. */
    public Optional<Integer> starvedAt() {
        return Optional.ofNullable(starvedAt);
    }

    /** Tells whether the program ended by itself, whatever status it returned. */
    public boolean isClosed() {
        return unseen >= 0;
    }

    /** Returns about how many lines ran, told or not. */
    public long work() {
        return (long) lines + Math.max(0, unseen);
    }

    int word(int at) {
        return at < words.length ? words[at] : 0;
    }

    int number(int at) {
        return word(at) << 16 | (word(at + 1) & 0xffff);
    }

    /** Returns how many words the event at a position takes, or 0 if there is no whole event there. */
    int sizeOfEvent(int at) {
        int tag = word(at);
        if (tag > 0) {
            return 1;
        }
        int size = switch (tag) {
            case Wire.CALL -> 4 + 4 * word(at + 3);
            case Wire.CHANGE -> isSoundChange(at) ? 5 + 2 * word(at + 4) : 0;
            case Wire.NAME -> 3 + word(at + 2);
            case Wire.CRASH -> 4 + word(at + 3);
            case Wire.OUTPUT, Wire.STARVED, Wire.CLOSED -> 3;
            case Wire.RESULT -> 4;
            case Wire.VALUE -> 6 + Math.max(0, word(at + 5));
            case Wire.RETURN, Wire.NO_VALUES, Wire.COARSE, Wire.FULL -> 1;
            default -> 0;
        };
        return size > 0 && at + size <= words.length ? size : 0;
    }

    /** A C program with a stray pointer can write over its own probe. */
    private boolean isSoundChange(int at) {
        int length = word(at + 3);
        for (int i = 0; i < word(at + 4); i++) {
            int place = word(at + 5 + 2 * i);
            if (place < 0 || place >= length) {
                return false;
            }
        }
        return length >= 0 && word(at + 4) >= 0;
    }

    private void sample(int variable, Cursor cursor) {
        if (samples.size() < MOST_VARIABLES) {
            samples.computeIfAbsent(variable, any -> new ArrayList<>());
        }
        List<Change> sample = samples.get(variable);
        if (sample != null && sample.size() < SAMPLED_CHANGES) {
            sample.add(cursor.change(
                    sample.isEmpty()
                            ? Value.EMPTY
                            : sample.get(sample.size() - 1).value()));
        }
    }

    String text(int at) {
        StringBuilder text = new StringBuilder();
        for (int i = 1; i <= word(at); i++) {
            text.append((char) word(at + i));
        }
        return text.toString();
    }
}
