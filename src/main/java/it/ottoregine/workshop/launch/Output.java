package it.ottoregine.workshop.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a program printed. Probes count it in bytes; people read it with plain line ends and no colour codes. */
public final class Output {
    static final Output NONE = new Output(new byte[0]);

    private final byte[] bytes;
    private final String text;

    Output(byte[] bytes) {
        this.bytes = bytes;
        text = decode(bytes.length);
    }

    public String text() {
        return text;
    }

    /** Returns how many characters of the text the first bytes make. */
    public int characters(int count) {
        int within = Math.max(0, Math.min(count, bytes.length));
        return text.length() == bytes.length
                ? within
                : Math.min(text.length(), decode(within).length());
    }

    String upTo(int count) {
        return text.substring(0, characters(count));
    }

    /** Returns the pieces before, between and after some counts of bytes; none, if there are no counts. */
    List<String> cutAt(List<Integer> counts) {
        List<String> pieces = new ArrayList<>();
        int from = 0;
        for (int count : counts) {
            int to = Math.max(from, characters(count));
            pieces.add(text.substring(from, to));
            from = to;
        }
        if (!counts.isEmpty()) {
            pieces.add(text.substring(from));
        }
        return pieces;
    }

    Output cut(int count) {
        return new Output(Arrays.copyOf(bytes, Math.max(0, Math.min(count, bytes.length))));
    }

    Output plus(String more) {
        byte[] added = ((text.isEmpty() || text.endsWith("\n") ? "" : "\n") + more).getBytes(UTF_8);
        return new Output(ByteBuffer.allocate(bytes.length + added.length)
                .put(bytes)
                .put(added)
                .array());
    }

    private String decode(int count) {
        String raw = new String(bytes, 0, count, UTF_8).replace("\r", "");
        return raw.indexOf('\u001b') < 0 ? raw : raw.replaceAll("\\e\\[[0-9;?]*[A-Za-z]", "");
    }
}
