package it.ottoregine.store;

import static it.ottoregine.text.Texts.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A line, in a file that we write, with the fingerprint of all the rest. It travels with the file, and proves that the
 * file is ours and that nobody has changed it: only such a file may be replaced without asking.
 */
public final class Seal {
    private static final String OPENING = "[Otto Regine ";
    private static final int LENGTH = OPENING.length() + Digest.LENGTH + 1;
    private static final long LARGEST = 64L << 20;

    private Seal() {}

    public static byte[] onText(String text) {
        return between(new String(text.getBytes(UTF_8), ISO_8859_1) + "\n", "\n");
    }

    /** The seal is a comment after all the objects, so that no offset moves. */
    public static byte[] onPdf(byte[] pdf) {
        String bytes = new String(pdf, ISO_8859_1);
        int at = bytes.lastIndexOf("startxref");
        return between(bytes.substring(0, at) + "%", "\n" + bytes.substring(at));
    }

    /** Tells whether writing a file would destroy nobody's work. A folder in the way is for the writer to refuse. */
    public static boolean allowsWriting(Path file) {
        if (!Files.isRegularFile(file)) {
            return true;
        }
        try {
            String bytes = Files.size(file) > LARGEST ? "" : Files.readString(file, ISO_8859_1);
            int at = bytes.lastIndexOf(OPENING);
            return at >= 0
                    && at + LENGTH <= bytes.length()
                    && Arrays.equals(
                            bytes.getBytes(ISO_8859_1), between(bytes.substring(0, at), bytes.substring(at + LENGTH)));
        } catch (IOException e) {
            return false;
        }
    }

    /** Returns the first that passes a test of: a name, "NAME (nuova copia)", "NAME (nuova copia 2)" and so on. */
    public static String firstName(String name, Predicate<String> usable) {
        return Stream.iterate(0, k -> k + 1)
                .map(k -> k == 0 ? name : text(k == 1 ? "file.new-copy" : "file.new-copy-numbered", name, k))
                .filter(usable)
                .findFirst()
                .orElseThrow();
    }

    /** Each character stands for one byte. */
    private static byte[] between(String before, String after) {
        return (before + OPENING + Digest.of((before + after).getBytes(ISO_8859_1)) + "]" + after).getBytes(ISO_8859_1);
    }
}
