package it.ottoregine.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import org.mozilla.universalchardet.ReaderFactory;

/** A user's text, of bounded size. This is the one place where the bytes of a file become characters. */
public final class TextFile {
    /** The most text that is read, in megabytes. */
    public static final int MAX_MEGABYTES = 64;

    /** What Italian computers use when they do not use Unicode. */
    private static final Charset WESTERN = Charset.forName("windows-1252");

    private static final String MARK = "\ufeff";
    private static final byte ESCAPE = 0x1b;

    private final byte[] bytes;

    private TextFile(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Reads a file of at most so many megabytes. */
    public static TextFile read(Path file, int megabytes) {
        String name = Italian.quoted(file);
        if (Files.isDirectory(file)) {
            throw new BadInputException("file.folder", name);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, megabytes);
        } catch (NoSuchFileException e) {
            throw new BadInputException("file.missing", name);
        } catch (IOException e) {
            throw new BadInputException("file.unreadable", name);
        }
    }

    /** Reads a stream, and gives up as soon as it has passed so many megabytes. */
    public static TextFile read(InputStream in, int megabytes) throws IOException {
        byte[] bytes = in.readNBytes((megabytes << 20) + 1);
        if (bytes.length > megabytes << 20) {
            throw new BadInputException("file.too-large", megabytes);
        }
        TextFile file = new TextFile(bytes);
        char[] buffer = new char[Math.min(bytes.length, 1 << 20)];
        try (Reader reader = file.open()) {
            String start = new String(buffer, 0, Math.max(0, reader.read(buffer)));
            if (start.indexOf(0) != start.lastIndexOf(0)) {
                throw new BadInputException("file.binary");
            }
        } catch (UnsupportedCharsetException e) {
            throw new BadInputException("file.binary");
        }
        return file;
    }

    /** Wraps text that was typed or pasted. */
    public static TextFile of(String text) {
        if (text.length() > MAX_MEGABYTES << 20) {
            throw new BadInputException("file.too-large", MAX_MEGABYTES);
        }
        return new TextFile((text.startsWith(MARK) ? text : MARK + text).getBytes(UTF_8));
    }

    /** Opens the text, past its byte-order mark. */
    public Reader open() {
        try {
            return ReaderFactory.createBufferedReader(bytes, WESTERN);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Drops a terminal's colour codes. One that follows a ♛ makes the library take UTF-8 for something else. */
    TextFile withoutColours() {
        byte[] plain = bytes;
        int length = 0;
        for (int at = 0; at < bytes.length; at++) {
            if (bytes[at] == ESCAPE && at + 1 < bytes.length && (bytes[at + 1] == '[' || bytes[at + 1] == '(')) {
                plain = plain == bytes ? bytes.clone() : plain;
                at += 2;
                while (at < bytes.length && bytes[at] >= '0' && bytes[at] <= '?') {
                    at++;
                }
            } else {
                plain[length++] = bytes[at];
            }
        }
        return length == bytes.length ? this : new TextFile(Arrays.copyOf(plain, length));
    }

    public String text() {
        StringWriter text = new StringWriter();
        try (Reader reader = open()) {
            reader.transferTo(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
