package it.ottoregine.ui.model;

import it.ottoregine.classroom.BookFile;
import it.ottoregine.classroom.MarkBook;
import it.ottoregine.store.ConfigFolder;
import it.ottoregine.store.DraftKeeper;
import it.ottoregine.store.Progress;
import it.ottoregine.store.Settings;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Tools;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import org.jspecify.annotations.Nullable;

/** The user's settings and progress, observable. Changes are saved in the background, in order. */
public final class UserState implements AutoCloseable {
    private static final int SECONDS_TO_FINISH_SAVING = 10;
    private static final int MILLIS_BETWEEN_SYNCS = 500;

    private final ObjectProperty<Settings.Theme> theme = new SimpleObjectProperty<>();
    private final IntegerProperty zoom = new SimpleIntegerProperty();
    private final IntegerProperty speed = new SimpleIntegerProperty();
    private final BooleanProperty motion = new SimpleBooleanProperty();
    private final BooleanProperty easy = new SimpleBooleanProperty();
    private final ObjectProperty<Map<String, String>> tools = new SimpleObjectProperty<>();
    private final BooleanProperty firstRowOnTop = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<Progress> progress = new ReadOnlyObjectWrapper<>();
    private final Set<Object> vouched = ConcurrentHashMap.newKeySet();
    private final List<String> untold = new ArrayList<>();
    private final ScheduledExecutorService saver =
            Executors.newSingleThreadScheduledExecutor(Query.daemons("settings"));
    private final ConfigFolder folder;
    private final DraftKeeper drafts;
    private final Set<BookFile> changedBooks = ConcurrentHashMap.newKeySet();
    private Dimension2D windowSize;
    private Settings saved;
    private @Nullable Future<?> syncing;
    private @Nullable Consumer<String> onWarning;
    private long changes;

    /** Reads the folder, so it is best called before the FX thread takes over. */
    public UserState(Function<Consumer<String>, ConfigFolder> open) {
        folder = open.apply(this::warn);
        Settings settings = folder.settings().read();
        saved = settings;
        theme.set(settings.theme());
        zoom.set(settings.zoom());
        speed.set(settings.speed());
        motion.set(settings.motion());
        easy.set(settings.easy());
        tools.set(settings.tools());
        windowSize = new Dimension2D(settings.width(), settings.height());
        progress.set(folder.progress().read());
        drafts = new DraftKeeper(folder);
        List.<ObservableValue<?>>of(theme, zoom, speed, motion, easy, tools)
                .forEach(setting -> setting.subscribe((before, now) -> saveSettings()));
    }

    public ObjectProperty<Settings.Theme> themeProperty() {
        return theme;
    }

    /** In percent. */
    public IntegerProperty zoomProperty() {
        return zoom;
    }

    public IntegerProperty speedProperty() {
        return speed;
    }

    public BooleanProperty motionProperty() {
        return motion;
    }

    /** Whether captions are short and lines far apart, for a reader with dyslexia. */
    public BooleanProperty easyProperty() {
        return easy;
    }

    /** For a language's id, the program that the user has chosen to run it. */
    public ObjectProperty<Map<String, String>> toolsProperty() {
        return tools;
    }

    /** Not remembered: a lesson should begin with the board the way the texts describe it. */
    public BooleanProperty firstRowOnTopProperty() {
        return firstRowOnTop;
    }

    public ReadOnlyObjectProperty<Progress> progressProperty() {
        return progress.getReadOnlyProperty();
    }

    /** Changes the progress at once, and then in its file, which may bring in what another window has added. */
    public void record(UnaryOperator<Progress> change) {
        long mine = ++changes;
        progress.set(change.apply(progress.get()));
        saver.execute(() -> folder.progress()
                .change(change)
                .ifPresent(merged -> Platform.runLater(() -> {
                    if (mine == changes) {
                        progress.set(merged);
                    }
                })));
    }

    /** From the first call on, what is kept there reaches the disk within a moment, however fast the user types. */
    public DraftKeeper drafts() {
        if (syncing == null && !saver.isShutdown()) {
            syncing = saver.scheduleWithFixedDelay(drafts::sync, 0, MILLIS_BETWEEN_SYNCS, TimeUnit.MILLISECONDS);
        }
        return drafts;
    }

    public BookFile newBook(MarkBook book) {
        return BookFile.create(folder, book);
    }

    /** Stores a mark book's changes in the background, and then runs something on the FX thread. */
    public void keep(BookFile book, Runnable then) {
        changedBooks.add(book);
        if (!saver.isShutdown()) {
            saver.execute(() -> {
                book.sync();
                Platform.runLater(then);
            });
        }
    }

    /** Returns the mark books whose changes the folder will not take. It touches the disk. */
    public List<BookFile> unkeptBooks() {
        return changedBooks.stream().filter(book -> !book.sync()).toList();
    }

    /** Returns every mark book. It touches the disk. */
    public List<BookFile> books() {
        Map<String, BookFile> all = new LinkedHashMap<>();
        unkeptBooks().forEach(book -> all.put(book.name(), book));
        BookFile.all(folder).forEach(book -> all.putIfAbsent(book.name(), book));
        return List.copyOf(all.values());
    }

    /** The programs, files and classes that the user has agreed to run with no sandbox. For any thread; not stored. */
    public Set<Object> vouched() {
        return vouched;
    }

    /** Returns the compilers and interpreters, the user's own choices first. A choice that names no path is passed over. */
    public Tools tools() {
        Tools found = Tools.system();
        for (Language language : Language.values()) {
            String chosen = tools.get().get(language.id());
            if (chosen != null && new File(chosen).exists()) {
                found = found.with(language, Path.of(chosen));
            }
        }
        return found;
    }

    /** Sets who is told, on the FX thread, of trouble with the folder: what there has been, and what is to come. */
    public synchronized void setOnWarning(Consumer<String> listener) {
        onWarning = listener;
        if (!untold.isEmpty()) {
            listener.accept(String.join("\n", untold));
        }
    }

    private synchronized void warn(String words) {
        Consumer<String> listener = onWarning;
        if (listener == null) {
            untold.add(words);
        } else {
            Platform.runLater(() -> listener.accept(words));
        }
    }

    public Dimension2D windowSize() {
        return windowSize;
    }

    public void rememberWindowSize(Dimension2D size) {
        windowSize = size;
        saveSettings();
    }

    /** Waits for what is still being saved. */
    @Override
    public void close() {
        if (!saver.isShutdown()) {
            saver.execute(folder.settings()::flush);
            saver.execute(folder.progress()::flush);
            saver.execute(drafts::sync);
            saver.execute(this::unkeptBooks);
        }
        saver.shutdown();
        try {
            saver.awaitTermination(SECONDS_TO_FINISH_SAVING, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void saveSettings() {
        int width = (int) windowSize.getWidth();
        int height = (int) windowSize.getHeight();
        Settings settings = new Settings(
                theme.get(), zoom.get(), speed.get(), motion.get(), width, height, easy.get(), tools.get());
        Settings before = saved;
        saved = settings;
        saver.execute(() -> folder.settings().change(stored -> stored.changed(before, settings)));
    }
}
