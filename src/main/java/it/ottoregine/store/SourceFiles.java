package it.ottoregine.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import it.ottoregine.notation.TextFile;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes a program's files, each in the encoding and with the line ends that it has on the disk. */
public final class SourceFiles {
    private static final String MARK = "\ufeff";
    /** UTF-8 comes first, and so takes the files that have no accent yet. */
    private static final List<Charset> CHARSETS = Stream.of(
                    "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "windows-1252", "ISO-8859-15")
            .map(Charset::forName)
            .toList();

    private SourceFiles() {}

    /** Writes all or none. Returns the names of those that became UTF-8, because their encoding lacks a character. */
    public static List<String> write(Path folder, Map<String, String> files) {
        Map<Path, AtomicFile.Content> contents = new HashMap<>();
        List<String> recoded = new ArrayList<>();
        files.forEach((name, text) -> {
            try {
                Path file = folder.resolve(name).normalize();
                // A name from a lesson file could point anywhere.
                if (!file.startsWith(folder.normalize())) {
                    throw new BadInputException("file.bad-name", Italian.quoted(name));
                }
                Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
                boolean exists = Files.isRegularFile(file);
                byte[] old = exists ? Files.readAllBytes(file) : new byte[0];
                byte[] fresh = encoded(text, old, () -> recoded.add(name));
                if (!exists || !Arrays.equals(old, fresh)) {
                    // A link stays a link.
                    contents.put(
                            exists && Files.isSymbolicLink(file) ? file.toRealPath() : file, out -> out.write(fresh));
                }
            } catch (InvalidPathException e) {
                throw new BadInputException("file.bad-name", Italian.quoted(name));
            } catch (IOException e) {
                throw new BadInputException("file.unwritable", Italian.quoted(name));
            }
        });
        AtomicFile.write(contents);
        return recoded;
    }

    /** The file's encoding is the one that turns its text back into its bytes. */
    private static byte[] encoded(String text, byte[] old, Runnable onRecoding) throws IOException {
        String before = textOf(old);
        if (old.length > 0 && before.replaceAll("\r\n?", "\n").equals(text)) {
            return old;
        }
        String end = Stream.of("\r\n", "\n", "\r")
                .filter(before::contains)
                .findFirst()
                .orElse("\n");
        String lines = text.replace("\n", end);
        for (Charset charset : CHARSETS) {
            for (String mark : List.of("", MARK)) {
                if (Arrays.equals((mark + before).getBytes(charset), old)
                        && charset.newEncoder().canEncode(lines)) {
                    return (mark + lines).getBytes(charset);
                }
            }
        }
        if (!before.isEmpty()) {
            onRecoding.run();
        }
        return lines.getBytes(UTF_8);
    }

    /** What is not a text has no form to keep. */
    private static String textOf(byte[] bytes) throws IOException {
        try {
            return TextFile.read(new ByteArrayInputStream(bytes), TextFile.MAX_MEGABYTES)
                    .text();
        } catch (BadInputException e) {
            return "";
        }
    }
}
