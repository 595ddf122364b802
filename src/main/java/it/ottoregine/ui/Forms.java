package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Phrases;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Step;
import it.ottoregine.text.Typed;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Move;
import it.ottoregine.worksheet.Assignment;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** The dialogs that ask for more than one thing. */
final class Forms {
    private Forms() {}

    /** Asks for the fixed queens and the barred squares. */
    static void constraints(Desk desk) {
        Problem problem = desk.model().problem();
        GridPane grid = grid();
        TextField fixed = field(grid, "app.fixed", names(problem.puzzle().fixed()));
        TextField barred = field(grid, "app.barred", names(problem.puzzle().barred()));
        desk.overlay()
                .form(
                        text("app.constraints-title"),
                        Ui.column(Ui.paragraph(text("app.constraints-help")), grid),
                        "app.apply",
                        () -> desk.model()
                                .load(
                                        problem.with(new Puzzle(
                                                problem.n(),
                                                Square.parseAll(fixed.getText()),
                                                Square.parseAll(barred.getText()))),
                                        Move.to(0)));
    }

    /** Asks for the note that goes with a lesson file. */
    static void note(Desk desk, String current, Consumer<String> then) {
        TextArea note = Ui.named(new TextArea(current), "watch.note");
        note.setWrapText(true);
        note.setPrefRowCount(5);
        desk.overlay()
                .form(
                        text("app.save-lesson-title"),
                        Ui.column(Ui.paragraph(text("app.note-help")), note),
                        "app.save",
                        () -> then.accept(note.getText()));
    }

    /** Asks what goes on a worksheet for the current search. What is typed is kept in {@code memory} for next time. */
    static void worksheet(Desk desk, Map<String, String> memory, Consumer<Assignment> then) {
        Problem problem = desk.model().problem();
        Step shown = desk.model().frame().step();
        GridPane grid = grid();
        TextField title = field(grid, "sheet.field.title", "");
        TextField first = field(grid, "sheet.field.first", Long.toString(shown.isLast() ? 1 : shown.number() + 1));
        TextField last = field(grid, "sheet.field.last", "");
        TextField variants = field(grid, "sheet.field.variants", "");
        TextField seed = field(grid, "sheet.field.seed", "1");
        for (TextField field : List.of(title, last, variants, seed)) {
            field.setText(memory.getOrDefault(field.getId(), field.getText()));
            field.textProperty().subscribe(typed -> memory.put(field.getId(), typed));
        }
        Label help = Ui.paragraph(text(
                "sheet.help",
                Phrases.puzzle(problem.puzzle()),
                problem.strategy().title()));
        desk.overlay()
                .form(
                        text("sheet.form"),
                        Ui.column(help, grid),
                        "sheet.create",
                        () -> then.accept(new Assignment(
                                problem,
                                Typed.step(first.getAccessibleText(), first.getText()),
                                last.getText().isBlank()
                                        ? OptionalLong.empty()
                                        : OptionalLong.of(Typed.step(last.getAccessibleText(), last.getText())),
                                variants.getText().isBlank()
                                        ? OptionalInt.empty()
                                        : OptionalInt.of(Typed.between(
                                                variants.getAccessibleText(),
                                                variants.getText(),
                                                1,
                                                Assignment.MAX_VARIANTS)),
                                Typed.seed(seed.getAccessibleText(), seed.getText()),
                                title.getText())));
    }

    private static GridPane grid() {
        return new GridPane(12, Ui.GAP);
    }

    private static TextField field(GridPane grid, String key, String value) {
        TextField field = Ui.named(new TextField(value), key);
        Label label = Ui.label(text(key));
        label.setLabelFor(field);
        GridPane.setHgrow(field, Priority.ALWAYS);
        grid.addRow(grid.getRowCount(), label, field);
        return field;
    }

    private static String names(List<Square> squares) {
        return squares.stream().map(Square::toString).collect(Collectors.joining(", "));
    }
}
