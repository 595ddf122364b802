package it.ottoregine.workshop.sandbox;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;

/** A process started in Java's own way. It is confined only if its command sees to that. */
final class PlainProcess implements Running {
    private static final int SECONDS_TO_DIE = 2;

    private final Process process;

    PlainProcess(List<String> command, Request request) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(request.work().toFile())
                .redirectOutput(request.output().toFile())
                .redirectError(request.errors().toFile());
        builder.environment().clear();
        builder.environment().putAll(request.environment());
        process = builder.start();
    }

    @Override
    public OptionalInt await(int milliseconds) throws InterruptedException {
        return process.waitFor(milliseconds, TimeUnit.MILLISECONDS)
                ? OptionalInt.of(process.exitValue())
                : OptionalInt.empty();
    }

    @Override
    public Duration used() {
        return Running.usedBy(process.pid());
    }

    @Override
    public void close() throws IOException {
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
