package it.ottoregine.workshop.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.text.Texts;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** The temporary folder of one run. The program works in {@code work}; its probe's files are one level up. */
final class RunFolder implements AutoCloseable {
    private static final String PREFIX = "otto-regine-run-";
    private static final Duration ABANDONED_AFTER = Duration.ofDays(1);
    private static final AtomicBoolean SWEPT = new AtomicBoolean();

    private final Path root = Files.createTempDirectory(PREFIX).toAbsolutePath();

    RunFolder() throws IOException {
        Files.createDirectory(work());
        if (!SWEPT.getAndSet(true)) {
            sweep();
        }
    }

    Path work() {
        return root.resolve("work");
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
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }

    void write(String name, String text) throws IOException {
        write(name, text.getBytes(UTF_8));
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
