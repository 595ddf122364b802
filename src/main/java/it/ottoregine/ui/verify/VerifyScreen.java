package it.ottoregine.ui.verify;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.check.Report;
import it.ottoregine.check.Verdict;
import it.ottoregine.explain.Diagram;
import it.ottoregine.notation.Reading;
import it.ottoregine.notation.TextFile;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Typed;
import it.ottoregine.tutor.Feedback;
import it.ottoregine.ui.board.ArrayView;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.BoardBeside;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FeedbackView;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;

/** "Verifica": what a student's program printed, on the board and with a verdict. */
public final class VerifyScreen implements Screen {
    private static final int AUTOMATIC = -1;

    private final Desk desk;
    private final BoardView board;
    private final ArrayView array;
    private final Region root;
    private final Label tooLarge = Ui.paragraph(text("verify.too-large", Puzzle.MAX_SIZE), "muted");
    private final Label notes = Ui.withId(Ui.paragraph(text("verify.intro"), "muted"), "reading-notes");
    private final FeedbackView problem = new FeedbackView("verify-problem");
    private final FeedbackView summary = new FeedbackView("verify-summary");
    private final FeedbackView verdict = new FeedbackView("verify-verdict");
    private final FittedText position = Ui.withId(FittedText.line(14, FontWeight.BOLD), "verify-position");
    private final Slider slider = Ui.named(new Slider(0, 0, 0), "verify.slider");
    private final Button nextWrong = Ui.button("verify.next-wrong", this::showNextWrong);
    private final VBox browser;
    private final ComboBox<Integer> base = Ui.choice(
            "verify.base",
            List.of(AUTOMATIC, 0, 1),
            value -> value == AUTOMATIC ? text("verify.base-automatic") : text("verify.base-from", value));
    private final TextField side = Ui.named(new TextField(), "verify.side");
    private final Query reader = new Query();
    private final Query judge = new Query();
    private Optional<Supplier<TextFile>> source = Optional.empty();
    private Optional<Arrangement> shown = Optional.empty();
    private Reading reading = new Reading(List.of(), List.of(), List.of(), false);
    private int index;

    private record Result(Reading reading, Report report) {}

    public VerifyScreen(Desk desk) {
        this.desk = desk;
        board = new BoardView("verify-board", desk.user(), true);
        array = new ArrayView(board);
        board.show(Diagram.of(new Arrangement(Puzzle.CLASSIC_SIZE, List.of())));
        tooLarge.setAlignment(Pos.CENTER);
        tooLarge.visibleProperty().bind(board.visibleProperty().not());
        base.setValue(AUTOMATIC);
        base.valueProperty().subscribe((before, now) -> source.ifPresent(this::read));
        side.setPromptText(text("verify.side"));
        side.setPrefColumnCount(7);
        side.setOnAction(event -> source.ifPresent(this::read));
        slider.setBlockIncrement(1);
        slider.valueProperty().subscribe((before, value) -> show(Math.round(value.floatValue())));
        Button paste = Ui.styled(Ui.button("verify.paste", this::paste), "accent");
        Button open = Ui.button(
                "verify.open",
                () -> desk.picker().toOpen(text("verify.open-title"), "").ifPresent(this::open));
        HBox busy = Ui.when(
                reader.runningProperty(),
                Ui.row(Ui.label(text("verify.reading")), Ui.button("app.cancel", reader::cancel)));
        browser = Ui.card(Ui.styled(
                Ui.row(
                        Ui.iconOnly(Ui.button("watch.previous", () -> handle(Request.PREVIOUS)), Icon.PREVIOUS),
                        Ui.iconOnly(Ui.button("watch.next", () -> handle(Request.NEXT)), Icon.NEXT),
                        Ui.growing(new VBox(position, slider)),
                        nextWrong),
                "tools"));
        VBox input = Ui.card(
                Ui.label(text("verify.title"), "heading"),
                Ui.styled(Ui.flow(paste, open, base, side), "tools"),
                busy,
                problem,
                notes);
        root = new BoardBeside(
                new StackPane(board, tooLarge), Ui.scrolling(Ui.column(input, summary, browser, verdict, array)));
        Ui.show(browser, false);
        Ui.show(array, false);
    }

