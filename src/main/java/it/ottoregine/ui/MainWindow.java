package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;
import static java.util.Objects.requireNonNull;

import it.ottoregine.store.Lesson;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FilePicker;
import it.ottoregine.ui.kit.Overlay;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.SolverModel;
import it.ottoregine.ui.model.UserState;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Puts the window together: the header over the current screen, under the dialogs, inside the zoom. */
public final class MainWindow {
    /** The window may be made this much smaller than its content's least room; the content then shrinks with it. */
    private static final double LEAST_SCALE = 0.8;

    private final Stage stage;
    private final Navigator navigator;
    private final Desk desk;
    private final BooleanProperty presenting = new SimpleBooleanProperty();
    private boolean showingError;

    /** Fills a stage, which the caller then shows. */
    public MainWindow(Stage stage, UserState user, FilePicker picker, Lesson lesson) {
        this.stage = stage;
        Themes.prepare(user.themeProperty().get());
        SolverModel model = new SolverModel(lesson.problem());
        model.speedProperty().bindBidirectional(user.speedProperty());
        BorderPane frame = Ui.styled(new BorderPane(), "frame");
        frame.setMinSize(0, 0);
        Overlay overlay = new Overlay(frame);
        navigator = new Navigator(frame, show -> new Desk(model, user, overlay, picker, show), presenting);
        desk = navigator.desk();
        Zoom zoom = new Zoom(overlay, user.zoomProperty());
        FileActions files = new FileActions(navigator);
        frame.setTop(Ui.when(presenting.not(), new Header(navigator, AppMenu.of(navigator, files, zoom, presenting))));

        Scene scene = new Scene(zoom);
        Themes.follow(scene, user.themeProperty(), zoom.factorProperty());
        new KeyPolicy(navigator, files, zoom, presenting).install(scene);
        files.acceptDrops(scene);
        stage.setScene(scene);
        size(user.windowSize());
        stage.setTitle(text("app.name"));

        stage.getIcons().add(icon());
        // Presenter remotes send Esc, which must not end the presentation.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        presenting.subscribe((before, now) -> present(now));
        stage.fullScreenProperty().subscribe((before, now) -> presenting.set(now));
        navigator.currentProperty().subscribe(id -> presenting.set(presenting.get() && id == Screen.Id.WATCH));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> close());
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> Platform.runLater(() -> files.show(lesson)));
        user.warningProperty().subscribe(words -> {
            if (!words.isEmpty()) {
                overlay.tell(words);
            }
        });
        frame.requestFocus();
    }

    /** Returns what the screens share. */
    public Desk desk() {
        return desk;
    }

    /** Returns the screen on show. */
    public Screen screen() {
        return navigator.current();
    }

    /** Tells the user of a bug, with details to copy. One that keeps recurring is told once. */
    public void showError(Throwable error) {
        if (!showingError) {
            showingError = true;
            desk.model().pause();
            InfoDialogs.error(desk.overlay(), error, () -> showingError = false);
        }
    }

    static Image icon() {
        return new Image(requireNonNull(MainWindow.class.getResource("/it/ottoregine/icon.png"))
                .toExternalForm());
    }

    private void present(boolean wanted) {
        if (wanted) {
            navigator.show(Screen.Id.WATCH);
        }
        stage.setFullScreen(wanted);
    }

    private void close() {
        if (!stage.isFullScreen()) {
            desk.user().rememberWindowSize(new Dimension2D(stage.getWidth(), stage.getHeight()));
        }
        navigator.close();
        desk.model().close();
    }

    private void size(Dimension2D wanted) {
        Rectangle2D screen = javafx.stage.Screen.getPrimary().getVisualBounds();
        stage.setWidth(Math.min(screen.getWidth(), Math.max(Zoom.SMALLEST.getWidth(), wanted.getWidth())));
        stage.setHeight(Math.min(screen.getHeight(), Math.max(Zoom.SMALLEST.getHeight(), wanted.getHeight())));
        // Under Openbox a new JavaFX window collapses to its least size, so for a moment that is the size wanted.
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        PauseTransition settling = new PauseTransition(javafx.util.Duration.millis(500));
        settling.setOnFinished(event -> {
            stage.setMinWidth(Zoom.SMALLEST.getWidth() * LEAST_SCALE);
            stage.setMinHeight(Zoom.SMALLEST.getHeight() * LEAST_SCALE);
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> settling.play());
    }
}
