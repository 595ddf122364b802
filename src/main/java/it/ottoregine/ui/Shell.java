package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Texts;
import it.ottoregine.ui.model.UserState;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** The window itself: its size, icon, theme and zoom. */
final class Shell {
    /** The window may be made this much smaller than its content's least room; the content then shrinks with it. */
    private static final double LEAST_SCALE = 0.8;

    private Shell() {}

    static void wrap(Stage stage, UserState user, Zoom zoom, ObservableValue<Boolean> allScreens) {
        Dimension2D size = fitting(user.windowSize());
        // With its size known, the scene is laid out once and not twice.
        Scene scene = new Scene(zoom, size.getWidth(), size.getHeight());
        Themes.dress(scene, user.themeProperty(), zoom.factorProperty(), allScreens);

        stage.setScene(scene);
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> new Thread(() -> addIcon(stage)).start());
        stage.setTitle(text("app.name"));
        size(stage, size);
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            if (!stage.isFullScreen()) {
                user.rememberWindowSize(new Dimension2D(stage.getWidth(), stage.getHeight()));
            }
        });
    }

    static Image icon() {
        return new Image(Texts.url("icon.png"));
    }

    /** Decodes the icon on the calling thread, so that the first frame need not wait for it. */
    private static void addIcon(Stage stage) {
        Image icon = icon();
        Platform.runLater(() -> stage.getIcons().add(icon));
    }

    private static Dimension2D fitting(Dimension2D wanted) {
        Rectangle2D screen = javafx.stage.Screen.getPrimary().getVisualBounds();
        return new Dimension2D(
                Math.min(screen.getWidth(), Math.max(Zoom.SMALLEST.getWidth(), wanted.getWidth())),
                Math.min(screen.getHeight(), Math.max(Zoom.SMALLEST.getHeight(), wanted.getHeight())));
    }

    private static void size(Stage stage, Dimension2D size) {
        Rectangle2D screen = javafx.stage.Screen.getPrimary().getVisualBounds();
        stage.setWidth(size.getWidth());
        stage.setHeight(size.getHeight());
        stage.setX(screen.getMinX() + (screen.getWidth() - size.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - size.getHeight()) / 2);
        // Under Openbox a new JavaFX window collapses to its least size, so for a moment that is the size wanted.
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        PauseTransition settling = new PauseTransition(Duration.millis(500));
        settling.setOnFinished(event -> {
            stage.setMinWidth(Zoom.SMALLEST.getWidth() * LEAST_SCALE);
            stage.setMinHeight(Zoom.SMALLEST.getHeight() * LEAST_SCALE);
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> settling.play());
    }
}
