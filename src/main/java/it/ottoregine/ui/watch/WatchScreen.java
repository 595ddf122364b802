package it.ottoregine.ui.watch;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.search.Action;
import it.ottoregine.search.Branch;
import it.ottoregine.ui.board.ArrayView;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.BoardBeside;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Frame;
import it.ottoregine.ui.model.Move;
import it.ottoregine.ui.model.SolverModel;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;
import org.jspecify.annotations.Nullable;

/** "Osserva": the board, the caption, the array and the side panel, over the controls. */
public final class WatchScreen implements Screen {
    private static final double SHORT_WINDOW = 600;

    /** In steps a minute. */
    private static final int FASTEST_ANIMATED = 240;

    private final SolverModel model;
    private final BoardView board;
    private final ArrayView array;
    private final CaptionView caption;
    private final SidePanel panel;
    private final TransportBar transport;
    private final BorderPane root = new BorderPane();
    private final BooleanProperty showsAttacked = new SimpleBooleanProperty();
    private final BooleanProperty presenting;
    private final StringProperty note = new SimpleStringProperty("");
    private @Nullable InquiryPopOver inquiry;

    public WatchScreen(Desk desk, BooleanProperty presenting) {
        this.presenting = presenting;
        model = desk.model();
        board = new BoardView("board", desk.user(), true);
        array = new ArrayView(board);
        panel = new SidePanel(desk);
        transport = new TransportBar(desk, showsAttacked);
        Button nextSolution = Ui.styled(Ui.button("watch.next-solution", model::nextSolution), "slim");
        caption = new CaptionView(
                "caption",
                Layout.when(
                        model.frameProperty().map(frame -> frame.step().action() == Action.SOLUTION), nextSolution));

        BooleanBinding roomy = panel.enlargedProperty().not();
        BooleanBinding normal = presenting.not();
        // In a short window the tree or the code, once asked for, takes the array's place.
        BooleanBinding cramped = root.heightProperty()
                .lessThan(SHORT_WINDOW)
                .and(panel.tabProperty().isNotEqualTo(SidePanel.Tab.LOG));
        VBox left = new VBox(4, Layout.growing(board), Layout.when(normal, new WatchLegend(model, showsAttacked)));
        VBox right = Layout.column(
                Layout.when(roomy, caption),
                Layout.when(roomy.and(cramped.not()), array),
                new Notices(model, note, presenting),
                Layout.growing(panel),
                Layout.whenNeeded(presenting, this::presentationBar));
        Layout.when(normal.or(panel.tabProperty().isNotEqualTo(SidePanel.Tab.LOG)), panel);
        root.setCenter(new BoardBeside(Layout.when(roomy, left), right));
        root.setBottom(Layout.when(normal, Ui.styled(new VBox(6, transport, new CounterBar(model)), "footer")));

        board.setOnChoose(this::inquire);
        model.frameProperty().subscribe(frame -> {
            caption.show(frame);
            array.show(frame.step());
            draw();
        });
        model.frameProperty().subscribe(this::animate);
        Ui.onChange(this::draw, model.stopsProperty(), showsAttacked);
        presenting.subscribe((before, now) -> panel.tabProperty().set(SidePanel.Tab.LOG));
        Ui.onChange(this::sizeCaption, root.heightProperty(), presenting, panel.tabProperty());
        sizeCaption();
    }

    /** The teacher's note that came with a lesson file; empty if there is none. */
    public StringProperty noteProperty() {
        return note;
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
        return Optional.of(model.frame().step().queens());
    }

    @Override
    public void setShown(boolean shown) {
        if (!shown) {
            model.pause();
            Optional.ofNullable(inquiry).ifPresent(InquiryPopOver::hide);
        }
    }

    @Override
    public void handle(Request request) {
        switch (request) {
            case NEXT -> model.step(1);
            case PREVIOUS -> model.step(-1);
            case PLAY -> model.togglePlay();
            case FIRST -> model.goTo(0);
            case LAST -> model.goTo(Long.MAX_VALUE);
            case UNDO, REDO -> {}
        }
    }

    @Override
    public boolean handleLetter(KeyCode key) {
        switch (key) {
            case A -> toggle(SidePanel.Tab.TREE);
            case C -> toggle(SidePanel.Tab.CODE);
            case S -> model.move(Move.skipBranch());
            case G -> Platform.runLater(transport::askForStep);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void toggle(SidePanel.Tab tab) {
        panel.tabProperty().set(panel.tabProperty().get() == tab ? SidePanel.Tab.LOG : tab);
    }

    private void inquire(Square square) {
        if (inquiry == null) {
            inquiry = new InquiryPopOver(model, board, this::draw);
        }
        model.pause();
        inquiry.open(square);
    }

    private void draw() {
        Frame frame = model.frame();
        Diagram diagram = showsAttacked.get()
                ? frame.diagram().withAttackedSquares(frame.step().queens())
                : frame.diagram();
        board.show((inquiry == null ? diagram : inquiry.decorate(diagram))
                .withStops(model.stopsProperty().get()));
    }

    /** A queen that moves slides along her row, when the steps come slowly enough to see it. */
    private void animate(Frame before, Frame now) {
        int speed = model.speedProperty().get();
        boolean slow = !model.playingProperty().get() || (speed > 0 && speed <= FASTEST_ANIMATED);
        if (slow && now.log().last() == before.log().last() + 1) {
            now.step()
                    .movedFrom()
                    .ifPresent(from -> board.glide(from, now.step().square()));
        }
    }

    private void sizeCaption() {
        boolean alone = presenting.get() && panel.tabProperty().get() == SidePanel.Tab.LOG;
        double size = alone ? 36 : presenting.get() ? 21 : root.getHeight() < SHORT_WINDOW ? 15 : 17.5;
        caption.setTextSize(size);
        caption.setMinHeight(alone ? 0 : Math.rint(size * (presenting.get() ? 8.2 : 7.9)));
        caption.setPrefHeight(caption.getMinHeight());
        VBox.setVgrow(caption, alone ? Priority.ALWAYS : Priority.NEVER);
        array.setLarge(alone);
    }

    private Node presentationBar() {
        FittedText position = Ui.styled(FittedText.line(17, FontWeight.BOLD), "muted");
        model.frameProperty()
                .subscribe(frame -> position.set(text("watch.step", frame.step().number())));
        return Ui.styled(
                Layout.row(
                        Layout.growing(position),
                        Ui.button("watch.present.tree", () -> toggle(SidePanel.Tab.TREE)),
                        Ui.button("watch.present.code", () -> toggle(SidePanel.Tab.CODE)),
                        Ui.button("watch.present.leave", () -> presenting.set(false))),
                "tools");
    }
}
