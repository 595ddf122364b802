package it.ottoregine.workshop.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.locks.LockSupport;

/**
 * The program's standard input. As on a terminal a read takes one line, so each {@code Scanner} finds its own. The files
 * are those of {@code Conversation}.
 */
final class Terminal extends InputStream {
    private static final long NANOSECONDS_PER_LOOK = 10_000_000;

    private final InputStream lines = new FileInputStream("../input");
    private final File person = new File("../person");
    private final Launcher launcher;
    private long asked = -1;
    private boolean starved;

    Terminal(Launcher launcher) throws IOException {
        this.launcher = launcher;
    }

    @Override
    public synchronized int read() throws IOException {
        long printed = new File("../output").length();
        if (printed > asked) {
            asked = printed;
            note("../asked", printed + " ");
        }
        int letter = lines.read();
        if (letter < 0 && person.exists()) {
            note("../waiting", "?");
            while (letter < 0 && person.exists()) {
                LockSupport.parkNanos(NANOSECONDS_PER_LOOK);
                letter = lines.read();
            }
        }
        if (letter < 0) {
            starve();
        }
        launcher.endLine();
        return letter;
    }

    @Override
    public synchronized int read(byte[] into, int from, int length) throws IOException {
        int count = 0;
        for (int letter = 0; count < length && letter != '\n'; count++) {
            letter = read();
            if (letter < 0) {
                return count == 0 ? -1 : count;
            }
            into[from + count] = (byte) letter;
        }
        return count;
    }

    /** The end is told once, for a program that reads all there is. To ask again ends the run, as does a Scanner's next. */
    private void starve() {
        boolean insists = starved;
        if (!starved) {
            starved = true;
            launcher.tellStarved();
        }
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            insists |= frame.getClassName().equals("java.util.Scanner")
                    && frame.getMethodName().startsWith("next");
        }
        if (insists) {
            launcher.crash(new EOFException());
        }
    }

    private static void note(String path, String text) throws IOException {
        try (OutputStream file = new FileOutputStream(path, true)) {
            file.write(text.getBytes(UTF_8));
        }
    }
}
