package it.ottoregine.workshop.launch;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Runs a command until it ends or meets a limit, with its output in the files {@code output} and {@code errors}. Its
 * standard input is a pipe that carries nothing: a probe ends its process when that closes, as it does if the app dies.
 */
final class Child {
    static final int MOST_OUTPUT_MEGABYTES = 8;
    static final int MOST_MEMORY_MEGABYTES = 512;

    private static final int MOST_OUTPUT = MOST_OUTPUT_MEGABYTES << 20;
    private static final int MILLISECONDS_PER_LOOK = 20;
    private static final int SECONDS_TO_DIE = 2;

    /** The limit is on processor time, so that a busy machine changes nothing. The clock is for a program that hangs. */
    private static final int CLOCK_FACTOR = 6;

    /** How a process ended, and its exit status if it did so by itself. */
    record Exit(Ending ending, int status) {
        /** Tells whether the system ended it: by a signal from SIGILL to SIGSEGV, or with an error of Windows. */
        boolean isViolent() {
            return (status >= 128 + 4 && status <= 128 + 11) || status >>> 16 == 0xC000;
        }
    }

    private Child() {}

    static Exit run(List<String> command, Path tool, RunFolder folder, Duration time) throws IOException {
        File output = folder.file("output").toFile();
        File errors = folder.file("errors").toFile();
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.work().toFile())
                .redirectOutput(output)
                .redirectError(errors);
        prepare(builder.environment(), tool, folder);
        Process process = builder.start();
        try {
            long start = System.nanoTime();
            boolean over = false;
            while (output.length() + errors.length() <= MOST_OUTPUT) {
                if (over) {
                    return new Exit(Ending.FINISHED, process.exitValue());
                }
                Duration used = process.info().totalCpuDuration().orElse(Duration.ZERO);
                if (used.compareTo(time) > 0 || System.nanoTime() - start > CLOCK_FACTOR * time.toNanos()) {
                    return new Exit(Ending.OUT_OF_TIME, 0);
                }
                over = process.waitFor(MILLISECONDS_PER_LOOK, TimeUnit.MILLISECONDS);
            }
            return new Exit(Ending.TOO_MUCH_OUTPUT, 0);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return new Exit(Ending.STOPPED, 0);
        } finally {
            kill(process);
        }
    }

    static Output read(Path file) throws IOException {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return new Output(in.readNBytes(MOST_OUTPUT));
        }
    }

    private static void prepare(Map<String, String> environment, Path tool, RunFolder folder) {
        List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "LANGUAGE")
                .forEach(environment::remove);
        // Compilers are understood in English, and MinGW's programs find their libraries beside the compiler.
        environment.put("LC_MESSAGES", "C");
        environment.put("TMPDIR", folder.file("").toString());
        environment.computeIfPresent("LC_ALL", (name, locale) -> "C.UTF-8");
        String path = environment.keySet().stream()
                .filter("PATH"::equalsIgnoreCase)
                .findFirst()
                .orElse("PATH");
        environment.merge(path, String.valueOf(tool.getParent()), (old, own) -> own + File.pathSeparator + old);
    }

    private static void kill(Process process) throws IOException {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            process.onExit()
                    .completeOnTimeout(process, SECONDS_TO_DIE, TimeUnit.SECONDS)
                    .join();
        }
        process.getOutputStream().close();
    }
}
