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
        boolean watched = isTerminal(2);
        return new Terminal(
                System.in, writer(FileDescriptor.out, isTerminal(1)), writer(FileDescriptor.err, watched), watched);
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

    private static boolean isTerminal(int descriptor) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString()
                    .matches("/dev/(pts/|tty).*");
        } catch (IOException notLinux) {
            return console().isPresent();
        }
    }

    private static Optional<Console> console() {
        return Optional.ofNullable(System.console());
    }

    private static Writer writer(FileDescriptor stream, boolean terminal) {
        Charset charset =
                console().filter(console -> terminal).map(Console::charset).orElse(UTF_8);
        Writer writer = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), charset));
        return charset.equals(UTF_8) ? writer : new PlainWriter(writer, charset);
    }
}
