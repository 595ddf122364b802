package it.ottoregine.workshop.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.text.Texts;
import it.ottoregine.workshop.sandbox.Request;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The temporary folder of one run. The program works in {@code work}; its probe's files are one level up. */
final class RunFolder implements AutoCloseable {
    /** A file that asks the builder and the probe for the values of all the variables. */
    static final String VALUES = "values";

    private static final String PREFIX = "otto-regine-run-";
    private static final Duration ABANDONED_AFTER = Duration.ofDays(1);
    private static final int DEEPEST = 30;
    private static final long LEAST_BYTES = 16 << 10;
    private static final AtomicBoolean SWEPT = new AtomicBoolean();

    /** Guards itself and {@link #quitting}. */
    private static final Set<RunFolder> OPEN = new HashSet<>();

    private static boolean quitting;

    private final Path root;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(RunFolder::closeAll));
    }

    RunFolder() throws IOException {
        synchronized (OPEN) {
            refuseIfQuitting();
            root = Files.createTempDirectory(PREFIX).toRealPath();
            OPEN.add(this);
            Files.createDirectory(work());
        }
        if (!SWEPT.getAndSet(true)) {
            sweep();
        }
    }

    Path work() {
        return root.resolve("work");
    }

    boolean wantsValues() {
        return Files.exists(file(VALUES));
    }

    Path file(String name) {
        return root.resolve(name);
    }

    /** Writes a file, and the folders that it needs. */
    void write(String name, byte[] bytes) throws IOException {
        Path file = root.resolve(name).normalize();
        if (!file.startsWith(root)) {
            throw new IOException(name);
        }
        synchronized (OPEN) {
            refuseIfQuitting();
            Files.createDirectories(file.getParent());
            Files.write(file, bytes);
        }
    }

    void write(String name, String text) throws IOException {
        write(name, text.getBytes(UTF_8));
    }

    /** Returns how much the folder holds. Each entry counts for something, so that empty files cannot fill a disk. */
    long bytes() {
        return weigh(root.toFile(), 0);
    }

    /** Copies some files of a probe from the app's resources. */
    void copyProbe(List<String> names) throws IOException {
        for (String name : names) {
            write(name, Texts.resource("probe/" + name));
        }
    }

    @Override
    public void close() {
        delete(root.toFile());
        synchronized (OPEN) {
            OPEN.remove(this);
        }
    }

    /** What is nested very deep, or cannot be listed, could hide anything. */
    private static long weigh(File file, int depth) {
        File[] children = file.listFiles();
        if (depth > DEEPEST || (children == null && file.isDirectory())) {
            return Request.MOST_BYTES;
        }
        long bytes = Math.max(LEAST_BYTES, file.length());
        for (int i = 0; children != null && i < children.length && bytes < Request.MOST_BYTES; i++) {
            bytes += weigh(children[i], depth + 1);
        }
        return bytes;
    }

    private static void refuseIfQuitting() throws IOException {
        if (quitting) {
            throw new IOException("quitting");
        }
    }

    /** Quitting does not wait for the threads that run programs, so their copies of students' work are removed here. */
    private static void closeAll() {
        synchronized (OPEN) {
            quitting = true;
            if (!OPEN.isEmpty()) {
                ProcessHandle.current().descendants().toList().stream()
                        .filter(ProcessHandle::destroyForcibly)
                        .forEach(process -> process.onExit()
                                .completeOnTimeout(process, 200, TimeUnit.MILLISECONDS)
                                .join());
            }
            OPEN.forEach(folder -> delete(folder.root.toFile()));
        }
    }

    /** Removes the folders that an app left when it was killed. */
    private void sweep() {
        File[] others = root.resolveSibling("").toFile().listFiles((folder, name) -> name.startsWith(PREFIX));
        for (File other : others == null ? new File[0] : others) {
            if (System.currentTimeMillis() - other.lastModified() > ABANDONED_AFTER.toMillis()) {
                delete(other);
            }
        }
    }

    /** Deletes what it can, and follows no link. */
    private static void delete(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        for (File child : children == null ? new File[0] : children) {
            delete(child);
        }
        file.delete();
    }
}
