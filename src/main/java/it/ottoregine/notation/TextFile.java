package it.ottoregine.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The bytes of a text, in whichever of the usual encodings they turn out to be. */
public final class TextFile {
    /** The most text that is read, in megabytes. */
    public static final int MAX_MEGABYTES = 64;

    private static final int SAMPLE = 4096;

    private final byte[] bytes;
    private final Charset charset;

    private TextFile(byte[] bytes, Charset charset) {
        this.bytes = bytes;
        this.charset = charset;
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
        return new TextFile(bytes, detect(bytes));
    }

    /** Wraps text that was typed or pasted. */
    public static TextFile of(String text) {
        if (text.length() > MAX_MEGABYTES << 20) {
            throw new BadInputException("file.too-large", MAX_MEGABYTES);
        }
        return new TextFile(text.getBytes(UTF_8), UTF_8);
    }

    public Charset charset() {
        return charset;
    }

    /** Opens the text. It may begin with a byte-order mark. */
    public BufferedReader open() {
        return new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), charset));
    }

    private static Charset detect(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ((bytes[0] & 0xff) << 8) | (bytes[1] & 0xff);
        // With no mark, UTF-16 still shows: every other byte of plain letters and digits is zero.
        int sample = Math.min(bytes.length, SAMPLE);
        int[] zeros = new int[2];
        for (int i = 0; i < sample; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        if (mark == 0xfffe || zeros[1] > 2 * zeros[0] + sample / 50) {
            return StandardCharsets.UTF_16LE;
        }
        if (mark == 0xfeff || zeros[0] > 2 * zeros[1] + sample / 50) {
            return StandardCharsets.UTF_16BE;
        }
        if (zeros[0] + zeros[1] > 1) {
            throw new BadInputException("file.binary");
        }
        try (Reader strict = new InputStreamReader(new ByteArrayInputStream(bytes), UTF_8.newDecoder())) {
            strict.transferTo(Writer.nullWriter());
            return UTF_8;
        } catch (IOException notUtf8) {
            return Charset.forName("windows-1252");
        }
    }
}
