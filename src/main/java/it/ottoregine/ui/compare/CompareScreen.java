package it.ottoregine.ui.compare;

import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.Diagram;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Strategy;
import it.ottoregine.store.Panel;
import it.ottoregine.store.Props;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** "Confronta": a race between two strategies, the figures of all five, and how they grow with the board. */
public final class CompareScreen extends Screen {
    private static final List<Panel> PANELS = List.of(Panel.RACE, Panel.FIGURES, Panel.GROWTH);

    private final Race race;
    private final Figures figures = new Figures();
    private final GrowthChart growth = new GrowthChart();
    private final ObjectProperty<Panel> panel = new SimpleObjectProperty<>(Panel.RACE);
    private final VBox root;
    private Optional<Problem> raced = Optional.empty();
    private Optional<Problem> measured = Optional.empty();

    public CompareScreen(Desk desk) {
        super(desk);
        race = new Race(desk, commands);
        // Only the race has steps, so on the other pages a remote goes straight to the next scene.
        commands.limitTo(panel.isEqualTo(Panel.RACE));
        CheckBox all = Ui.labelled(new CheckBox(), "compare.all");
        all.setOnAction(event -> desk.work().wantAll(all.isSelected()));
        Region funnel = figures.funnelCard();
        ScrollPane tables =
                Ui.claimKeys(Ui.named(Layout.scrolling(Layout.column(funnel, figures.tableCard())), "compare.page"));
        // A class sees the funnel alone, and the five strategies only if the teacher scrolls to them.
        funnel.minHeightProperty()
                .bind(Bindings.when(desk.work().presentingProperty())
                        .then(tables.heightProperty())
                        .otherwise(Region.USE_PREF_SIZE));
        StackPane pages =
                new StackPane(shownOn(Panel.RACE, race), shownOn(Panel.FIGURES, tables), shownOn(Panel.GROWTH, growth));
        root = Layout.column(
                Layout.row(
                        Ui.styled(Ui.tabs("compare.panel.", PANELS, panel, panel::set), "tabs"),
                        Layout.spacer(),
                        Layout.when(
                                panel.isNotEqualTo(Panel.GROWTH)
                                        .and(desk.work().presentingProperty().not()),
                                all)),
                Layout.growing(Layout.elastic(pages)));
        root.setPadding(new Insets(2, 12, 12, 12));

        life.follow(desk.work().problemProperty(), problem -> {
            all.setSelected(problem.all());
            startRace(problem.with(Strategy.BACKTRACKING));
        });
        lifeOf(Panel.RACE).onHiding(race::pause);
        Life measuring = lifeOf(Panel.FIGURES);
        measuring.follow(desk.work().problemProperty(), problem -> measure(problem.with(Strategy.BACKTRACKING)));
        measuring.onHiding(figures::cancel);
        lifeOf(Panel.GROWTH).whileShown(() -> {
            growth.resume();
            return growth::cancel;
        });
    }

    @Override
    public Region root() {
        return root;
    }

    @Override
    public Optional<Arrangement> queens() {
        return Optional.of(race.moment().queens()).filter(queens -> race.isVisible());
    }

    @Override
    public Optional<Diagram> picture() {
        return Optional.of(race.moment().diagram()).filter(diagram -> race.isVisible());
    }

    @Override
    public long step() {
        return race.position();
    }

    @Override
    public Props props() {
        return Props.panel(panel.get());
    }

    @Override
    public void enter(Props props, long step) {
        panel.set(PANELS.contains(props.panel()) ? props.panel() : Panel.RACE);
        race.stepTo(race.isVisible() ? Math.min(step, Long.MAX_VALUE - 1) : 0);
    }

    @Override
    public List<Node> presentationTools() {
        return List.of(shownOn(Panel.RACE, Layout.row(race.playButton(), race.speedControl())));
    }

    @Override
    public void close() {
        race.close();
    }

    private Node shownOn(Panel own, Node page) {
        return Layout.when(panel.isEqualTo(own), page);
    }

    private Life lifeOf(Panel own) {
        return life.part(panel.map(own::equals));
    }

    private void startRace(Problem problem) {
        if (!raced.equals(Optional.of(problem))) {
            raced = Optional.of(problem);
            race.start(problem);
        }
    }

    private void measure(Problem problem) {
        if (!measured.equals(Optional.of(problem))) {
            measured = Optional.empty();
            figures.measure(problem, () -> measured = Optional.of(problem));
        }
    }
}
