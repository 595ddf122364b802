package it.ottoregine.ui.watch;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Listing;
import it.ottoregine.run.Jumps;
import it.ottoregine.run.Moment;
import it.ottoregine.run.SearchMoment;
import it.ottoregine.run.Tone;
import it.ottoregine.search.Branch;
import it.ottoregine.search.Step;
import it.ottoregine.store.Panel;
import it.ottoregine.store.Props;
import it.ottoregine.ui.board.ArrayView;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.BoardBeside;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Frame;
import it.ottoregine.ui.model.SolverModel;
import it.ottoregine.ui.player.CaptionView;
import it.ottoregine.ui.player.Notices;
import it.ottoregine.ui.player.Stepper;
import it.ottoregine.ui.player.Transport;
import it.ottoregine.ui.player.TransportBar;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;
import org.jspecify.annotations.Nullable;

/** "Osserva": the board, the caption, the array and the side panel, over the controls. */
public final class WatchScreen extends Screen {
    private static final double SHORT_WINDOW = 600;
    /** In steps a minute. */
    private static final int FASTEST_ANIMATED = 240;

    private final SolverModel model;
    private final Stepper<SearchMoment> stepper;
    private final BoardView board;
    private final ArrayView array;
    private final CaptionView caption;
    private final SidePanel panel;
    private final VBox left;
    private final VBox right;
    private final BoardBeside page;
    private final BorderPane root = new BorderPane();
    private final BooleanProperty showsAttacked = new SimpleBooleanProperty();
    private final BooleanProperty presenting;
    private @Nullable InquiryPopOver inquiry;

    public WatchScreen(Desk desk) {
        super(desk);
        presenting = desk.work().presentingProperty();
        model = desk.work().search();
        BooleanProperty asks = desk.work().asksProperty();
        stepper = new Stepper<>(model, now -> asks.get() && !now.isLast() ? List.of(now.question()) : List.of());
        Ui.onChange(stepper::reset, asks);
        offerCommands();
        board = new BoardView("board", desk.user(), true);
        array = new ArrayView(board);
        panel = new SidePanel(desk, life, stepper);
        caption = new CaptionView(
                "caption",
                Layout.whenNeeded(
                        model.moments().map(moment -> moment.tone() == Tone.SOLUTION),
                        () -> Ui.styled(Ui.button("watch.next-solution", model::nextSolution), "slim")));

        BooleanBinding normal = presenting.not();
        left = new VBox(4, Layout.growing(board), Layout.when(normal, new WatchLegend(desk.work(), showsAttacked)));
        right = Layout.column(caption, array, new Notices(model), Layout.growing(panel));
        Layout.when(normal.or(panel.tabProperty().isNotEqualTo(Panel.LOG)), panel);
        page = new BoardBeside(Layout.when(panel.enlargedProperty().not(), left), right);
        Node transport = new TransportBar(
                model, commands, SearchMenus.jumps(model, commands), SearchMenus.options(desk.work(), showsAttacked));
        root.setCenter(page);
        root.setBottom(Layout.when(normal, Ui.styled(new VBox(6, transport, new CounterBar(model)), "footer")));

        board.setOnChoose(this::inquire);
        life.follow(stepper.shownProperty(), moment -> show());
        life.whileShown(() -> model.frameProperty().subscribe(this::animate));
        life.onHiding(() -> {
            model.pause();
            Optional.ofNullable(inquiry).ifPresent(InquiryPopOver::hide);
        });
        Ui.onChange(
                this::show,
                model.stopsProperty(),
                showsAttacked,
                presenting,
                panel.tabProperty(),
                desk.user().easyProperty());
        Ui.onChange(
                this::arrange,
                root.heightProperty(),
                presenting,
                panel.tabProperty(),
                panel.enlargedProperty(),
                model.languageProperty());
        arrange();
    }

    /** Returns the branches that the user has opened or folded in the tree. */
    public Map<Branch, Boolean> openedBranches() {
        return panel.openedBranches();
    }

    @Override
    public Region root() {
        return root;
    }

    @Override
    public Optional<Arrangement> queens() {
        return Optional.of(model.moment().queens());
    }

    @Override
    public Optional<Diagram> picture() {
        return Optional.of(board.diagram());
    }

