package it.ottoregine.classroom;

import it.ottoregine.store.ConfigFolder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;

/** A mark book's file in the configuration folder. Thread-safe; only {@link #sync}, {@link #delete} and {@link #all} touch the disk. */
public final class BookFile {
    private static final int FORMAT = 1;
    private static final String PREFIX = "classe-";

    private final ConfigFolder.Kept<MarkBook> file;
    private final List<UnaryOperator<MarkBook>> unsaved = new ArrayList<>();
    private final Object syncing = new Object();
    private MarkBook book;

    private BookFile(ConfigFolder folder, String name, Optional<MarkBook> start) {
        file = folder.kept(name, FORMAT, MarkBook.NONE, MarkBook::of, MarkBook::fields);
        book = start.orElseGet(file::read);
    }

    /** Starts a file, which is written at the first change. */
    public static BookFile create(ConfigFolder folder, MarkBook book) {
        return new BookFile(folder, PREFIX + UUID.randomUUID() + ".json", Optional.of(book));
    }

    /** Reads every class, the latest first. */
    public static List<BookFile> all(ConfigFolder folder) {
        return folder.names().stream()
                .filter(name -> name.startsWith(PREFIX) && name.endsWith(".json"))
                .map(name -> new BookFile(folder, name, Optional.empty()))
                .filter(kept -> !kept.book().equals(MarkBook.NONE))
                .sorted(Comparator.<BookFile>comparingLong(kept -> kept.book().time())
                        .reversed())
                .toList();
    }

    public String name() {
        return file.name();
    }

    public synchronized MarkBook book() {
        return book;
    }

    /** Changes the book at once, and its file at the next {@link #sync}. */
    public synchronized void change(UnaryOperator<MarkBook> change) {
        book = change.apply(book);
        unsaved.add(change);
    }

    /** Applies the changes to what the file holds now, and tells whether they are safe. A deleted file comes back whole. */
    public boolean sync() {
        synchronized (syncing) {
            List<UnaryOperator<MarkBook>> changes;
            MarkBook mine;
            synchronized (this) {
                changes = List.copyOf(unsaved);
                mine = book;
            }
            if (changes.isEmpty()) {
                return true;
            }
            Optional<MarkBook> written =
                    file.attempt(stored -> stored.equals(MarkBook.NONE) ? mine : applied(stored, changes));
            synchronized (this) {
                written.ifPresent(merged -> {
                    unsaved.subList(0, changes.size()).clear();
                    book = applied(merged, unsaved);
                });
            }
            return written.isPresent();
        }
    }

    /** Deletes the file, and leaves the hand-ins alone. */
    public void delete() {
        synchronized (syncing) {
            file.delete();
            synchronized (this) {
                unsaved.clear();
            }
        }
    }

    private static MarkBook applied(MarkBook start, List<UnaryOperator<MarkBook>> changes) {
        MarkBook changed = start;
        for (UnaryOperator<MarkBook> change : changes) {
            changed = change.apply(changed);
        }
        return changed;
    }
}