    /** Reads what is on the clipboard. */
    public void paste() {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        if (clipboard.hasFiles() && !clipboard.getFiles().isEmpty()) {
            open(clipboard.getFiles().get(0).toPath());
        } else {
            read(Objects.requireNonNullElse(clipboard.getString(), ""));
        }
    }

    public void read(String printed) {
        read(() -> TextFile.of(printed));
    }

    public void open(Path file) {
        read(() -> TextFile.read(file, TextFile.MAX_MEGABYTES));
    }

    @Override
    public Region root() {
        return root;
    }

    @Override
    public Optional<Arrangement> queens() {
        return shown.filter(queens -> queens.crowdedRow().isEmpty());
    }

    @Override
    public void handle(Request request) {
        slider.adjustValue(
                switch (request) {
                    case NEXT -> index + 1;
                    case PREVIOUS -> index - 1;
                    case FIRST -> 0;
                    case LAST -> slider.getMax();
                    case PLAY, UNDO, REDO -> index;
                });
    }

    /** If the text cannot be read, what is on show stays. */
    private void read(Supplier<TextFile> text) {
        source = Optional.of(text);
        OptionalInt origin = base.getValue() == AUTOMATIC ? OptionalInt.empty() : OptionalInt.of(base.getValue());
        String typedSide = side.getText();
        reader.run(
                fx -> check(text, typedSide, origin),
                this::accept,
                message -> problem.show(new Feedback(Feedback.Tone.WRONG, message)));
    }

    private static Result check(Supplier<TextFile> printed, String side, OptionalInt base) {
        try {
            OptionalInt size = side.isBlank()
                    ? OptionalInt.empty()
                    : OptionalInt.of(Typed.between(text("verify.side"), side, 1, Reading.MAX_SIZE));
            Reading reading = Reading.of(printed.get(), size, base);
            return new Result(reading, Report.on(reading.boards()));
        } catch (OutOfMemoryError e) {
            throw new BadInputException("check.memory");
        }
    }

    private void accept(Result result) {
        reading = result.reading();
        Report report = result.report();
        problem.show(Feedback.NONE);
        notes.setText(String.join(" ", reading.notes()));
        boolean good = report.allSolutions() && report.repeated() == 0;
        boolean whole =
                report.coverage().map(all -> all.solutions() == report.right()).orElse(true);
        summary.show(new Feedback(
                !good ? Feedback.Tone.WRONG : whole ? Feedback.Tone.RIGHT : Feedback.Tone.HINT,
                String.join("\n", report.words())));
        desk.user().firstRowOnTopProperty().set(reading.firstRowOnTop());
        Ui.show(browser, report.total() > 1);
        Ui.show(nextWrong, !report.allSolutions());
        slider.setValue(0);
        slider.setMax(report.total() - 1);
        show(0);
    }

    private void show(int wanted) {
        Reading current = reading;
        if (wanted >= current.boards().size()) {
            return;
        }
        index = wanted;
        judge.run(() -> Verdict.on(current.boards().get(wanted)), judged -> {
            Arrangement queens = judged.board();
            boolean drawable = queens.n() <= Puzzle.MAX_SIZE;
            shown = Optional.of(queens);
            position.set(text(
                    "verify.position",
                    wanted + 1,
                    current.boards().size(),
                    current.lines().get(wanted)));
            verdict.show(new Feedback(
                    switch (judged.outcome()) {
                        case SOLUTION -> Feedback.Tone.RIGHT;
                        case INCOMPLETE -> Feedback.Tone.HINT;
                        case WRONG -> Feedback.Tone.WRONG;
                    },
                    judged.words()));
            board.setVisible(drawable);
            Ui.show(array, drawable && queens().isPresent());
            if (drawable) {
                board.show(Diagram.judged(queens));
                array.show(queens);
            }
        });
    }

    private void showNextWrong() {
        List<Arrangement> boards = reading.boards();
        int from = index;
        judge.run(
                () -> IntStream.rangeClosed(1, boards.size())
                        .map(ahead -> (from + ahead) % boards.size())
                        .filter(i -> !boards.get(i).isSolution())
                        .findFirst()
                        .orElse(from),
                found -> slider.adjustValue(found));
    }
}
