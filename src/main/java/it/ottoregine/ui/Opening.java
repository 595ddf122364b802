package it.ottoregine.ui;

import it.ottoregine.board.Puzzle;
import it.ottoregine.explain.Diagram;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.BoardBeside;
import it.ottoregine.ui.kit.Ui;
import javafx.animation.AnimationTimer;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.geometry.Insets;
import javafx.scene.Group;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/**
 * The first moment of the window. The controls take longer to build than JavaFX takes to start, so it opens on the board
 * alone, with no text and therefore no wait for the fonts.
 */
final class Opening {
    /** Roughly the room of the header and of the controls, so that the board does not move when they come. */
    private static final Insets AROUND_BOARD = new Insets(50, 0, 127, 0);

    private static final Insets FOR_COORDINATES = new Insets(1, 39, 39, 26);
    private static final int PULSES_TO_PAINT = 4;

    private final Stage stage;
    private final Runnable fill;
    private final EventHandler<KeyEvent> earlyKeys = this::hurry;
    private final AnimationTimer painting = new AnimationTimer() {
        private int pulses;

        @Override
        public void handle(long now) {
            // A snapshot waits its turn on the render thread, so it returns when the frame before it is drawn.
            new Group().snapshot(null, null);
            if (++pulses == PULSES_TO_PAINT) {
                finish();
            }
        }
    };

    private Opening(Stage stage, Runnable fill) {
        this.stage = stage;
        this.fill = fill;
    }

    /** Shows a puzzle's starting board and, once that is on the screen, runs the action that fills the window. */
    static void show(Shell shell, Puzzle puzzle, Runnable fill) {
        BoardView board = new BoardView("first-board", shell.user(), false);
        board.show(Diagram.of(puzzle, puzzle.start()));
        StackPane margins = new StackPane(board);
        margins.setPadding(FOR_COORDINATES);
        StackPane page = Ui.styled(new StackPane(new BoardBeside(margins, new Region())), "frame");
        page.setPadding(AROUND_BOARD);
        shell.fill(page);

        Opening opening = new Opening(shell.stage(), fill);
        shell.stage().addEventFilter(KeyEvent.KEY_PRESSED, opening.earlyKeys);
        shell.stage().show();
        opening.painting.start();
    }

    /** A key that is pressed this early is not lost: it hurries the rest, and is then pressed again. */
    private void hurry(KeyEvent event) {
        finish();
        Event.fireEvent(stage.getScene(), event.copyFor(stage, stage.getScene()));
        event.consume();
    }

    private void finish() {
        painting.stop();
        stage.removeEventFilter(KeyEvent.KEY_PRESSED, earlyKeys);
        fill.run();
    }
}
