package it.ottoregine.ui.tree;

import static it.ottoregine.ui.kit.Layout.clamp;

import it.ottoregine.explain.TreeLayout;
import it.ottoregine.explain.TreeLayout.Spot;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.tree.TreePainter.Camera;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A window onto a tree: a canvas the size of the view, and a camera that pans, zooms, fits and follows. */
final class TreeCanvas extends Region {
    static final double NAMES = 62;

    private static final double SMALLEST_READABLE = 0.74;
    private static final double SMALLEST_FOLLOWED = 0.89;
    private static final double LARGEST_FITTED = 1.5;
    private static final double SMALLEST = 0.05;
    private static final double LARGEST = 3;
    private static final int SHALLOW = 4;

    private final Canvas canvas = new Canvas();
    private final Inks inks = new Inks(this::requestLayout);
    private final BooleanProperty follows = new SimpleBooleanProperty(true);
    private @Nullable TreeLayout layout;
    private Camera camera = new Camera(NAMES, 0, 1);
    private Optional<Spot> selected = Optional.empty();
    /** Whether the scale is chosen for the user, as it is until they zoom. */
    private boolean autoScale = true;
    /** How much larger than usual the labels must be to be read. */
    private double distance = 1;

    TreeCanvas() {
        getChildren().addAll(inks, canvas);
        canvas.setManaged(false);
        Layout.elastic(this);
        follows.subscribe((before, now) -> {
            autoScale |= now;
            requestLayout();
        });
    }

    /** Keeps the labels large enough for the back row. */
    void setFarAway(boolean far) {
        distance = far ? 1.5 : 1;
        requestLayout();
    }

    /** Whether the camera keeps the current node in view. */
    BooleanProperty followsProperty() {
        return follows;
    }

    /** Shows a tree. If the anchor is in both the old one and the new, it stays where it is on screen. */
    void show(TreeLayout next, Optional<Object> anchor) {
        Optional<Spot> before = anchor.flatMap(this::find);
        layout = next;
        before.ifPresent(old -> anchor.flatMap(this::find)
                .ifPresent(now -> camera =
                        new Camera(camera.x() + (old.x() - now.x()) * camera.scale(), camera.y(), camera.scale())));
        selected = selected.flatMap(spot -> find(spot.node().id()));
        requestLayout();
    }

    void clear() {
        layout = null;
        selected = Optional.empty();
        requestLayout();
    }

    Optional<TreeLayout> shown() {
        return Optional.ofNullable(layout);
    }

    List<Spot> spots() {
        return layout == null ? List.of() : layout.spots();
    }

    Optional<Spot> current() {
        return shown().map(TreeLayout::current);
    }

    Optional<Spot> selected() {
        return selected;
    }

    /** Frames a node, and brings it into view. */
    void select(Optional<Spot> spot) {
        selected = spot;
        spot.ifPresent(this::reveal);
        requestLayout();
    }

    Optional<Spot> spotAt(double x, double y) {
        Point2D point = inTree(x, y);
        return x < strip()
                ? Optional.empty()
                : spots().stream()
                        .filter(spot -> {
                            double below = point.getY() - TreePainter.y(spot.level());
                            return Math.abs(point.getX() - spot.x()) <= spot.width() / 2
                                    && below >= -TreePainter.RADIUS - 2
                                    && below <= (spot.node().children().isEmpty() ? 32 : TreePainter.RADIUS + 4);
                        })
                        .findFirst();
    }

    boolean isOnBadge(Spot spot, double x, double y) {
        return inTree(x, y).distance(TreePainter.badge(spot)) <= 8;
    }

    /** Returns where a node is in this view. */
    Point2D positionOf(Spot spot) {
        return new Point2D(
                camera.x() + spot.x() * camera.scale(), camera.y() + TreePainter.y(spot.level()) * camera.scale());
    }

    void pan(double dx, double dy) {
        follows.set(false);
        look(new Camera(camera.x() + dx, camera.y() + dy, camera.scale()));
    }

    /** Zooms about a point of the view. */
    void zoom(double factor, double x, double y) {
        autoScale = false;
        double scale = clamp(camera.scale() * factor, SMALLEST, LARGEST);
        Point2D fixed = inTree(x, y);
        look(new Camera(x - fixed.getX() * scale, y - fixed.getY() * scale, scale));
    }

    void fit() {
        if (layout != null) {
            follows.set(false);
            look(centred(layout, fitting(layout)));
        }
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        canvas.setVisible(layout != null);
        if (layout == null || getWidth() <= strip() || getHeight() <= 0) {
            return;
        }
        if (follows.get()) {
            follow(layout);
        }
        new TreePainter(canvas, inks).paint(layout, camera, strip(), selected);
    }

    /** Shows the whole tree if it can be read that way, and otherwise the part around the current node. */
    private void follow(TreeLayout tree) {
        double scale = autoScale ? readableScale(tree) : camera.scale();
        Camera whole = centred(tree, scale);
        Spot current = tree.current();
        double width = getWidth() - strip();
        double x = tree.width() * scale <= width
                ? whole.x()
                : clamp(
                        strip() + width * 0.68 - current.x() * scale,
                        getWidth() - Layout.GAP - tree.width() * scale,
                        strip());
        double height = TreePainter.height(tree) * scale;
        double y = height <= getHeight()
                ? 0
                : clamp(getHeight() * 0.62 - TreePainter.y(current.level()) * scale, getHeight() - height, 0);
        camera = new Camera(x, y, scale);
    }

    private double readableScale(TreeLayout tree) {
        // A shallow tree is the picture of the whole idea, so even from far away it keeps its root.
        double far = tree.levels().size() <= SHALLOW ? 1 : distance;
        return fitting(tree) >= SMALLEST_READABLE * far
                ? fitting(tree)
                : clamp(fittingHeight(tree), SMALLEST_FOLLOWED * far, distance);
    }

    private void reveal(Spot spot) {
        Point2D at = positionOf(spot);
        double margin = 36 * camera.scale();
        double dx = clamp(at.getX(), strip() + margin / 2, getWidth() - margin / 2) - at.getX();
        double dy = clamp(at.getY(), Math.min(margin, TreePainter.ABOVE * camera.scale()), getHeight() - margin)
                - at.getY();
        if (dx != 0 || dy != 0) {
            pan(dx, dy);
        }
    }

    private double fitting(TreeLayout tree) {
        return Math.min(fittingHeight(tree), (getWidth() - strip()) / tree.width());
    }

    private double fittingHeight(TreeLayout tree) {
        // A small tree is scaled for all the levels that it will have, so that it does not shrink as it grows.
        int levels = Math.max(tree.levels().size(), Math.min(SHALLOW, tree.expected()));
        return Math.min(LARGEST_FITTED, getHeight() / (TreePainter.y(levels) + TreePainter.BELOW));
    }

    private Camera centred(TreeLayout tree, double scale) {
        return new Camera(strip() + (getWidth() - strip() - tree.width() * scale) / 2, 0, scale);
    }

    /** Returns the room on the left for the names of the levels. */
    private double strip() {
        return layout == null || layout.isNamed() ? NAMES : 0;
    }

    private void look(Camera next) {
        camera = next;
        requestLayout();
    }

    private Optional<Spot> find(Object id) {
        return spots().stream().filter(spot -> spot.node().id().equals(id)).findFirst();
    }

    private Point2D inTree(double x, double y) {
        return new Point2D((x - camera.x()) / camera.scale(), (y - camera.y()) / camera.scale());
    }
}