    @Override
    public long step() {
        return model.moment().number();
    }

    @Override
    public boolean isAtRest() {
        return stepper.isOnStep();
    }

    @Override
    public Props props() {
        return Props.panel(panel.tabProperty().get());
    }

    @Override
    public void enter(Props props, long step) {
        panel.tabProperty().set(SidePanel.TABS.contains(props.panel()) ? props.panel() : Panel.LOG);
        stepper.goTo(step);
    }

    @Override
    public List<Node> presentationTools() {
        FittedText position = Ui.styled(FittedText.line(17, FontWeight.BOLD), "muted");
        model.moments().subscribe(moment -> position.set(text("watch.step", moment.number())));
        return List.of(
                Transport.playButton(model, commands),
                SearchMenus.jumps(model, commands),
                Layout.growing(position),
                commands.button(Command.TREE),
                commands.button(Command.CODE));
    }

    private void offerCommands() {
        stepper.offer(commands, desk.overlay());
        commands.offer(Command.TREE, () -> toggle(Panel.TREE));
        commands.offer(Command.CODE, () -> toggle(Panel.CODE));
        commands.offer(
                Command.SKIP,
                () -> model.move(Jumps.skipBranch()),
                model.moments().map(moment -> moment.step().standing().depth() > 0 && !moment.isLast()));
    }

    private void toggle(Panel tab) {
        panel.tabProperty().set(panel.tabProperty().get() == tab ? Panel.LOG : tab);
    }

    private void inquire(Square square) {
        if (inquiry == null) {
            inquiry = new InquiryPopOver(model, board, this::show);
        }
        model.pause();
        inquiry.open(square);
    }

    private void show() {
        Moment moment = stepper.shownProperty().get();
        // Projected beside the tree or the code, the words leave the room to them.
        boolean brief = desk.user().easyProperty().get()
                || (presenting.get() && panel.tabProperty().get() != Panel.LOG);
        caption.show(moment.tone(), brief ? moment.brief() : moment.caption());
        array.show(moment);
        Diagram diagram =
                showsAttacked.get() ? moment.diagram().withAttackedSquares(moment.queens()) : moment.diagram();
        board.show((inquiry == null ? diagram : inquiry.decorate(diagram))
                .withStops(model.stopsProperty().get()));
    }

    /** A queen that moves slides along her row, when the steps come slowly enough to see it. */
    private void animate(Frame<SearchMoment> before, Frame<SearchMoment> now) {
        int speed = model.speedProperty().get();
        boolean slow = !model.playingProperty().get() || (speed > 0 && speed <= FASTEST_ANIMATED);
        if (slow && now.log().last() == before.log().last() + 1) {
            Step step = now.moment().step();
            step.movedFrom().ifPresent(from -> board.glide(from, step.square()));
        }
    }

    /** Shares out the room. The array always shows: where the tree or the code needs its place, it goes under the board. */
    private void arrange() {
        Panel tab = panel.tabProperty().get();
        boolean enlarged = panel.enlargedProperty().get();
        boolean alone = presenting.get() && tab == Panel.LOG;
        boolean cramped = presenting.get() || (root.getHeight() > 0 && root.getHeight() < SHORT_WINDOW);
        VBox home = cramped && tab != Panel.LOG && !enlarged ? left : right;
        if (!home.equals(array.getParent())) {
            home.getChildren().add(1, array);
        }
        boolean longLines = tab == Panel.CODE && model.languageProperty().get() != Listing.Language.PSEUDOCODE;
        page.setShare(!presenting.get() || alone ? 0.5 : longLines || tab == Panel.TREE ? 0.3 : 0.34);
        array.setLarge(alone);

        double size = alone ? 28 : cramped && !presenting.get() ? 15 : 17.5;
        Layout.show(caption, !enlarged || (tab == Panel.CODE && !cramped));
        caption.setTextSize(size);
        caption.setMinHeight(alone ? 0 : Math.rint(size * (presenting.get() ? 4.2 : enlarged ? 5.4 : 7.9)));
        caption.setPrefHeight(caption.getMinHeight());
        VBox.setVgrow(caption, alone ? Priority.ALWAYS : Priority.NEVER);
    }
}
