package it.ottoregine.ui.tree;

import it.ottoregine.explain.CallNode;
import it.ottoregine.explain.TreeItem;
import it.ottoregine.explain.TreeLayout;
import it.ottoregine.explain.TreeLayout.Spot;
import it.ottoregine.text.Italian;
import it.ottoregine.ui.kit.Fonts;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Paint;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** Draws a laid-out tree on a canvas. Only what falls inside the canvas is drawn. */
final class TreePainter {
    static final double LEVEL = 54;
    static final double RADIUS = 13.5;
    /** The room above the root and below the last level. */
    static final double ABOVE = 10;

    static final double BELOW = 42;
    /** The root is only a dot, so the first level sits close under it. */
    private static final double FIRST_LEVEL = 32;

    private static final double SMALLEST_WITH_TEXT = 0.4;
    private static final Font LABEL = Font.font(Fonts.TEXT, FontWeight.BOLD, 11.5);
    private static final Font AMOUNT = Font.font(Fonts.TEXT, 11.5);

    /** The colours of the tree, which the theme supplies as style classes. */
    enum Ink {
        PAPER,
        TEXT,
        MUTED,
        PATH,
        PRUNED,
        PRUNED_FILL,
        SOLUTION,
        FOLDED_FILL,
        LOST_FILL
    }

    /** A view of the tree: its point (0, 0) is drawn at (x, y). */
    record Camera(double x, double y, double scale) {}

    private final GraphicsContext g;
    private final Function<Ink, Paint> inks;

    TreePainter(Canvas canvas, Function<Ink, Paint> inks) {
        g = canvas.getGraphicsContext2D();
        this.inks = inks;
    }

    static double y(int level) {
        return ABOVE + (level == 0 ? 0 : FIRST_LEVEL + (level - 1) * LEVEL);
    }

    static double height(TreeLayout layout) {
        return y(layout.levels().size()) + BELOW;
    }

    /** Returns the centre of the small + or − on a branch that folds. */
    static Point2D badge(Spot spot) {
        return new Point2D(spot.x() + radius(spot) - 1, y(spot.level()) + RADIUS - 3);
    }

    /** Draws the tree, with the names of the levels in a strip of the width given on the left. */
    void paint(TreeLayout layout, Camera camera, double strip, Optional<Spot> selected) {
        double width = g.getCanvas().getWidth();
        double height = g.getCanvas().getHeight();
        // Clearing the whole canvas is what lets it forget its earlier commands.
        g.clearRect(0, 0, width, height);
        g.setFill(inks.apply(Ink.PAPER));
        g.fillRect(0, 0, width, height);
        g.setTextBaseline(VPos.CENTER);
        g.setTextAlign(TextAlignment.CENTER);
        g.save();
        g.translate(camera.x(), camera.y());
        g.scale(camera.scale(), camera.scale());
        Bounds view = new BoundingBox(
                -camera.x() / camera.scale() - LEVEL,
                -camera.y() / camera.scale() - LEVEL,
                width / camera.scale() + 2 * LEVEL,
                height / camera.scale() + 2 * LEVEL);
        List<Spot> visible = layout.spots().stream()
                .filter(spot -> view.intersects(
                        Math.min(spot.x(), spot.parentX()), y(spot.level()), Math.abs(spot.x() - spot.parentX()), 0))
                .toList();
        Predicate<Spot> onPath = spot -> spot.node().kind() == TreeItem.Kind.PATH
                || (spot.node().kind() == TreeItem.Kind.SOLUTION && spot.equals(layout.current()));
        visible.stream()
                .filter(spot -> spot.level() > 0)
                .sorted(Comparator.comparing(onPath::test))
                .forEach(spot -> edge(spot, onPath.test(spot)));
        visible.stream()
                .filter(spot -> view.contains(spot.x(), y(spot.level())))
                .forEach(spot -> node(spot, spot.equals(layout.current()), camera.scale() >= SMALLEST_WITH_TEXT));
        selected.ifPresent(spot -> {
            stroke(Ink.TEXT, 2);
            g.strokeRoundRect(
                    spot.x() - radius(spot) - 4,
                    y(spot.level()) - RADIUS - 4,
                    2 * radius(spot) + 8,
                    2 * RADIUS + 8,
                    8,
                    8);
        });
        g.restore();
        if (strip > 0) {
            levels(layout, camera, strip, height);
        }
    }

    private void levels(TreeLayout layout, Camera camera, double strip, double height) {
        g.setFill(inks.apply(Ink.PAPER));
        g.fillRect(0, 0, strip, height);
        g.setFill(inks.apply(Ink.MUTED));
        g.setFont(Font.font(Fonts.TEXT, strip / 5.4));
        g.setTextAlign(TextAlignment.LEFT);
        int every = (int) Math.ceil(strip / 4.5 / (LEVEL * camera.scale()));
        for (int level = 0; level < layout.levels().size(); level += every) {
            g.fillText(layout.levels().get(level), 2, camera.y() + y(level + 1) * camera.scale());
        }
    }

    /** Edges run across just above their level, below the figures of the level before, so they cross nothing. */
    private void edge(Spot spot, boolean onPath) {
        double across = y(spot.level()) - RADIUS - 4;
        double width = onPath ? 2.6 : 1;
        g.setFill(inks.apply(onPath ? Ink.PATH : Ink.MUTED));
        bar(spot.parentX(), y(spot.level() - 1), spot.parentX(), across, width);
        bar(Math.min(spot.x(), spot.parentX()), across, Math.max(spot.x(), spot.parentX()), across, width);
        bar(spot.x(), across, spot.x(), y(spot.level()), width);
    }

