package it.ottoregine.ui.model;

import it.ottoregine.store.ConfigFolder;
import it.ottoregine.store.Progress;
import it.ottoregine.store.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;

/** The user's settings and progress, observable. Changes are saved in the background, in order. */
public final class UserState implements AutoCloseable {
    private static final int SECONDS_TO_FINISH_SAVING = 2;

    private final ObjectProperty<Settings.Theme> theme = new SimpleObjectProperty<>();
    private final IntegerProperty zoom = new SimpleIntegerProperty();
    private final IntegerProperty speed = new SimpleIntegerProperty();
    private final BooleanProperty motion = new SimpleBooleanProperty();
    private final BooleanProperty firstRowOnTop = new SimpleBooleanProperty();
    private final ObjectProperty<Progress> progress = new SimpleObjectProperty<>();
    private final StringProperty warning = new SimpleStringProperty("");
    private final ExecutorService saver = Executors.newSingleThreadExecutor(Query.daemons("settings"));
    private final ConfigFolder folder;
    private Dimension2D windowSize;

    /** Reads the folder, so it is best called before the FX thread takes over. */
    public UserState(Path place) {
        List<String> early = new ArrayList<>();
        AtomicBoolean loaded = new AtomicBoolean();
        folder = new ConfigFolder(place, words -> {
            if (loaded.get()) {
                Platform.runLater(() -> warning.set(words));
            } else {
                early.add(words);
            }
        });
        Settings settings = folder.settings();
        theme.set(settings.theme());
        zoom.set(settings.zoom());
        speed.set(settings.speed());
        motion.set(settings.motion());
        windowSize = new Dimension2D(settings.width(), settings.height());
        progress.set(folder.progress());
        warning.set(String.join(" ", early));
        loaded.set(true);
        List.<ObservableValue<?>>of(theme, zoom, speed, motion)
                .forEach(setting -> setting.subscribe((before, now) -> saveSettings()));
        progress.subscribe((before, now) -> saver.execute(() -> folder.save(now)));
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

    /** Not remembered: a lesson should begin with the board the way the texts describe it. */
    public BooleanProperty firstRowOnTopProperty() {
        return firstRowOnTop;
    }

    public ObjectProperty<Progress> progressProperty() {
        return progress;
    }

    /** The latest trouble with the folder; empty if there has been none. */
    public ReadOnlyStringProperty warningProperty() {
        return warning;
    }

    public Dimension2D windowSize() {
        return windowSize;
    }

    public void rememberWindowSize(Dimension2D size) {
        windowSize = size;
        saveSettings();
    }

    /** Waits briefly for what is still being saved. */
    @Override
    public void close() {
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
        Settings settings = new Settings(theme.get(), zoom.get(), speed.get(), motion.get(), width, height);
        saver.execute(() -> folder.save(settings));
    }
}
