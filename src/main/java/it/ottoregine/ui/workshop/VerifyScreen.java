package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.Diagram;
import it.ottoregine.notation.Reading;
import it.ottoregine.notation.TextFile;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Typed;
import it.ottoregine.tutor.Feedback;
import it.ottoregine.ui.kit.BoardBeside;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FeedbackView;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Report;
import it.ottoregine.verdict.Tally;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** "Verifica": reads what a student's program printed, and sums it up. */
public final class VerifyScreen extends Screen {
    private static final int AUTOMATIC = -1;

    private final BoardBrowser browser;
    private final Region root;
    private final Label notes = Ui.withId(Ui.paragraph(text("verify.intro"), "muted"), "reading-notes");
    private final FeedbackView problem = new FeedbackView("verify-problem");
    private final FeedbackView summary = new FeedbackView("verify-summary");
    private final ComboBox<Integer> base = Ui.choice(
            "verify.base",
            List.of(AUTOMATIC, 0, 1),
            value -> value == AUTOMATIC ? text("verify.base-automatic") : text("verify.base-from", value));
    private final TextField side = Ui.named(new TextField(), "verify.side");
    private final Query reader = new Query();
    private Optional<Supplier<TextFile>> source = Optional.empty();
    private Homework homework = Homework.DEFAULT;

    public VerifyScreen(Desk desk) {
        super(desk);
        browser = new BoardBrowser(desk.user(), commands);
        base.setValue(AUTOMATIC);
        base.valueProperty().subscribe((before, now) -> source.ifPresent(this::read));
        side.setPromptText(text("verify.side"));
        side.setPrefColumnCount(7);
        side.setOnAction(event -> source.ifPresent(this::read));

        Button paste = Ui.styled(Ui.button("verify.paste", () -> read(pasted())), "accent");
        Button open = Ui.button("verify.open", this::chooseFile);
        HBox busy = Layout.row(Ui.label(text("verify.reading")), Ui.button("app.cancel", reader::cancel));
        VBox input = Layout.card(
                Ui.label(text("verify.title"), "heading"),
                Ui.styled(Layout.flow(paste, open, base, side), "tools"),
                Layout.when(reader.runningProperty(), busy),
                problem,
                notes);
        VBox panel = Layout.column(input, summary);
        panel.getChildren().addAll(browser.parts());
        root = new BoardBeside(browser.picture(), Layout.scrolling(panel));
    }

    @Override
    public Region root() {
        return root;
    }

    @Override
    public Optional<Arrangement> queens() {
        return browser.queens();
    }

    @Override
    public Optional<Diagram> picture() {
        return browser.diagram();
    }

    private void chooseFile() {
        desk.picker().toOpen(text("verify.open-title"), "").ifPresent(this::read);
    }

    private void read(Path file) {
        read(() -> TextFile.read(file, TextFile.MAX_MEGABYTES));
    }

    private static Supplier<TextFile> pasted() {
        String printed =
                Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        return () -> TextFile.of(printed);
    }

    /** Reads a text as the result of some homework, until another text is read. */
    public void read(Supplier<TextFile> text, Homework task) {
        side.setText(task.n().isPresent() ? Integer.toString(task.n().getAsInt()) : "");
        source = Optional.of(text);
        homework = task;
        read(text);
    }

    public void read(Supplier<TextFile> text) {
        Homework task = source.equals(Optional.of(text)) ? homework : Homework.DEFAULT;
        source = Optional.of(text);
        homework = task;
        OptionalInt origin = base.getValue() == AUTOMATIC ? OptionalInt.empty() : OptionalInt.of(base.getValue());
        String typedSide = side.getText();
        reader.run(fx -> check(text, typedSide, origin, task), this::accept, this::refuse);
    }

    /** The verdict on the text before must not pass for this one's. */
    private void refuse(String message) {
        problem.show(new Feedback(Feedback.Mood.WRONG, message));
        notes.setText(text("verify.intro"));
        summary.show(Feedback.NONE);
        browser.clear();
    }

    private static Report check(Supplier<TextFile> printed, String side, OptionalInt base, Homework task) {
        try {
            OptionalInt size = Typed.optional(text("verify.side"), side.isBlank() ? null : side, 1, Reading.MAX_SIZE);
            return Report.on(Reading.of(printed.get(), size, base), size, task.all(), task.variant());
        } catch (OutOfMemoryError e) {
            throw new BadInputException("check.memory");
        }
    }

    private void accept(Report report) {
        Tally tally = report.tally();
        if (tally.boards() == 0) {
            refuse(String.join(" ", report.sentences()));
            return;
        }
        Feedback.Mood mood = switch (report.outcome()) {
            case RIGHT -> Feedback.Mood.RIGHT;
            case UNKNOWN -> Feedback.Mood.HINT;
            case WRONG, NOT_COMPILED -> Feedback.Mood.WRONG;
        };
        problem.show(Feedback.NONE);
        notes.setText(String.join(" ", tally.reading().notes()));
        summary.show(new Feedback(mood, String.join("\n", report.sentences())));
        browser.open(tally.reading(), tally.variant(), tally.boards() > tally.listed());
    }
}
