package it.ottoregine.workshop.sandbox;

import java.io.IOException;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.Set;

/** A process that has been started. Its standard input is a pipe that carries nothing, and closes if the app dies. */
public interface Running extends AutoCloseable {
    /** Waits a little, and returns the exit status if it has ended: 128 and the signal, if a signal ended it. */
    OptionalInt await(int milliseconds) throws IOException, InterruptedException;

    /** Returns the processor time that it has used. */
    Duration used();

    /** Returns what it has tried and been denied, where the system tells. */
    default Set<Blocked> blocked() {
        return Set.of();
    }

    /** Ends it, and all that it has started. */
    @Override
    void close() throws IOException;

    /** Returns the processor time of any process, or zero once it is gone. */
    static Duration usedBy(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().totalCpuDuration())
                .orElse(Duration.ZERO);
    }
}
