package it.ottoregine.ui.tree;

import it.ottoregine.search.Step;
import javafx.scene.Node;

/** Looks inside a tree's canvas, which has no nodes to look up. For the FX thread. */
public final class Trees {
    private Trees() {}

    /** Tells whether the current node of a canvas is the one that a step is about. */
    public static boolean shows(Node canvas, Step step) {
        return ((TreeCanvas) canvas)
                .current()
                .filter(spot -> spot.node().branch().equals(step.subject()))
                .isPresent();
    }
}
