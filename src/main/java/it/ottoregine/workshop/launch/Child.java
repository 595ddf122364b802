package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.sandbox.Blocked;
import it.ottoregine.workshop.sandbox.Request;
import it.ottoregine.workshop.sandbox.Running;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Runs a command in its sandbox until it ends or meets a limit, with its output in {@code output} and {@code errors}. */
final class Child {
    static final int MOST_OUTPUT_MEGABYTES = 8;
    static final int MOST_MEMORY_MEGABYTES = 512;

    private static final int MOST_OUTPUT = MOST_OUTPUT_MEGABYTES << 20;
    private static final int MILLISECONDS_PER_LOOK = 20;
    private static final int LOOKS_PER_WEIGHING = 5;
    /** The system's own limit, for when the app is gone, is this much longer: waiting for a person costs a little. */
    private static final Duration SPARE_TIME = Duration.ofSeconds(60);

    private static final Duration COMPILER_TIME = Duration.ofSeconds(60);

    /** The limit is on processor time, so that a busy machine changes nothing. The clock is for a program that hangs. */
    private static final int CLOCK_FACTOR = 6;

    /** How a process ended, its exit status if it did so by itself, and what its sandbox denied it. */
    record Exit(Ending ending, int status, Set<Blocked> blocked) {
        /** Tells whether the system ended it: by a signal from SIGILL to SIGSEGV, or with an error of Windows. */
        boolean isViolent() {
            return (status >= 128 + 4 && status <= 128 + 11) || status >>> 16 == 0xC000;
        }
    }

    private Child() {}

    static Exit run(List<String> command, Toolchain toolchain, RunFolder folder, Duration time, Conversation talk)
            throws IOException {
        return watch(toolchain.request(command, folder, false, time.plus(SPARE_TIME)), toolchain, folder, time, talk);
    }

    /** Runs a compiler, and tells whether it succeeded. */
    static boolean compile(List<String> command, Toolchain toolchain, RunFolder folder) throws IOException {
        Request request = toolchain.request(command, folder, true, COMPILER_TIME);
        Exit exit = watch(request, toolchain, folder, COMPILER_TIME, new Conversation("", Optional.empty()));
        if (exit.ending() == Ending.STOPPED || exit.ending() == Ending.OUT_OF_TIME) {
            throw new IOException(toolchain.tool().getFileName() + ": " + COMPILER_TIME.toSeconds() + " s");
        }
        return exit.ending() == Ending.FINISHED && exit.status() == 0;
    }

    static Output read(Path file) throws IOException {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return new Output(in.readNBytes(MOST_OUTPUT));
        }
    }

    private static Exit watch(Request request, Toolchain toolchain, RunFolder folder, Duration time, Conversation talk)
            throws IOException {
        try (Running process = toolchain.sandbox().start(request)) {
            long start = System.nanoTime();
            Duration idle = Duration.ZERO;
            for (int look = 1; ; look++) {
                OptionalInt status;
                try {
                    status = process.await(MILLISECONDS_PER_LOOK);
                    if (status.isEmpty() && talk.isAwaited(folder)) {
                        idle = idle.minus(process.used());
                        start -= System.nanoTime();
                        talk.answer(folder);
                        start += System.nanoTime();
                        idle = idle.plus(process.used());
                    }
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    return new Exit(Ending.STOPPED, 0, process.blocked());
                }
                boolean weighs = status.isPresent() || look % LOOKS_PER_WEIGHING == 0;
                if (request.output().toFile().length()
                                        + request.errors().toFile().length()
                                > MOST_OUTPUT
                        || (weighs && folder.bytes() >= Request.MOST_BYTES)) {
                    return new Exit(Ending.TOO_MUCH_OUTPUT, 0, process.blocked());
                }
                if (status.isPresent()) {
                    return new Exit(Ending.FINISHED, status.getAsInt(), process.blocked());
                }
                if (process.used().minus(idle).compareTo(time) > 0
                        || System.nanoTime() - start > CLOCK_FACTOR * time.toNanos()) {
                    return new Exit(Ending.OUT_OF_TIME, 0, process.blocked());
                }
            }
        }
    }
}
