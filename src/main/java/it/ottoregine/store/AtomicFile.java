package it.ottoregine.store;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file so that it is either the old one or the whole new one, whatever happens half-way. */
public final class AtomicFile {
    /** What goes in the file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, Content content) {
        String name = Italian.quoted(file);
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new BadInputException("file.folder", name);
        }
        if (!Files.isDirectory(folder)) {
            throw new BadInputException("file.no-folder", name);
        }
        if (Files.exists(file) && !(Files.isWritable(file) && Files.isRegularFile(file))) {
            throw new BadInputException("file.unwritable", name);
        }
        Path draft = folder.resolve(".otto-regine-" + UUID.randomUUID() + ".tmp");
        try {
            try {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                    content.writeTo(out);
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new BadInputException("file.unwritable", name);
        }
    }
}
