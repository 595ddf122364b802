package it.ottoregine.ui.tree;

import it.ottoregine.explain.TreeLayout;
import it.ottoregine.ui.kit.Layout;
import java.util.Optional;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.Image;
import javafx.scene.layout.Pane;

/** Draws a whole tree as an image, for slides. */
public final class TreePicture {
    /** The largest side that every graphics card takes. */
    private static final double LARGEST_SIDE = 4000;

    private static final double SHARPEST = 2.5;

    private TreePicture() {}

    /** The theme's colours are read through {@code host}, which must be on show. */
    public static Image of(TreeLayout layout, Pane host) {
        double width = layout.width() + TreeCanvas.NAMES + Layout.GAP;
        double scale = Math.min(SHARPEST, LARGEST_SIDE / Math.max(width, TreePainter.height(layout)));
        Canvas canvas = new Canvas(width * scale, TreePainter.height(layout) * scale);
        Inks inks = new Inks(() -> {});
        host.getChildren().add(inks);
        inks.applyCss();
        new TreePainter(canvas, inks)
                .paint(
                        layout,
                        new TreePainter.Camera(TreeCanvas.NAMES * scale, 0, scale),
                        TreeCanvas.NAMES * scale,
                        Optional.empty());
        host.getChildren().remove(inks);
        return canvas.snapshot(null, null);
    }
}
