package it.ottoregine.ui.watch;

import it.ottoregine.search.Branch;
import it.ottoregine.store.Panel;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.SolverModel;
import it.ottoregine.ui.player.LogView;
import it.ottoregine.ui.player.Stepper;
import it.ottoregine.ui.tree.SearchTreePanel;
import java.util.List;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The card under the array: the log, the tree or the code, one at a time. The last two are built when first asked for. */
final class SidePanel extends VBox {
    /** What the card can show. */
    static final List<Panel> TABS = List.of(Panel.LOG, Panel.TREE, Panel.CODE);

    private static final double END_HEIGHT = 20;

    private final Desk desk;
    private final Life life;
    private final Stepper<?> stepper;
    private final ObjectProperty<Panel> tab = new SimpleObjectProperty<>(Panel.LOG);
    private final BooleanProperty enlarged = new SimpleBooleanProperty();
    private final StackPane body = Layout.growing(new StackPane());
    private final HBox tools = Ui.styled(Layout.row(), "tools");
    private final List<Region> ends = List.of(new Region(), new Region());
    private final Node log;
    private final Node hideRefusals;
    private @Nullable SearchTreePanel tree;
    private @Nullable CodePanel code;

    SidePanel(Desk desk, Life life, Stepper<?> stepper) {
        this.stepper = stepper;
        this.desk = desk;
        this.life = life;
        SolverModel model = desk.work().search();
        ObservableValue<Boolean> atStart = model.moments().map(moment -> moment.number() == 0);
        log = new StackPane(
                Layout.whenNeeded(
                        atStart.map(start -> !start), () -> new LogView(model, lifeOf(Panel.LOG), words -> words)),
                Layout.whenNeeded(atStart, () -> new Introduction(desk)));
        hideRefusals = Ui.toggleSwitch("watch.hide-refusals", model.hidesRefusalsProperty());
        Layout.elastic(body);
        Ui.styled(this, "card-box", "side-panel");
        setMinHeight(0);
        FlowPane header = Ui.styled(
                new FlowPane(Ui.styled(Ui.tabs("watch.panel.", TABS, tab, tab::set), "tabs"), tools), "panel-header");
        ends.forEach(end -> Ui.styled(end, "panel-end").setManaged(false));
        ends.get(1).setScaleY(-1);
        getChildren().addAll(ends.get(0), ends.get(1), spread(header), body);
        tab.subscribe(this::show);
    }

    ObjectProperty<Panel> tabProperty() {
        return tab;
    }

    /** Whether the tree or the code asks for the whole window. */
    BooleanProperty enlargedProperty() {
        return enlarged;
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        ends.get(0).resizeRelocate(0, 0, getWidth(), END_HEIGHT);
        ends.get(1).resizeRelocate(0, getHeight() - END_HEIGHT, getWidth(), END_HEIGHT);
    }

    /** Pushes the tools to the right, or onto a line of their own if they do not fit beside the tabs. */
    private Node spread(FlowPane header) {
        tools.translateXProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> Math.max(0, Math.floor(header.getWidth() - tools.getLayoutX() - tools.getWidth())),
                        header.widthProperty(),
                        tools.layoutXProperty(),
                        tools.widthProperty()));
        header.setMinHeight(Region.USE_PREF_SIZE);
        return header;
    }

    private void show(Panel chosen) {
        enlarged.set(false);
        switch (chosen) {
            case TREE -> {
                tree = tree == null ? new SearchTreePanel(desk, lifeOf(Panel.TREE), enlarged) : tree;
                fill(tree.panel(), tree.panel().tools());
            }
            case CODE -> {
                code = code == null ? new CodePanel(desk, lifeOf(Panel.CODE), stepper, enlarged) : code;
                fill(code.view(), code.tools());
            }
            default -> fill(log, hideRefusals);
        }
    }

    /** Returns the branches that the user has opened or folded in the tree. */
    Map<Branch, Boolean> openedBranches() {
        return tree == null ? Map.of() : tree.opened();
    }

    private Life lifeOf(Panel own) {
        return life.part(tab.map(own::equals));
    }

    private void fill(Node content, Node itsTools) {
        body.getChildren().setAll(content);
        tools.getChildren().setAll(itsTools);
    }
}
