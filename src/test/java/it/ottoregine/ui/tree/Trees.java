package it.ottoregine.ui.tree;

import it.ottoregine.explain.TreeLayout;
import it.ottoregine.explain.TreeNode;
import it.ottoregine.search.Step;
import it.ottoregine.ui.Onlooker;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.Node;

/** Looks inside a tree's canvas, which has no nodes to look up. */
public final class Trees {
    private Trees() {}

    /** Waits for a node of the tree on show, and returns where it is on the screen. */
    public static Point2D awaitNode(Onlooker app, String label) {
        TreeCanvas canvas = (TreeCanvas) app.find("#tree-name");
        Supplier<Optional<TreeLayout.Spot>> spot = () -> canvas.spots().stream()
                .filter(one -> one.node().label().equals(label))
                .reduce((earlier, later) -> later);
        app.await(() -> spot.get().isPresent());
        app.pulse();
        return app.get(() -> canvas.localToScreen(canvas.positionOf(spot.get().orElseThrow())));
    }

    /** Tells whether the current node of a canvas is the one that a step is about. */
    public static boolean shows(Node canvas, Step step) {
        return ((TreeCanvas) canvas)
                .current()
                .filter(spot -> ((TreeNode) spot.node()).branch().equals(step.subject()))
                .isPresent();
    }
}
