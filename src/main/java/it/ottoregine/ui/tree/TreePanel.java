package it.ottoregine.ui.tree;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.explain.TreeItem;
import it.ottoregine.explain.TreeLayout;
import it.ottoregine.explain.TreeLayout.Spot;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;

/** A tree, with its tools, its preview and its mouse and keys. */
public final class TreePanel extends VBox {
    private static final double ZOOM_STEP = 1.25;
    private static final double PIXELS_PER_NOTCH = 40;
    private static final double PREVIEW_SIDE = 112;

    private final Consumer<TreeItem> onChoose;
    private final TreeCanvas canvas = Ui.claimKeys(Ui.styled(Ui.named(new TreeCanvas(), "tree.name"), "tree"));
    private final BoardView previewBoard;
    private final Label previewWords = Ui.withId(Ui.paragraph(""), "tree-preview");
    private final HBox preview;
    private final Node tools;
    private final Query query = new Query();
    private final Map<Object, Boolean> opened = new HashMap<>();
    private Optional<Function<Map<Object, Boolean>, TreeLayout>> source = Optional.empty();
    private Point2D dragged = Point2D.ZERO;

    /** {@code onChoose} is given the node whose moment the user asks for. */
    public TreePanel(Desk desk, Life life, String help, BooleanProperty enlarged, Consumer<TreeItem> onChoose) {
        this.onChoose = onChoose;
        previewBoard = new BoardView("tree-board", desk.user(), false);
        previewBoard.setMinSize(PREVIEW_SIDE, PREVIEW_SIDE);
        preview = Ui.styled(Layout.row(previewBoard, previewWords), "preview");
        preview.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        preview.setMouseTransparent(true);
        preview.setVisible(false);
        FittedText hint = Ui.styled(FittedText.line(12.5, FontWeight.NORMAL), "muted");
        hint.set(help);
        StackPane view = Layout.growing(new StackPane(canvas, preview));
        Layout.elastic(view);
        getChildren().addAll(view, Layout.when(desk.work().presentingProperty().not(), hint));
        tools = new HBox(
                4,
                Ui.iconOnly(Ui.button("tree.zoom-out", () -> zoom(1 / ZOOM_STEP)), Icon.MINUS),
                Ui.iconOnly(Ui.button("tree.zoom-in", () -> zoom(ZOOM_STEP)), Icon.PLUS),
                Ui.iconOnly(Ui.button("tree.fit", canvas::fit), Icon.FIT),
                Ui.iconOnly(Ui.toggle("tree.follow", canvas.followsProperty()), Icon.TARGET),
                Ui.iconOnly(Ui.toggle("tree.enlarge", enlarged), Icon.ENLARGE));
        listen();
        life.follow(desk.work().presentingProperty(), canvas::setFarAway);
    }

    /** Shows the tree that {@code layout} builds, off the FX thread, from the branches that the user has clicked. */
    public void show(Function<Map<Object, Boolean>, TreeLayout> layout) {
        source = Optional.of(layout);
        refresh(Optional.empty());
    }

    /** Forgets the tree, and what the user has done to it. */
    public void forget() {
        query.cancel();
        source = Optional.empty();
        canvas.clear();
        preview(Optional.empty());
        opened.clear();
        canvas.followsProperty().set(true);
    }

    /** Returns the controls that go beside the tabs. */
    public Node tools() {
        return tools;
    }

    /** Returns, for the branches that the user has clicked, whether they are open. */
    Map<Object, Boolean> opened() {
        return Map.copyOf(opened);
    }

    private void listen() {
        canvas.setOnMouseMoved(event -> preview(canvas.spotAt(event.getX(), event.getY())));
        canvas.setOnMouseExited(event -> preview(Optional.empty()));
        canvas.setOnMousePressed(event -> dragged = new Point2D(event.getX(), event.getY()));
        canvas.setOnMouseDragged(event -> {
            if (!event.isStillSincePress()) {
                preview(Optional.empty());
                canvas.pan(event.getX() - dragged.getX(), event.getY() - dragged.getY());
                dragged = new Point2D(event.getX(), event.getY());
            }
        });
        canvas.setOnScroll(event ->
                canvas.zoom(Math.pow(ZOOM_STEP, event.getDeltaY() / PIXELS_PER_NOTCH), event.getX(), event.getY()));
        canvas.setOnMouseClicked(event -> canvas.spotAt(event.getX(), event.getY())
                .filter(spot -> event.isStillSincePress())
                .ifPresent(spot -> {
                    if (spot.node().kind() == TreeItem.Kind.FOLDED
                            || (spot.node().canFold() && canvas.isOnBadge(spot, event.getX(), event.getY()))) {
                        toggle(spot);
                    } else {
                        goTo(spot);
                    }
                }));
        canvas.setOnKeyPressed(event -> canvas.shown().ifPresent(layout -> keyPressed(event, layout)));
        canvas.setOnKeyTyped(event -> {
            if (!event.isShortcutDown()
                    && (event.getCharacter().equals("+") || event.getCharacter().equals("-"))) {
                zoom(event.getCharacter().equals("+") ? ZOOM_STEP : 1 / ZOOM_STEP);
            }
        });
        canvas.focusVisibleProperty()
                .subscribe((before, focused) -> select(focused ? canvas.current() : Optional.empty()));
    }

    private void refresh(Optional<Object> anchor) {
        Map<Object, Boolean> open = opened();
        source.ifPresent(tree -> query.run(() -> tree.apply(open), layout -> {
            canvas.show(layout, anchor);
            preview(canvas.selected());
        }));
    }

    private void zoom(double factor) {
        canvas.zoom(factor, canvas.getWidth() / 2, canvas.getHeight() / 2);
    }

    private void toggle(Spot spot) {
        if (spot.node().canFold()) {
            canvas.followsProperty().set(false);
            opened.put(spot.node().id(), spot.node().children().isEmpty());
            refresh(Optional.of(spot.node().id()));
        }
    }

    private void goTo(Spot spot) {
        canvas.followsProperty().set(true);
        onChoose.accept(spot.node());
    }

    private void keyPressed(KeyEvent event, TreeLayout layout) {
        Spot spot = canvas.selected().orElse(layout.current());
        switch (event.getCode()) {
            case LEFT -> select(Optional.of(layout.beside(spot, -1)));
            case RIGHT -> select(Optional.of(layout.beside(spot, 1)));
            case UP -> select(Optional.of(layout.above(spot)));
            case DOWN -> select(Optional.of(layout.below(spot)));
            case SPACE -> toggle(spot);
            case ENTER -> goTo(spot);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void select(Optional<Spot> spot) {
        canvas.select(spot);
        preview(spot);
        canvas.setAccessibleText(spot.map(chosen -> chosen.node().words()).orElse(text("tree.name")));
    }

    private void preview(Optional<Spot> pointed) {
        preview.setVisible(pointed.isPresent());
        canvas.setCursor(pointed.isPresent() ? Cursor.HAND : Cursor.OPEN_HAND);
        pointed.ifPresent(spot -> {
            spot.node().board().ifPresent(previewBoard::show);
            Layout.show(previewBoard, spot.node().board().isPresent());
            previewWords.setPrefWidth(previewBoard.isVisible() ? 130 : 190);
            previewWords.setText(spot.node().words());
            StackPane.setAlignment(
                    preview, canvas.positionOf(spot).getX() > canvas.getWidth() / 2 ? Pos.TOP_LEFT : Pos.TOP_RIGHT);
        });
    }
}
