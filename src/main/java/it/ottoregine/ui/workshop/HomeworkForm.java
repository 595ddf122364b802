package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Puzzle;
import it.ottoregine.text.Typed;
import it.ottoregine.ui.kit.Form;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Overlay;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.verdict.Homework;
import java.time.Duration;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;

/** What the programs are asked to do, with the button and the form that change it. */
final class HomeworkForm {
    private final Overlay overlay;
    private final ObjectProperty<Homework> task = new SimpleObjectProperty<>(Homework.DEFAULT);

    HomeworkForm(Overlay overlay) {
        this.overlay = overlay;
    }

    Homework task() {
        return task.get();
    }

    Button button() {
        Button button = Ui.button("lab.task", this::edit);
        button.textProperty()
                .bind(task.map(now -> text(now.all() ? "lab.task-all" : "lab.task-one")
                        + (now.n().isPresent()
                                ? ", " + text("word.size", now.n().getAsInt())
                                : "")));
        return button;
    }

    private void edit() {
        Homework now = task();
        Form form = new Form();
        TextField size = form.field(
                "lab.task-size", now.n().isPresent() ? Integer.toString(now.n().getAsInt()) : "");
        size.setPromptText(text("lab.task-size-any"));
        TextField input = form.field("lab.task-input", now.input().orElse(""));
        input.setPromptText(text("lab.task-input-any"));
        TextField time = form.field("lab.task-time", Long.toString(now.time().toSeconds()));
        CheckBox all = Ui.labelled(new CheckBox(), "lab.task-wants-all");
        all.setSelected(now.all());
        overlay.form(
                text("lab.task"),
                Layout.column(form, all),
                "app.apply",
                () -> task.set(new Homework(
                        Typed.optional(size.getAccessibleText(), Form.filledIn(size), 1, Puzzle.MAX_SIZE),
                        all.isSelected(),
                        Optional.ofNullable(Form.filledIn(input)),
                        Duration.ofSeconds(
                                Typed.between(time.getAccessibleText(), time.getText(), 1, Homework.MOST_SECONDS)),
                        Optional.empty(),
                        now.variant())));
    }
}
