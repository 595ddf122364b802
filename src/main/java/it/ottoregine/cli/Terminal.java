package it.ottoregine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/** The program's three streams. Progress shows only where a person is watching. */
public final class Terminal {
    private final InputStream in;
    private final Writer out;
    private final PrintWriter err;
    private final boolean watched;
    private int progressWidth;

    public Terminal(InputStream in, Writer out, Writer err, boolean watched) {
        this.in = in;
        this.out = out;
        this.err = new PrintWriter(err, true);
        this.watched = watched;
    }

    /** Returns the real streams: UTF-8 for files and pipes, and a console's own characters on a console. */
    public static Terminal system() {
        Optional<Charset> errors = consoleOf("stderr", 2);
        return new Terminal(
                System.in,
                writer(FileDescriptor.out, consoleOf("stdout", 1).orElse(UTF_8)),
                writer(FileDescriptor.err, errors.orElse(UTF_8)),
                errors.isPresent());
    }

    InputStream in() {
        return in;
    }

    Writer out() {
        return out;
    }

    void println(String line) throws IOException {
        clearProgress();
        out.write(line + System.lineSeparator());
    }

    void complain(String message) {
        clearProgress();
        err.println(message);
    }

    /** Replaces the line of progress. */
    void progress(String words) {
        if (watched) {
            clearProgress();
            progressWidth = words.length();
            err.print(words);
            err.flush();
        }
    }

    void clearProgress() {
        if (progressWidth > 0) {
            err.print("\r" + " ".repeat(progressWidth) + "\r");
            err.flush();
            progressWidth = 0;
        }
    }

    /** Returns the characters of the console that a stream leads to, or nothing if it is redirected. */
    private static Optional<Charset> consoleOf(String stream, int descriptor) {
        if (System.getProperty("os.name").startsWith("Windows")) {
            return windowsConsole(stream, System.getProperties());
        }
        return isTerminal(descriptor)
                ? Optional.of(console().map(Console::charset).orElse(UTF_8))
                : Optional.empty();
    }

    /**
     * Asks about one stream, which {@link System#console()} cannot. Java 17 names an encoding only for a console. Later
     * versions always name one, which for a redirected stream is the system's own, spelt in the same way.
     */
    static Optional<Charset> windowsConsole(String stream, Properties system) {
        return Optional.ofNullable(system.getProperty("sun." + stream + ".encoding"))
                .or(() -> Optional.ofNullable(system.getProperty(stream + ".encoding"))
                        .filter(name -> !name.equals(system.getProperty("native.encoding"))))
                .filter(Charset::isSupported)
                .map(Charset::forName);
    }

    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return console().isPresent();
        }
    }

    private static Optional<Console> console() {
        return Optional.ofNullable(System.console());
    }

    private static Writer writer(FileDescriptor stream, Charset charset) {
        Writer writer = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), charset));
        return charset.equals(UTF_8) ? writer : new PlainWriter(writer, charset);
    }
}
