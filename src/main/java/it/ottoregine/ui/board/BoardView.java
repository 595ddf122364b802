package it.ottoregine.ui.board;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.text.Italian;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.UserState;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** Draws a {@link Diagram} as large as its room allows, and reports what the user does to its squares. */
public final class BoardView extends Region {
    private static final PseudoClass SMALL = PseudoClass.getPseudoClass("small");
    /** Below this many pixels to a square, the notes under the crosses could not be read. */
    private static final double SMALLEST_WITH_NOTES = 28;

    private static final double SMALLEST_FONT = 9;
    private static final double LARGEST_FONT = 18;

    private final BoardSurface surface = new BoardSurface();
    private final Coordinates coordinates = new Coordinates();
    private final Scale scale = new Scale();
    private final Rectangle cursorMark = Ui.styled(new Rectangle(3, 3, Marks.CELL - 6, Marks.CELL - 6), "cursor");
    private final IntegerProperty litRow = new SimpleIntegerProperty(-1);
    private final UserState user;
    private final BooleanProperty firstRowOnTop = new SimpleBooleanProperty();
    private final boolean labelled;
    private Diagram diagram = Diagram.of(Arrangement.empty(1));
    private Square cursor = new Square(0, 0);
    private Consumer<Square> onChoose = square -> {};
    private Consumer<Square> onSecondChoice = square -> {};
    private @Nullable BiConsumer<Square, Square> onDrag;
    private Optional<Square> pressed = Optional.empty();

    public BoardView(String id, UserState user, boolean labelled) {
        this.user = user;
        this.labelled = labelled;
        Ui.styled(Ui.withId(this, id), "board");
        surface.getTransforms().add(scale);
        surface.getChildren().add(cursorMark);
        cursorMark.setMouseTransparent(true);
        getChildren().add(surface);
        if (labelled) {
            getChildren().add(coordinates);
        }
        Layout.elastic(this);
        setAccessibleText(text("board.name"));
        user.firstRowOnTopProperty().subscribe(firstRowOnTop::set);
        firstRowOnTop.subscribe((before, now) -> show(diagram));
        litRow.subscribe((before, now) -> show(diagram));
        setOnMouseMoved(event -> litRow.set(squareAt(event).map(Square::row).orElse(-1)));
        setOnMouseExited(event -> litRow.set(-1));
    }

    public void show(Diagram next) {
        diagram = next;
        surface.draw(next, firstRowOnTop.get());
        surface.light(litRow.get());
        if (labelled) {
            coordinates.update(next, litRow.get());
        }
        moveCursor(cursor.isOn(next.n()) ? cursor : new Square(0, 0));
        requestLayout();
    }

    public Diagram diagram() {
        return diagram;
    }

    /** Slides the queen on a square in from another, unless motion is off. */
    public void glide(Square from, Square to) {
        if (user.motionProperty().get()) {
            surface.glide(from, to);
        }
    }

    /** Turns this board alone, until the user next turns them all. */
    public void turn(boolean onTop) {
        firstRowOnTop.set(onTop);
    }

    /** The row under the pointer, or −1; setting it lights that row. */
    public IntegerProperty litRowProperty() {
        return litRow;
    }

    /** Returns the node of a square, for a pop-over to point at. */
    public Node nodeOf(Square square) {
        return surface.nodeOf(square);
    }

    /** Returns the square that the keyboard is on. */
    public Square cursor() {
        return cursor;
    }

    /** Makes the squares answer to a click, and to the arrow keys with Enter or Space. */
    public void setOnChoose(Consumer<Square> action) {
        onChoose = action;
        surface.setOnPress(action);
        Ui.claimKeys(Ui.styled(this, "clickable"));
        setOnKeyPressed(this::keyPressed);
        setOnMousePressed(event -> pressed = squareAt(event));
        setOnMouseDragged(event -> dragQueen(surface.sceneToLocal(event.getSceneX(), event.getSceneY())));
        setOnMouseReleased(this::released);
    }

    /** Makes the squares answer to the secondary button too. */
    public void setOnSecondChoice(Consumer<Square> action) {
        onSecondChoice = action;
    }

    /** Lets the queens be dragged from square to square. */
    public void setOnDrag(BiConsumer<Square, Square> action) {
        onDrag = action;
    }

    @Override
    protected void layoutChildren() {
        int n = diagram.n();
        double room = Math.min(getWidth(), getHeight());
        double font = Math.floor(Layout.clamp(Math.min(room / n * 0.56, 6 + room / 55), SMALLEST_FONT, LARGEST_FONT));
        Insets margins =
                labelled ? Coordinates.margins(font, !diagram.squaresLeft().isEmpty()) : new Insets(1);
        double width = getWidth() - margins.getLeft() - margins.getRight();
        double height = getHeight() - margins.getTop() - margins.getBottom();
        double cell = Math.max(1, Math.floor(Math.min(width, height) / n));
        scale.setX(cell / Marks.CELL);
        scale.setY(cell / Marks.CELL);
        pseudoClassStateChanged(SMALL, cell < SMALLEST_WITH_NOTES);
        for (Node layer : getChildren()) {
            layer.setLayoutX(snapPositionX(margins.getLeft() + (width - n * cell) / 2));
            layer.setLayoutY(snapPositionY(margins.getTop() + (height - n * cell) / 2));
        }
        if (labelled) {
            coordinates.arrange(cell, font, surface::line);
        }
    }

    private Optional<Square> squareAt(MouseEvent event) {
        return surface.squareAt(surface.sceneToLocal(event.getSceneX(), event.getSceneY()));
    }

    private void dragQueen(Point2D pointer) {
        pressed.filter(square -> onDrag != null)
                .ifPresent(square -> surface.queenOn(square).ifPresent(queen -> {
                    queen.setTranslateX(pointer.getX() - surface.centre(square).getX());
                    queen.setTranslateY(pointer.getY() - surface.centre(square).getY());
                }));
    }

    private void released(MouseEvent event) {
        Optional<Square> target = squareAt(event);
        pressed.ifPresent(from -> {
            dragQueen(surface.centre(from));
            if (target.equals(pressed)) {
                moveCursor(from);
                (event.getButton() == MouseButton.SECONDARY ? onSecondChoice : onChoose).accept(from);
            } else if (onDrag != null && target.isPresent()) {
                onDrag.accept(from, target.get());
            }
        });
        pressed = Optional.empty();
    }

    private void keyPressed(KeyEvent event) {
        int up = firstRowOnTop.get() ? -1 : 1;
        switch (event.getCode()) {
            case LEFT -> moveCursor(new Square(cursor.row(), cursor.column() - 1));
            case RIGHT -> moveCursor(new Square(cursor.row(), cursor.column() + 1));
            case UP -> moveCursor(new Square(cursor.row() + up, cursor.column()));
            case DOWN -> moveCursor(new Square(cursor.row() - up, cursor.column()));
            case ENTER, SPACE -> onChoose.accept(cursor);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void moveCursor(Square square) {
        if (square.isOn(diagram.n())) {
            cursor = square;
            surface.place(cursorMark, square);
            if (isFocused()) {
                List<String> marks = diagram.marks().stream()
                        .filter(mark -> mark.square().equals(square))
                        .map(mark -> Legend.name(mark.kind()))
                        .sorted()
                        .toList();
                setAccessibleText(text("board.square", square) + (marks.isEmpty() ? "" : ": " + Italian.list(marks)));
            }
        }
    }
}
