package it.ottoregine.store;

import static java.util.Objects.requireNonNull;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/** Writes files so that each is either the old one or the whole new one, whatever happens half-way. */
public final class AtomicFile {
    /** What goes in a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final int MOST_TRIES = 6;

    private AtomicFile() {}

    public static void write(Path file, Content content) {
        write(Map.of(file, content));
    }

    /** Replaces all the files or none: if one cannot be replaced, those before it are put back. */
    public static void write(Map<Path, Content> files) {
        List<Draft> drafts = files.keySet().stream().map(Draft::new).toList();
        List<Draft> published = new ArrayList<>();
        try {
            drafts.forEach(draft -> draft.attempt(() -> draft.fill(requireNonNull(files.get(draft.file)))));
            for (Draft draft : drafts) {
                draft.attempt(() -> draft.publish(published.size() + 1 < drafts.size()));
                published.add(draft);
            }
        } catch (BadInputException e) {
            published.forEach(draft -> draft.attempt(draft::withdraw));
            throw e;
        } finally {
            drafts.forEach(Draft::tidy);
        }
    }

    private interface Chore {
        void run() throws IOException;
    }

    /** The new content of a file, written beside it. */
    private static final class Draft {
        private final Path file;
        private final Path fresh;
        private final Path old;

        Draft(Path file) {
            Path folder = file.toAbsolutePath().getParent();
            if (folder == null || Files.isDirectory(file)) {
                throw new BadInputException("file.folder", Italian.quoted(file));
            }
            if (!Files.isDirectory(folder)) {
                throw new BadInputException("file.no-folder", Italian.quoted(file));
            }
            this.file = file;
            String name = ".otto-regine-" + UUID.randomUUID();
            fresh = folder.resolve(name + ".tmp");
            old = folder.resolve(name + ".old");
        }

        void fill(Content content) throws IOException {
            if (Files.exists(file)) {
                if (!Files.isRegularFile(file)) {
                    throw new IOException("Not a file");
                }
                // A rename would replace a protected file. Only opening it tells the truth on a network share.
                FileChannel.open(file, StandardOpenOption.WRITE).close();
                // The new file is born a copy, so that it has the old one's permissions.
                Files.copy(file, fresh, StandardCopyOption.COPY_ATTRIBUTES);
            }
            try (FileChannel channel = FileChannel.open(
                    fresh, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
        }

        void publish(boolean keepOld) throws IOException {
            if (keepOld && Files.exists(file)) {
                Files.copy(file, old, StandardCopyOption.COPY_ATTRIBUTES);
            }
            // On Windows an antivirus may hold a file for a moment after it is written.
            for (int tries = 1; ; tries++) {
                try {
                    Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
                    return;
                } catch (FileSystemException held) {
                    if (tries == MOST_TRIES) {
                        throw held;
                    }
                    LockSupport.parkNanos(tries * 20_000_000L);
                }
            }
        }

        void withdraw() throws IOException {
            if (Files.exists(old)) {
                Files.move(old, file, StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.delete(file);
            }
        }

        void tidy() {
            fresh.toFile().delete();
            old.toFile().delete();
        }

        void attempt(Chore chore) {
            try {
                chore.run();
            } catch (IOException e) {
                throw new BadInputException("file.unwritable", Italian.quoted(file));
            }
        }
    }
}
