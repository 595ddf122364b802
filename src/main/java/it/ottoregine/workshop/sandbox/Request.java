package it.ottoregine.workshop.sandbox;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * A process to start. All paths are real ones, with no links.
 *
 * @param environment all of it: nothing is inherited
 * @param folder the only place where it may write
 * @param tools the files and folders that it may read and run
 * @param compiler whether it may start its tools, as a compiler's driver does
 * @param time the processor time after which the system itself may end it
 */
public record Request(
        List<String> command,
        Map<String, String> environment,
        Path folder,
        List<Path> tools,
        boolean compiler,
        Duration time) {
    /** The system's own limit on memory. It leaves room for a JVM around its heap. */
    static final long MOST_MEMORY = 2L << 30;

    /** The most that a folder may hold: a full recording, all the output, and the program's own files. */
    public static final long MOST_BYTES = 100L << 20;

    /** Returns the working directory. */
    public Path work() {
        return folder.resolve("work");
    }

    public Path output() {
        return folder.resolve("output");
    }

    public Path errors() {
        return folder.resolve("errors");
    }
}
