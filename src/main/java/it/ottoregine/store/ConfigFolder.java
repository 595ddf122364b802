package it.ottoregine.store;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.notation.TextFile;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The user's configuration folder. Nothing in it can stop the app: a damaged file is set aside, and one that cannot be
 * read or written, or comes from a newer version, is left as it is. The user is told once.
 *
 * <p>Several windows may share the folder, so a file is never overwritten from memory: a change is applied, under a
 * lock, to what the file holds at that moment. One that fails is kept, and goes with the next.
 */
public final class ConfigFolder {
    /** Room for the largest program that the workshop opens, with its escapes. */
    private static final int MAX_MEGABYTES = 64;

    /** A file lock keeps other processes out, but not this one's other threads. */
    private static final Object WRITING = new Object();

    private static final String VARIABLE = "OTTO_REGINE_CONFIG";

    private final Optional<Path> folder;
    private final Consumer<String> warn;
    private final Set<String> told = ConcurrentHashMap.newKeySet();
    private final Kept<Settings> settings =
            new Kept<>("impostazioni.json", 1, Settings.DEFAULT, Settings::of, Settings::fields);
    private final Kept<Progress> progress =
            new Kept<>("progressi.json", 2, Progress.NONE, Progress::of, Progress::fields);
    private final Kept<Drafts> drafts = new Kept<>("bozze.json", 2, Drafts.NONE, Drafts::of, Drafts::fields);

    public ConfigFolder(Path folder, Consumer<String> warn) {
        this(Optional.of(folder), warn);
    }

    private ConfigFolder(Optional<Path> folder, Consumer<String> warn) {
        this.folder = folder;
        this.warn = warn;
    }

    /** Returns the folder where this system keeps such things, unless {@code OTTO_REGINE_CONFIG} names another. */
    public static ConfigFolder usual(Consumer<String> warn) {
        return in(System.getenv(), warn);
    }

    /** If the name of the folder is no path on this system, the user is told and nothing is remembered. */
    static ConfigFolder in(Map<String, String> environment, Consumer<String> warn) {
        // Windows's "set" keeps the quotes that people put around a path.
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .map(value -> value.strip().replaceFirst("^\"(.*)\"$", "$1"))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
        try {
            return new ConfigFolder(
                    variable.apply(VARIABLE)
                            .orElseGet(() -> systemPlace(variable).resolve("otto-regine")),
                    warn);
        } catch (InvalidPathException e) {
            warn.accept(text("file.bad-config", Italian.quoted(e.getInput()), VARIABLE));
            return new ConfigFolder(Optional.empty(), warn);
        }
    }

    private static Path systemPlace(Function<String, Optional<Path>> variable) {
        String home = System.getProperty("user.home");
        return System.getProperty("os.name").startsWith("Mac")
                ? Path.of(home, "Library/Application Support")
                : variable.apply("APPDATA")
                        .or(() -> variable.apply("XDG_CONFIG_HOME"))
                        .orElseGet(() -> Path.of(home, ".config"));
    }

    public Kept<Settings> settings() {
        return settings;
    }

    public Kept<Progress> progress() {
        return progress;
    }

    Kept<Drafts> drafts() {
        return drafts;
    }

    /** Returns a file that another part of the app keeps here, under the same rules. */
    public <T> Kept<T> kept(
            String name, int format, T initial, Function<Fields, T> reader, Function<T, Map<String, Object>> writer) {
        return new Kept<>(name, format, initial, reader, writer);
    }

    /** Returns the names of the files that it holds. */
    public List<String> names() {
        return folder.map(place -> place.toFile().list()).map(List::of).orElse(List.of());
    }

    /** Returns the folder itself, if there is one. It may not exist yet. */
    public Optional<Path> place() {
        return folder;
    }

    /** One file of the folder. */
    public final class Kept<T> {
        private final String name;
        private final int format;
        private final T initial;
        private final Function<Fields, T> reader;
        private final Function<T, Map<String, Object>> writer;
        private final List<UnaryOperator<T>> unsaved = new ArrayList<>();

        private Kept(
                String name,
                int format,
                T initial,
                Function<Fields, T> reader,
                Function<T, Map<String, Object>> writer) {
            this.name = name;
            this.format = format;
            this.initial = initial;
            this.reader = reader;
            this.writer = writer;
        }

        public T read() {
            try {
                return folder.isEmpty() ? initial : load(folder.get().resolve(name));
            } catch (IOException | Fields.NewerException e) {
                giveUp();
                return initial;
            }
        }

        /** Changes the file, and returns what it now holds, or nothing if it could not be changed. */
        public Optional<T> change(UnaryOperator<T> change) {

            synchronized (WRITING) {
                unsaved.add(change);
                try {
                    return folder.isEmpty() ? Optional.empty() : Optional.of(store(folder.get()));
                } catch (IOException | Fields.NewerException | BadInputException e) {
                    giveUp();
                    return Optional.empty();
                }
            }
        }

        /** Does {@link #change}, but leaves it to the caller to try again. */
        public Optional<T> attempt(UnaryOperator<T> change) {
            synchronized (WRITING) {
                Optional<T> changed = change(change);
                unsaved.remove(change);
                return changed;
            }
        }

        public String name() {
            return name;
        }

        /** Deletes the file, or says that it cannot. */
        public void delete() {
            try {
                Files.deleteIfExists(folder.orElseThrow(IOException::new).resolve(name));
            } catch (IOException e) {
                throw new BadInputException("file.unwritable", Italian.quoted(name));
            }
        }

        /** Returns something that changes whenever the file does. */
        String stamp() {
            try {
                BasicFileAttributes file = Files.readAttributes(
                        folder.orElseThrow(IOException::new).resolve(name), BasicFileAttributes.class);
                return file.lastModifiedTime() + " " + file.size() + " " + file.fileKey();
            } catch (IOException e) {
                return "";
            }
        }

        /** Tries again the changes that have failed. */
        public void flush() {
            synchronized (WRITING) {
                if (!unsaved.isEmpty()) {
                    change(UnaryOperator.identity());
                }
            }
        }

        private T store(Path place) throws IOException {
            Files.createDirectories(place);
            try (FileChannel lock =
                    FileChannel.open(place.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                T value = load(place.resolve(name));
                for (UnaryOperator<T> change : unsaved) {
                    value = change.apply(value);
                }
                Fields.write(place.resolve(name), format, writer.apply(value));
                unsaved.clear();
                return value;
            }
        }

        private T load(Path file) throws IOException {
            if (Files.notExists(file) || folder.filter(Files::isDirectory).isEmpty()) {
                return initial;
            }
            try (InputStream in = Files.newInputStream(file)) {
                return reader.apply(Fields.parse(TextFile.read(in, MAX_MEGABYTES), format));
            } catch (Fields.DamageException | BadInputException e) {
                setAside(file);
                return initial;
            }
        }

        private void setAside(Path file) throws IOException {
            Path aside = Stream.iterate(1, k -> k + 1)
                    .map(k -> file.resolveSibling(name + ".danneggiato-" + k))
                    .filter(path -> !Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                    .findFirst()
                    .orElseThrow();
            Files.move(file, aside);
            warn.accept(text("file.set-aside", name, aside.getFileName()));
        }

        private void giveUp() {
            if (told.add(name)) {
                warn.accept(text("file.not-remembered", name));
            }
        }
    }
}
