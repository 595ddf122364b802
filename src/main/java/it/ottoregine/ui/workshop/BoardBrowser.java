package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.explain.Diagram;
import it.ottoregine.notation.Printed;
import it.ottoregine.notation.Reading;
import it.ottoregine.tutor.Feedback;
import it.ottoregine.ui.board.ArrayView;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.FeedbackView;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.ui.model.UserState;
import it.ottoregine.verdict.BoardCheck;
import it.ottoregine.verdict.Variant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;

/** Leafs through the boards that were read, one at a time, each with its verdict. */
final class BoardBrowser {
    private final BoardView board;
    private final ArrayView array;
    private final FeedbackView verdict = new FeedbackView("verify-verdict");
    private final FittedText position = Ui.withId(FittedText.line(14, FontWeight.BOLD), "verify-position");
    private final Slider slider = Ui.named(new Slider(0, 0, 0), "verify.slider");
    private final Button nextWrong = Ui.button("verify.next-wrong", this::showNextWrong);
    private final VBox controls;
    private Variant variant = Variant.PLAIN;
    private final Query judge = new Query();
    private Reading reading = Reading.NOTHING;
    private Optional<Arrangement> shown = Optional.empty();

    BoardBrowser(UserState user, Commands commands) {
        board = new BoardView("verify-board", user, true);
        array = new ArrayView(board);
        commands.offer(Command.NEXT, slider::increment);
        commands.offer(Command.PREVIOUS, slider::decrement);
        commands.offer(Command.FIRST, () -> slider.adjustValue(0));
        commands.offer(Command.LAST, () -> slider.adjustValue(slider.getMax()));
        slider.setBlockIncrement(1);
        slider.valueProperty().subscribe((before, value) -> show(index()));
        HBox row = Layout.row(
                commands.icon(Command.PREVIOUS),
                commands.icon(Command.NEXT),
                Layout.growing(new VBox(position, slider)),
                nextWrong);
        controls = Layout.card(Ui.styled(row, "tools"));
        clear();
    }

    void clear() {
        slider.setMax(0);
        judge.cancel();
        shown = Optional.empty();
        board.setVisible(true);
        board.show(Diagram.of(Arrangement.empty(Puzzle.CLASSIC_SIZE)));
        verdict.show(Feedback.NONE);
        Layout.show(controls, false);
        Layout.show(array, false);
    }

    Optional<Diagram> diagram() {
        return board.isVisible() ? Optional.of(board.diagram()) : Optional.empty();
    }

    /** Returns the board, with the words that stand in for one too large to draw. */
    Region picture() {
        Label tooLarge = Ui.paragraph(text("verify.too-large", Puzzle.MAX_SIZE), "muted");
        tooLarge.setAlignment(Pos.CENTER);
        tooLarge.visibleProperty().bind(board.visibleProperty().not());
        return new StackPane(board, tooLarge);
    }

    /** Returns the controls, the verdict and the array, from the top. */
    List<Node> parts() {
        return List.of(controls, verdict, array);
    }

    Optional<Arrangement> queens() {
        return shown.filter(Arrangement::hasArray);
    }

    void open(Reading next, Variant homework, boolean anyWrong) {
        variant = homework;
        reading = next;
        board.turn(next.firstRowOnTop());
        Layout.show(controls, next.boards().size() > 1);
        Layout.show(nextWrong, anyWrong);
        slider.setValue(0);
        slider.setMax(next.boards().size() - 1);
        show(0);
    }

    private int index() {
        return (int) Math.round(slider.getValue());
    }

    private void show(int wanted) {
        Reading current = reading;
        Variant squares = variant;
        judge.run(() -> BoardCheck.on(current.boards().get(wanted), squares), judged -> {
            position.set(text(
                    "verify.position",
                    wanted + 1,
                    current.boards().size(),
                    current.boards().get(wanted).line()));
            show(judged);
        });
    }

    private void show(BoardCheck judged) {
        Feedback.Mood tone = switch (judged.status()) {
            case SOLUTION -> Feedback.Mood.RIGHT;
            case INCOMPLETE -> Feedback.Mood.HINT;
            case WRONG -> Feedback.Mood.WRONG;
        };
        verdict.show(new Feedback(tone, judged.words()));
        Arrangement queens = judged.board();
        boolean drawable = queens.n() <= Puzzle.MAX_SIZE;
        shown = Optional.of(queens);
        board.setVisible(drawable);
        Layout.show(array, drawable && queens.hasArray());
        if (drawable) {
            board.show(
                    judged.breach().isEmpty()
                            ? Diagram.judged(queens)
                            : Diagram.of(queens)
                                    .with(
                                            Diagram.Kind.BARRED,
                                            variant.start(queens.n()).squares(Diagram.Kind.BARRED)));
            array.show(queens);
        }
    }

    private void showNextWrong() {
        List<Printed> boards = reading.boards();
        int from = index();
        Variant squares = variant;
        Supplier<Integer> search = () -> IntStream.rangeClosed(1, boards.size())
                .map(ahead -> (from + ahead) % boards.size())
                .filter(i -> BoardCheck.on(boards.get(i), squares).status() != BoardCheck.Status.SOLUTION)
                .findFirst()
                .orElse(from);
        judge.run(search, found -> slider.adjustValue(found));
    }
}
