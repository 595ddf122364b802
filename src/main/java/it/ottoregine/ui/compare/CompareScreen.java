package it.ottoregine.ui.compare;

import it.ottoregine.board.Arrangement;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Strategy;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** "Confronta": a race between two strategies, above the figures of all five. */
public final class CompareScreen implements Screen {
    private final Desk desk;
    private final Race race;
    private final Figures figures = new Figures();
    private final GrowthChart growth = new GrowthChart();
    private final ScrollPane root;
    private Optional<Problem> raced = Optional.empty();
    private Optional<Problem> measured = Optional.empty();
    private boolean shown;

    public CompareScreen(Desk desk) {
        this.desk = desk;
        race = new Race(desk);
        VBox page = Layout.column(race, figures.tableCard(), figures.funnelCard(), growth);
        page.setPadding(new Insets(12));
        root = Ui.claimKeys(Ui.named(Layout.scrolling(page), "compare.page"));
        root.setMinSize(0, 0);
        race.prefHeightProperty().bind(Bindings.max(280, root.heightProperty().multiply(0.52)));
        desk.model().problemProperty().subscribe((before, now) -> refresh());
    }

    @Override
    public Region root() {
        return root;
    }

    @Override
    public Optional<Arrangement> queens() {
        return Optional.of(race.queens());
    }

    @Override
    public void setShown(boolean visible) {
        shown = visible;
        race.pause();
        refresh();
    }

    @Override
    public void handle(Request request) {
        race.handle(request);
    }

    @Override
    public void close() {
        race.close();
    }

    /** Measures one thing at a time, so that a core stays free for the window, and only while on show. */
    private void refresh() {
        figures.cancel();
        growth.cancel();
        Optional<Problem> wanted = Optional.of(desk.model().problem().with(Strategy.BACKTRACKING));
        if (!shown) {
            return;
        }
        if (!wanted.equals(raced)) {
            raced = wanted;
            measured = Optional.empty();
            race.start(wanted.get());
        }
        if (wanted.equals(measured)) {
            growth.resume();
        } else {
            figures.measure(wanted.get(), () -> {
                measured = wanted;
                growth.resume();
            });
        }
    }
}
