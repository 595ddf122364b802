package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.classroom.Mark;
import it.ottoregine.classroom.Notes;
import it.ottoregine.classroom.Row;
import it.ottoregine.text.Italian;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Dropdown;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.verdict.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Region;

/** One row of the mark book: our verdict in full, and the teacher's own. Whatever is typed is kept at once. */
final class RowPanel {
    private static final int MOST_FILES_NAMED = 8;

    private final OpenBook open;
    private final BooleanProperty anonymous;
    private final TextField student = Ui.styled(Ui.named(new TextField(), "class.student"), "strong");
    private final Label ours = Ui.withId(Ui.paragraph("", "strong"), "class-ours");
    private final Label reasons = Ui.withId(Ui.paragraph(""), "class-reasons");
    private final Label files = Ui.withId(Ui.paragraph("", "muted"), "class-files");
    private final ComboBox<String> verdict = Ui.choice(
            "class.your-verdict",
            Stream.concat(
                            Stream.of(""),
                            Stream.of(Outcome.RIGHT, Outcome.WRONG, Outcome.NOT_COMPILED)
                                    .map(Outcome::id))
                    .toList(),
            id -> Mark.outcomeOf(id).map(Mark::word).orElseGet(() -> text("class.as-ours")));
    private final TextField grade = Ui.named(new TextField(), "class.grade");
    private final TextArea comment = Ui.named(new TextArea(), "class.your-comment");
    private final BooleanProperty changed = new SimpleBooleanProperty();
    private final Region root;
    private String id = "";
    private boolean filling;

    RowPanel(Desk desk, OpenBook open, BooleanProperty anonymous, Consumer<Row> examine) {
        this.open = open;
        this.anonymous = anonymous;
        grade.setPromptText(text("class.grade"));
        grade.setPrefColumnCount(5);
        comment.setPromptText(text("class.your-comment"));
        comment.setWrapText(true);
        comment.setPrefRowCount(3);
        comment.setMinHeight(Region.USE_PREF_SIZE);
        follow(student.textProperty(), Notes::withStudent);
        follow(verdict.valueProperty(), Notes::withVerdict);
        follow(grade.textProperty(), Notes::withGrade);
        follow(comment.textProperty(), Notes::withComment);
        // An emptied name means the one that was found, which comes back once the field is left.
        student.focusedProperty().subscribe((before, now) -> open.book().row(id).ifPresent(this::show));

        Button more = new Dropdown(
                Side.BOTTOM,
                () -> open.book().row(id).map(new BookMenus(desk, open)::of).orElse(List.of()));
        Node top = Ui.styled(
                Layout.row(
                        Layout.when(anonymous.not(), Layout.growing(student)),
                        Ui.button("class.examine", () -> open.book().row(id).ifPresent(examine)),
                        Layout.when(anonymous.not(), Ui.labelled(more, "class.row-menu"))),
                "tools");
        Node flag = Ui.styled(
                Layout.row(
                        Layout.growing(Ui.paragraph(text("class.changed-why"), "bad")),
                        Ui.button(
                                "class.accept",
                                () -> open.book()
                                        .row(id)
                                        .ifPresent(row -> open.note(id, notes -> notes.withSeen(row.digest()))))),
                "tools");
        Node teacher = Layout.column(
                Layout.when(changed, flag),
                Ui.styled(Layout.row(Ui.label(text("class.your-verdict")), verdict, Layout.growing(grade)), "tools"),
                comment);
        root = Layout.card(
                top,
                Layout.growing(Layout.elastic(
                        Layout.scrolling(Layout.column(ours, reasons, Layout.when(anonymous.not(), files))))),
                Layout.when(anonymous.not(), teacher));
        root.setMinWidth(Region.USE_PREF_SIZE);
    }

    Region root() {
        return root;
    }

    void focus() {
        grade.requestFocus();
    }

    void show(Row row) {
        filling = true;
        if (!(row.id().equals(id)
                && student.isFocused()
                && row.notes().student().isEmpty())) {
            set(student, row.student());
        }
        id = row.id();
        set(grade, row.notes().grade());
        set(comment, row.notes().comment());
        verdict.setValue(row.notes().verdict());
        filling = false;
        Mark mark = row.mark();
        String said = String.join(" ", mark.sentences());
        ours.setText(text("class.ours", mark.verdict().toLowerCase(Locale.ROOT))
                + (mark.workDone().isEmpty() ? "" : " · " + mark.workDone()));
        reasons.setText(Ui.unbroken(anonymous.get() ? open.names(row.names()).hide(said) : said));
        files.setText(filesOf(row));
        changed.set(row.hasChanged());
    }

    private static String filesOf(Row row) {
        List<String> unused = row.files().keySet().stream()
                .filter(path -> !row.mark().paths().contains(path))
                .toList();
        List<String> named = new ArrayList<>(
                unused.stream().limit(MOST_FILES_NAMED).map(row::shortName).toList());
        if (unused.size() > named.size()) {
            named.add(text("app.more-files", unused.size() - named.size()));
        }
        return Stream.of(
                        row.judged().isEmpty()
                                ? ""
                                : text(
                                        row.notes().chosen().isEmpty() ? "class.judged" : "class.judged-chosen",
                                        row.judged()),
                        unused.isEmpty() ? "" : text("class.unused", named),
                        row.notes().input().isEmpty()
                                ? ""
                                : text(
                                        "class.own-input",
                                        Italian.quoted(row.notes().input())))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private void follow(ObservableValue<String> field, BiFunction<Notes, String, Notes> edit) {
        field.subscribe((before, now) -> {
            if (!filling) {
                open.note(id, notes -> edit.apply(notes, now));
            }
        });
    }

    /** Setting the same text again would move the caret. */
    private static void set(TextInputControl field, String words) {
        if (!field.getText().equals(words)) {
            field.setText(words);
        }
    }
}
