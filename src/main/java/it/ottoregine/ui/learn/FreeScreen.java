package it.ottoregine.ui.learn;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.notation.TypedArray;
import it.ottoregine.run.Tone;
import it.ottoregine.store.Props;
import it.ottoregine.store.View;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Texts;
import it.ottoregine.tutor.Feedback;
import it.ottoregine.tutor.History;
import it.ottoregine.tutor.Position;
import it.ottoregine.ui.board.ArrayView;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.BoardBeside;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FeedbackView;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.ui.player.CaptionView;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** "Scacchiera libera": queens anywhere, explained at once. */
public final class FreeScreen extends Screen {
    private static final Duration THINKING_TIME = Duration.ofSeconds(3);

    private final BoardView board;
    private final ArrayView array;
    private final Region root;
    private final History<Position> history;
    private final BooleanProperty barring = new SimpleBooleanProperty();
    private final FeedbackView verdict = new FeedbackView("verdict");
    private final CaptionView projected = new CaptionView("free-caption");
    private final FeedbackView reply = new FeedbackView("reply");
    private final Label noArray = Ui.withId(Ui.paragraph("", "card-box"), "no-array");
    private final TextField typed = Ui.styled(Ui.named(new TextField(), "free.array-field"), "mono");
    private final BooleanProperty canUndo = new SimpleBooleanProperty();
    private final BooleanProperty canRedo = new SimpleBooleanProperty();
    private final BooleanProperty hidden = new SimpleBooleanProperty();
    private final Query query = new Query();
    private Optional<Square> lifted = Optional.empty();

    public FreeScreen(Desk desk) {
        super(desk);
        history = new History<>(Position.of(desk.work().problem().puzzle()));
        board = new BoardView("free-board", desk.user(), true);
        array = new ArrayView(board);
        board.setOnChoose(
                square -> edit(position -> barring.get() ? position.toggleBar(square) : position.toggleQueen(square)));
        board.setOnSecondChoice(square -> edit(position -> position.toggleBar(square)));
        board.setOnDrag((from, to) -> edit(position -> position.move(from, to)));
        commands.offer(Command.UNDO, () -> travel(history::undo), canUndo);
        commands.offer(Command.REDO, () -> travel(history::redo), canRedo);
        commands.offer(Command.NEXT, this::reveal, hidden);
        life.follow(desk.work().asksProperty(), asks -> refresh());
        commands.offer(Command.BAR, () -> atCursor(square -> edit(position -> position.toggleBar(square))));
        commands.offer(Command.LIFT, () -> atCursor(this::liftOrPutDown));
        typed.setOnAction(event -> edit(position -> position.with(TypedArray.parse(typed.getText(), position.n()))));

        VBox tools = Layout.card(
                Ui.label(text("free.title"), "heading"),
                Ui.paragraph(text("free.intro")),
                Ui.styled(
                        Layout.flow(
                                commands.button(Command.UNDO),
                                commands.button(Command.REDO),
                                Ui.button("free.clear", this::clear),
                                Ui.toggle("free.bar-mode", barring)),
                        "tools"));
        VBox questions = Layout.card(
                verdict,
                Layout.flow(
                        Layout.when(hidden, Ui.styled(Ui.button("free.reveal", this::reveal), "accent")),
                        Ui.button("free.complete", this::askCompletion),
                        Ui.button("play.hint-button", Icon.BULB, this::askTip),
                        Ui.button("free.hand-over", this::handOver)));
        HBox editor = Layout.row(Ui.label(text("free.array-label"), "muted"), Layout.growing(typed));
        BooleanProperty presenting = desk.work().presentingProperty();
        projected.setTextSize(28);
        List.of(tools, questions, editor).forEach(editing -> Layout.when(presenting.not(), editing));
        ScrollPane page = Layout.scrolling(Layout.column(
                Layout.when(presenting, Layout.growing(Layout.elastic(projected))),
                tools,
                array,
                noArray,
                questions,
                reply,
                editor));
        page.fitToHeightProperty().bind(presenting);
        root = new BoardBeside(board, page);
        presenting.subscribe(array::setLarge);
        life.follow(desk.work().problemProperty(), problem -> {
            if (problem.n() != history.now().n()) {
                edit(position -> Position.of(problem.puzzle()));
            }
        });
        refresh();
    }

