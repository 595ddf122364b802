package it.ottoregine.ui.kit;

import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.util.Duration;

/** The tips that appear under the pointer. */
public final class Tips {
    private static final double WIDEST = 520;

    private Tips() {}

    public static Tooltip tip(String words) {
        Tooltip tip = new Tooltip(words);
        tip.setWrapText(true);
        tip.setMaxWidth(WIDEST);
        tip.setShowDelay(Duration.millis(250));
        tip.setShowDuration(Duration.INDEFINITE);
        return tip;
    }

    /** Gives a node a tip, which is built only when the pointer first comes: each one is a window. */
    public static void explain(Node node, String words) {
        node.setOnMouseEntered(event -> {
            node.setOnMouseEntered(null);
            Tooltip.install(node, tip(words));
        });
    }
}
