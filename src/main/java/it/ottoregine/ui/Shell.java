package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;
import static java.util.Objects.requireNonNull;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.explain.Diagram;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.BoardBeside;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.UserState;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.geometry.Dimension2D;
import javafx.geometry.Insets;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/**
 * The window itself: its size, icon, theme and zoom. The controls take as long to build as JavaFX takes to start, so it
 * can open on the board alone and be given the rest a moment later.
 */
public final class Shell {
    /** The window may be made this much smaller than its content's least room; the content then shrinks with it. */
    private static final double LEAST_SCALE = 0.8;
    /** Roughly the room of the header and of the controls, so that the board does not move when they come. */
    private static final Insets AROUND_BOARD = new Insets(50, 0, 127, 0);

    private static final Insets FOR_COORDINATES = new Insets(1, 39, 39, 26);
    private static final int PULSES_TO_PAINT = 4;

    private final Stage stage;
    private final UserState user;
    private final StackPane content = new StackPane();
    private final Zoom zoom;

    /** Prepares a stage, which the caller then shows. */
    public Shell(Stage stage, UserState user) {
        this.stage = stage;
        this.user = user;
        Themes.prepare();
        zoom = new Zoom(content, user.zoomProperty());
        Scene scene = new Scene(zoom);
        Themes.follow(scene, user.themeProperty(), zoom.factorProperty());
        user.motionProperty()
                .subscribe(moving -> zoom.pseudoClassStateChanged(PseudoClass.getPseudoClass("still"), !moving));
        stage.setScene(scene);
        stage.setTitle(text("app.name"));
        stage.getIcons().add(icon());
        size(user.windowSize());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            if (!stage.isFullScreen()) {
                user.rememberWindowSize(new Dimension2D(stage.getWidth(), stage.getHeight()));
            }
        });
    }

    static Image icon() {
        return new Image(requireNonNull(Shell.class.getResource("/it/ottoregine/icon.png"))
                .toExternalForm());
    }

    /** Shows a puzzle's starting board and, once that is on the screen, runs an action that fills the window. */
    void openOn(Puzzle puzzle, Runnable then) {
        // With no coordinates there is no text yet, and so no wait for the fonts.
        BoardView board = new BoardView("first-board", user, false);
        StackPane margins = new StackPane(board);
        margins.setPadding(FOR_COORDINATES);
        board.show(Diagram.of(puzzle, new Arrangement(puzzle.n(), puzzle.fixed())));
        StackPane page = Ui.styled(new StackPane(new BoardBeside(margins, new Region())), "frame");
        page.setPadding(AROUND_BOARD);
        fill(page);
        Runnable finish = () -> {
            if (page.getParent() != null) {
                then.run();
            }
        };
        // A key that is pressed this early is not lost: it hurries the rest, and is then pressed again.
        stage.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (page.getParent() != null) {
                finish.run();
                Event.fireEvent(stage.getScene(), event.copyFor(stage, stage.getScene()));
                event.consume();
            }
        });
        stage.show();
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                // A snapshot waits its turn on the render thread, so it returns when the frame before it is drawn.
                new Group().snapshot(null, null);
                if (++pulses == PULSES_TO_PAINT) {
                    stop();
                    finish.run();
                }
            }
        }.start();
    }

    void fill(Region root) {
        content.getChildren().setAll(root);
    }

    Stage stage() {
        return stage;
    }

    UserState user() {
        return user;
    }

    Zoom zoom() {
        return zoom;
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