    /** Draws a level or upright line as a rectangle, which software rendering fills far sooner than a stroke. */
    private void bar(double left, double top, double right, double bottom, double width) {
        g.fillRect(left - width / 2, top - width / 2, right - left + width, bottom - top + width);
    }

    private void node(Spot spot, boolean current, boolean withText) {
        TreeItem node = spot.node();
        double x = spot.x();
        double y = y(spot.level());
        if (spot.level() == 0) {
            g.setFill(inks.apply(Ink.PATH));
            g.fillOval(x - 6, y - 6, 12, 12);
            return;
        }
        Ink label = switch (node.kind()) {
            case PATH -> disc(spot, Ink.PATH, Ink.PATH, Ink.PAPER);
            case EXPLORED -> disc(spot, Ink.PAPER, current ? Ink.TEXT : Ink.MUTED, Ink.TEXT);
            case FOLDED -> disc(spot, Ink.FOLDED_FILL, current ? Ink.TEXT : Ink.MUTED, Ink.TEXT);
            case SOLUTION -> disc(spot, Ink.SOLUTION, Ink.SOLUTION, Ink.PAPER);
            case WRONG -> disc(spot, Ink.PRUNED_FILL, Ink.PRUNED, Ink.PRUNED);
            case PRUNED, STRUCK -> triangle(spot, current);
            case LOST -> dashed(spot, Ink.LOST_FILL, Ink.PRUNED);
            case OMITTED -> dashed(spot, Ink.PAPER, Ink.MUTED);
        };
        if (node.canFold()) {
            fold(badge(spot), node.children().isEmpty());
        }
        if (withText) {
            write(node.label(), LABEL, label, x, node.kind() == TreeItem.Kind.PRUNED ? y - 4 : y);
            amount(node, x, y);
            if (node.kind() == TreeItem.Kind.SOLUTION && node.amount().isEmpty()) {
                write("✓", LABEL, Ink.SOLUTION, x, y + 23);
            } else if (node.kind() == TreeItem.Kind.FOLDED && node.solutions() > 0) {
                g.setTextAlign(TextAlignment.LEFT);
                write("✓" + Italian.number(node.solutions()), LABEL, Ink.SOLUTION, x + radius(spot) + 2, y - 5);
                g.setTextAlign(TextAlignment.CENTER);
            }
        }
    }

    private Ink disc(Spot spot, Ink fill, Ink outline, Ink label) {
        double radius = radius(spot);
        g.setFill(inks.apply(fill));
        g.fillRoundRect(spot.x() - radius, y(spot.level()) - RADIUS, 2 * radius, 2 * RADIUS, 2 * RADIUS, 2 * RADIUS);
        stroke(outline, outline == Ink.TEXT ? 2.4 : 1.3);
        g.strokeRoundRect(spot.x() - radius, y(spot.level()) - RADIUS, 2 * radius, 2 * RADIUS, 2 * RADIUS, 2 * RADIUS);
        return label;
    }

    private void amount(TreeItem node, double x, double y) {
        boolean beside = !node.children().isEmpty();
        boolean result = node instanceof CallNode;
        g.setTextAlign(beside ? TextAlignment.RIGHT : TextAlignment.CENTER);
        write(
                node.amount(),
                result ? LABEL : AMOUNT,
                result ? Ink.PATH : Ink.PRUNED,
                beside ? x - 4 : x,
                y + (result ? 23 : 26));
        g.setTextAlign(TextAlignment.CENTER);
    }

    private Ink dashed(Spot spot, Ink fill, Ink outline) {
        g.setLineDashes(4, 3);
        disc(spot, fill, outline, outline);
        g.setLineDashes();
        return outline;
    }

    private Ink triangle(Spot spot, boolean current) {
        double x = spot.x();
        double y = y(spot.level());
        boolean named = spot.node().kind() == TreeItem.Kind.PRUNED;
        double half = named ? 11 : 14;
        double[] xs = {x, x + half, x - half};
        double[] ys = {named ? y + 2 : y - 8, y + 18, y + 18};
        g.setFill(inks.apply(Ink.PRUNED_FILL));
        g.fillPolygon(xs, ys, 3);
        stroke(Ink.PRUNED, 1.2);
        g.strokePolygon(xs, ys, 3);
        if (named) {
            g.setFill(inks.apply(current ? Ink.PRUNED : Ink.PAPER));
            g.fillRoundRect(x - radius(spot), y - RADIUS + 1, 2 * radius(spot), 17, 6, 6);
            g.strokeRoundRect(x - radius(spot), y - RADIUS + 1, 2 * radius(spot), 17, 6, 6);
        }
        return current ? Ink.PAPER : Ink.PRUNED;
    }

    private void fold(Point2D at, boolean plus) {
        g.setFill(inks.apply(Ink.MUTED));
        g.fillOval(at.getX() - 5.5, at.getY() - 5.5, 11, 11);
        stroke(Ink.PAPER, 1.4);
        g.strokeLine(at.getX() - 2.5, at.getY(), at.getX() + 2.5, at.getY());
        if (plus) {
            g.strokeLine(at.getX(), at.getY() - 2.5, at.getX(), at.getY() + 2.5);
        }
    }

    private void write(String words, Font font, Ink ink, double x, double y) {
        g.setFont(font);
        g.setFill(inks.apply(ink));
        g.fillText(words, x, y);
    }

    private void stroke(Ink ink, double width) {
        g.setStroke(inks.apply(ink));
        g.setLineWidth(width);
    }

    private static double radius(Spot spot) {
        return RADIUS + 3.4 * Math.max(0, spot.node().label().length() - 2);
    }
}
