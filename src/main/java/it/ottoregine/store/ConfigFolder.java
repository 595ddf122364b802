package it.ottoregine.store;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.notation.TextFile;
import it.ottoregine.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The user's configuration folder. Nothing in it can stop the app: a damaged file is set aside, and one that cannot be
 * read or written, or comes from a newer version, is left as it is. The user is told once.
 */
public final class ConfigFolder {
    private static final int FORMAT = 1;
    private static final String SETTINGS = "impostazioni.json";
    private static final String PROGRESS = "progressi.json";

    private final Path folder;
    private final Consumer<String> warn;
    private final Set<String> leftAlone = ConcurrentHashMap.newKeySet();

    public ConfigFolder(Path folder, Consumer<String> warn) {
        this.folder = folder;
        this.warn = warn;
    }

    /** Returns where this system keeps such folders, unless {@code OTTO_REGINE_CONFIG} names another. */
    public static Path usualPlace() {
        Path home = Path.of(System.getProperty("user.home"));
        Path system = System.getProperty("os.name").startsWith("Mac")
                ? home.resolve("Library/Application Support")
                : fromEnvironment("APPDATA")
                        .or(() -> fromEnvironment("XDG_CONFIG_HOME"))
                        .orElse(home.resolve(".config"));
        return fromEnvironment("OTTO_REGINE_CONFIG").orElse(system.resolve("otto-regine"));
    }

    public Settings settings() {
        return load(SETTINGS, Settings::of).orElse(Settings.DEFAULT);
    }

    public Progress progress() {
        return load(PROGRESS, Progress::of).orElse(Progress.NONE);
    }

    public void save(Settings settings) {
        store(SETTINGS, settings.fields());
    }

    public void save(Progress progress) {
        store(PROGRESS, progress.fields());
    }

    private <T> Optional<T> load(String name, Function<Fields, T> reader) {
        Path file = folder.resolve(name);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            return Optional.of(reader.apply(Fields.parse(TextFile.read(file, 1), FORMAT)));
        } catch (Fields.NewerException e) {
            leaveAlone(name);
        } catch (Fields.DamageException | BadInputException e) {
            setAside(name);
        }
        return Optional.empty();
    }

    private void setAside(String name) {
        Path aside = Stream.iterate(1, k -> k + 1)
                .map(k -> folder.resolve(name + ".danneggiato-" + k))
                .filter(path -> !Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        try {
            Files.move(folder.resolve(name), aside);
            warn.accept(text("file.set-aside", name, aside.getFileName()));
        } catch (IOException e) {
            leaveAlone(name);
        }
    }

    private void store(String name, Map<String, Object> fields) {
        if (leftAlone.contains(name)) {
            return;
        }
        try {
            Files.createDirectories(folder);
            Fields.write(folder.resolve(name), FORMAT, fields);
        } catch (IOException | BadInputException e) {
            leaveAlone(name);
        }
    }

    private void leaveAlone(String name) {
        leftAlone.add(name);
        warn.accept(text("file.not-remembered", name));
    }

    private static Optional<Path> fromEnvironment(String variable) {
        return Optional.ofNullable(System.getenv(variable))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
