package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.tree.CallTreePanel;
import it.ottoregine.workshop.CallTree;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The picture of a run: its board or the tree of its calls, and the tree alone if it has no board. */
final class RunPicture extends VBox {
    private enum Tab {
        BOARD,
        TREE
    }

    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.BOARD);
    private final BooleanProperty hasBoard = new SimpleBooleanProperty(true);
    private final BooleanProperty enlarged = new SimpleBooleanProperty();
    private final BooleanBinding showsTree = hasBoard.not().or(tab.isEqualTo(Tab.TREE));
    private final CallTreePanel tree;
    private Optional<Supplier<CallTree>> calls = Optional.empty();
    private Runnable redraw = () -> {};

    RunPicture(Desk desk, Life life, Node board, Consumer<CallTree.Target> goTo) {
        tree = new CallTreePanel(desk, life, enlarged, goTo);
        FlowPane header = Ui.styled(
                Layout.flow(
                        Layout.when(
                                hasBoard,
                                Ui.styled(Ui.tabs("lab.picture.", List.of(Tab.values()), tab, tab::set), "tabs")),
                        Layout.when(hasBoard.not(), Ui.label(text("tree.calls.title"), "small-heading")),
                        Layout.when(showsTree, tree.panel().tools())),
                "tools",
                "picture-header");
        Ui.styled(this, "card-box", "snug");
        setMinSize(0, 0);
        getChildren()
                .addAll(
                        header,
                        Layout.when(showsTree.not(), Layout.growing(board)),
                        Layout.when(showsTree, Layout.growing(tree.panel())));
        showsTree.subscribe((before, now) -> {
            enlarged.set(false);
            redraw.run();
        });
    }

    /** Whether the tree asks for all the room. */
    BooleanProperty enlargedProperty() {
        return enlarged;
    }

    void setHasBoard(boolean has) {
        hasBoard.set(has);
    }

    /** Takes the calls of another run, or of none. */
    void setCalls(Optional<Supplier<CallTree>> next) {
        calls = next;
        tree.clear();
    }

    void show(int position, Names names) {
        redraw = () -> calls.filter(any -> showsTree.get()).ifPresent(shown -> tree.show(shown, position, names::hide));
        redraw.run();
    }
}
