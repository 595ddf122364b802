package it.ottoregine.ui.tree;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.workshop.CallTree;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;

/** Keeps a {@link TreePanel} on the calls of a student's program. */
public final class CallTreePanel {
    private final TreePanel panel;
    private Optional<Supplier<CallTree>> shown = Optional.empty();

    /** {@code goTo} is given the moment of a node that is clicked. */
    public CallTreePanel(Desk desk, Life life, BooleanProperty enlarged, Consumer<CallTree.Target> goTo) {
        panel = new TreePanel(
                desk,
                life,
                text("tree.calls.hint"),
                enlarged,
                node -> shown.ifPresent(tree -> goTo.accept(tree.get().target(node.id()))));
    }

    public TreePanel panel() {
        return panel;
    }

    /** Shows a tree at a position of its tape. The supplier, which may be slow once, stands for the tree. */
    public void show(Supplier<CallTree> tree, int position, UnaryOperator<String> hide) {
        if (!shown.equals(Optional.of(tree))) {
            shown = Optional.of(tree);
            panel.forget();
        }
        panel.show(opened -> tree.get().layout(position, opened, hide));
    }

    /** Lets go of the tree, and of the recording behind it. */
    public void clear() {
        shown = Optional.empty();
        panel.forget();
    }
}
