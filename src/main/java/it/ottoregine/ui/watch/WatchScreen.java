package it.ottoregine.ui.watch;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.search.Action;
import it.ottoregine.search.Branch;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Stops;
import it.ottoregine.ui.board.ArrayView;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.board.Legend;
import it.ottoregine.ui.kit.BoardBeside;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Frame;
import it.ottoregine.ui.model.Move;
import it.ottoregine.ui.model.SolverModel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;
import org.jspecify.annotations.Nullable;

/** "Osserva": the board, the caption, the array and the side panel, over the controls. */
public final class WatchScreen implements Screen {
    private static final double SHORT_WINDOW = 600;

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
                Ui.when(model.frameProperty().map(frame -> frame.step().action() == Action.SOLUTION), nextSolution));

        BooleanBinding roomy = panel.enlargedProperty().not();
        BooleanBinding normal = presenting.not();
        // In a short window the tree or the code, once asked for, takes the array's place.
        BooleanBinding cramped = root.heightProperty()
                .lessThan(SHORT_WINDOW)
                .and(panel.tabProperty().isNotEqualTo(SidePanel.Tab.LOG));
        VBox left = new VBox(4, Ui.growing(board), Ui.when(normal, legend()));
        VBox right = Ui.column(
                Ui.when(roomy, caption),
                Ui.when(roomy.and(cramped.not()), array),
                new Notices(model, note, presenting),
                Ui.growing(panel),
                Ui.whenNeeded(presenting, this::presentationBar));
        Ui.when(normal.or(panel.tabProperty().isNotEqualTo(SidePanel.Tab.LOG)), panel);
        root.setCenter(new BoardBeside(Ui.when(roomy, left), right));
        root.setBottom(Ui.when(normal, Ui.styled(new VBox(6, transport, new CounterBar(model)), "footer")));

        board.setOnChoose(this::inquire);
        model.frameProperty().subscribe(frame -> {
            caption.show(frame);
            array.show(frame.step());
            draw();
        });
        model.frameProperty().subscribe(this::animate);
        model.stopsProperty().subscribe((before, now) -> draw());
        showsAttacked.subscribe((before, now) -> draw());
        presenting.subscribe((before, now) -> panel.tabProperty().set(SidePanel.Tab.LOG));
        List.<ObservableValue<?>>of(root.heightProperty(), presenting, panel.tabProperty())
                .forEach(cause -> cause.subscribe(value -> sizeCaption()));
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

    /** Answers the letter keys of this screen, and tells whether the key was one. */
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
        boolean slow = !model.playingProperty().get() || (speed > 0 && speed <= 240);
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

    private Node legend() {
        FlowPane legend = new FlowPane(12, 2);
        legend.setAlignment(Pos.CENTER);
        legend.setMinHeight(Region.USE_PREF_SIZE);
        ObjectBinding<List<Diagram.Kind>> kinds = Bindings.createObjectBinding(
                this::kindsInUse, model.problemProperty(), model.stopsProperty(), showsAttacked);
        // A binding that nothing refers to would be collected.
        legend.setUserData(kinds);
        kinds.subscribe(now ->
                legend.getChildren().setAll(now.stream().map(Legend::entry).toList()));
        return legend;
    }

    private List<Diagram.Kind> kindsInUse() {
        Problem problem = model.problem();
        Stops stops = model.stopsProperty().get();
        boolean looksAhead = problem.strategy().looksAhead();
        return Stream.of(
                        Diagram.Kind.GHOST,
                        Diagram.Kind.ATTACKER,
                        Diagram.Kind.REFUSED,
                        Diagram.Kind.STRUCK,
                        Diagram.Kind.LEFT,
                        Diagram.Kind.FIXED,
                        Diagram.Kind.BARRED,
                        Diagram.Kind.ATTACKED,
                        Diagram.Kind.STOP)
                .filter(kind -> switch (kind) {
                    case GHOST, ATTACKER, REFUSED -> !looksAhead;
                    case STRUCK -> looksAhead;
                    case FIXED -> !problem.puzzle().fixed().isEmpty();
                    case BARRED -> !problem.puzzle().barred().isEmpty();
                    case ATTACKED -> showsAttacked.get();
                    case STOP -> !stops.equals(stops.offBoard());
                    default -> true;
                })
                .toList();
    }

    private Node presentationBar() {
        FittedText position = Ui.styled(FittedText.line(17, FontWeight.BOLD), "muted");
        model.frameProperty()
                .subscribe(frame -> position.set(text("watch.step", frame.step().number())));
        return Ui.styled(
                Ui.row(
                        Ui.growing(position),
                        Ui.button("watch.present.tree", () -> toggle(SidePanel.Tab.TREE)),
                        Ui.button("watch.present.code", () -> toggle(SidePanel.Tab.CODE)),
                        Ui.button("watch.present.leave", () -> presenting.set(false))),
                "tools");
    }
}