    @Override
    public Region root() {
        return root;
    }

    @Override
    public Optional<Arrangement> queens() {
        return Optional.of(history.now().queens()).filter(Arrangement::hasArray);
    }

    @Override
    public Optional<Diagram> picture() {
        return Optional.of(board.diagram());
    }

    @Override
    public Props props() {
        return Props.queens(history.now().queens().queens());
    }

    @Override
    public void enter(Props props, long step) {
        Puzzle puzzle = desk.work().problem().puzzle();
        edit(position -> Position.of(puzzle).with(new Arrangement(puzzle.n(), props.queens())));
        if (step > 0) {
            reveal();
        }
    }

    @Override
    public List<Node> presentationTools() {
        return List.of(
                commands.button(Command.UNDO),
                Ui.button("free.clear", this::clear),
                Ui.button("free.complete", this::askCompletion));
    }

    private void clear() {
        edit(position -> Position.of(Puzzle.plain(position.n())));
    }

    private void reveal() {
        hidden.set(false);
        draw();
    }

    /** While the class is being asked, nothing on show gives the answer away. */
    private void draw() {
        Position position = history.now();
        board.show(
                hidden.get()
                        ? Diagram.of(position.queens()).with(Diagram.Kind.BARRED, position.barred())
                        : position.diagram());
        Feedback said = hidden.get() ? new Feedback(Feedback.Mood.HINT, text("free.hidden")) : position.verdict();
        verdict.show(said);
        Tone tone = switch (said.tone()) {
            case RIGHT -> Tone.SOLUTION;
            case WRONG -> Tone.WRONG;
            case PLAIN, HINT -> Tone.PLAIN;
        };
        projected.show(tone, new Caption(text("free.heading." + Texts.slug(said.tone())), said.words()));
        Layout.show(noArray, position.whyNoArray().isPresent() && !hidden.get());
    }

    private void travel(Runnable throughHistory) {
        throughHistory.run();
        refresh();
        // Undoing a change of size brings the old size back.
        if (history.now().n() != desk.work().problem().n()) {
            desk.work()
                    .pose(desk.work().problem().with(Puzzle.plain(history.now().n())));
        }
    }

    private void edit(UnaryOperator<Position> change) {
        try {
            history.set(change.apply(history.now()));
            refresh();
        } catch (BadInputException e) {
            reply.show(new Feedback(Feedback.Mood.WRONG, e.getMessage()));
        }
    }

    private void refresh() {
        Position position = history.now();
        query.cancel();
        lifted = Optional.empty();
        hidden.set(
                desk.work().asksProperty().get() && position.queens().queens().size() > 1);
        draw();
        reply.show(Feedback.NONE);
        array.show(position.queens());
        Layout.show(array, position.whyNoArray().isEmpty());
        noArray.setText(position.whyNoArray().orElse(""));
        typed.setText(queens().map(Arrangement::arrayText).orElse(""));
        canUndo.set(history.canUndo());
        canRedo.set(history.canRedo());
    }

    private void atCursor(Consumer<Square> action) {
        if (board.isFocused()) {
            action.accept(board.cursor());
        }
    }

    private void liftOrPutDown(Square cursor) {
        if (lifted.isPresent()) {
            Square from = lifted.get();
            edit(position -> position.move(from, cursor));
        } else if (history.now().queens().has(cursor)) {
            lifted = Optional.of(cursor);
            point(new Position.Tip(new Feedback(Feedback.Mood.HINT, text("free.picked", cursor)), List.of(cursor)));
        }
    }

    private void askCompletion() {
        Position position = history.now();
        think(() -> new Position.Tip(position.completion(THINKING_TIME), List.of()));
    }

    private void askTip() {
        Position position = history.now();
        think(() -> position.tip(THINKING_TIME));
    }

    private void think(Supplier<Position.Tip> work) {
        reply.show(new Feedback(Feedback.Mood.HINT, text("free.thinking")));
        query.run(work, this::point);
    }

    private void point(Position.Tip tip) {
        reveal();
        reply.show(tip.feedback());
        board.show(history.now().diagram().with(Diagram.Kind.HINT, tip.squares()));
    }

    private void handOver() {
        edit(position -> {
            desk.work().pose(desk.work().problem().with(position.puzzle()));
            desk.show(View.WATCH);
            desk.work().search().play();
            return position;
        });
    }
}
