package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Square;
import it.ottoregine.notation.TextFile;
import it.ottoregine.store.Coursework;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Typed;
import it.ottoregine.ui.code.Editor;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Dropdown;
import it.ottoregine.ui.kit.Form;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Menus;
import it.ottoregine.ui.kit.Saver;
import it.ottoregine.ui.kit.Tips;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Variant;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** What the programs are asked to do, with the button and the form that change it. */
final class HomeworkForm {
    private final Desk desk;
    private final Consumer<Coursework> onChange;
    private final ObjectProperty<Coursework> task = new SimpleObjectProperty<>(Coursework.DEFAULT);
    private final BooleanProperty none = new SimpleBooleanProperty();
    private Optional<Runnable> publish = Optional.empty();

    /** {@code onChange} is told of what the user applies. */
    HomeworkForm(Desk desk, Consumer<Coursework> onChange) {
        this.desk = desk;
        this.onChange = onChange;
    }

    Coursework task() {
        return task.get();
    }

    ObservableValue<Coursework> taskProperty() {
        return task;
    }

    void set(Coursework homework) {
        task.set(homework);
    }

    /** Gives the form a button that applies it and then hands it out to the students. */
    void setOnPublish(Runnable action) {
        publish = Optional.of(action);
    }

    /** Returns "tutte le soluzioni, 8 × 8, regina fissa in D1". */
    static String summary(Coursework set) {
        Variant variant = set.rules().variant();
        List<Integer> sizes = set.sizes();
        return Stream.of(
                        text(set.rules().all() ? "lab.task-all" : "lab.task-one"),
                        sizes.isEmpty()
                                ? ""
                                : sizes.size() == 1 ? text("word.size", sizes.get(0)) : text("lab.task-sizes", sizes),
                        variant.fixed().isEmpty() ? "" : text("lab.task-has-fixed", variant.fixed()),
                        variant.barred().isEmpty()
                                ? ""
                                : text("lab.task-has-barred", variant.barred().size()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** Whether a single program is only to be run, with no board and no verdict. A class always has homework. */
    BooleanProperty noneProperty() {
        return none;
    }

    Button button() {
        return button(false);
    }

    Button button(boolean mayBeNone) {
        Button button = Ui.button("lab.task", () -> edit(mayBeNone));
        button.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> text(
                                "lab.task-button", mayBeNone && none.get() ? text("lab.task-none") : summary(task())),
                        task,
                        none));
        button.setMinWidth(90);
        return button;
    }

    private void edit(boolean mayBeNone) {
        Coursework now = task();
        Homework rules = now.rules();
        Form form = new Form();
        TextField sizes = form.field(
                "lab.task-size", now.sizes().stream().map(Object::toString).collect(Collectors.joining(", ")));
        sizes.setPromptText(text("lab.task-size-any"));
        TextField fixed =
                form.field("app.fixed", Square.join(", ", rules.variant().fixed()));
        TextField barred =
                form.field("app.barred", Square.join(", ", rules.variant().barred()));
        List.of(fixed, barred).forEach(field -> field.setPromptText(text("lab.task-squares")));
        TextArea input = form.row("lab.task-input", new TextArea(rules.input().orElse("")));
        input.setPromptText(text("lab.task-input-any", "{n}"));
        input.setPrefRowCount(2);
        input.setPrefColumnCount(20);
        TextField time = form.field("lab.task-time", Long.toString(rules.time().toSeconds()));
        Map<String, String> supplied = new TreeMap<>(now.supplied());
        listSupplied(form.row("lab.task-supplied", Ui.styled(Layout.flow(), "tools")), supplied);
        CheckBox all = Ui.labelled(new CheckBox(), "lab.task-wants-all");
        all.setSelected(rules.all());
        CheckBox onlyRun = Ui.labelled(new CheckBox(), "lab.task-only-run");
        onlyRun.setSelected(none.get());
        Layout.show(onlyRun, mayBeNone);
        List.of(sizes, fixed, barred, all)
                .forEach(field -> field.disableProperty().bind(onlyRun.selectedProperty()));
        Runnable apply = () -> {
            Homework typed = Homework.DEFAULT
                    .withAll(all.isSelected())
                    .withVariant(new Variant(Square.parseAll(fixed.getText()), Square.parseAll(barred.getText())))
                    .withTime(Duration.ofSeconds(
                            Typed.between(time.getAccessibleText(), time.getText(), 1, Homework.MOST_SECONDS)));
            task.set(new Coursework(
                    sizes.getText().isBlank()
                            ? List.of()
                            : Coursework.sizes(sizes.getAccessibleText(), sizes.getText()),
                    input.getText().isBlank() ? typed : typed.withInput(input.getText()),
                    supplied,
                    now.skeleton()));
            none.set(onlyRun.isSelected());
            onChange.accept(task());
        };
        VBox body = Layout.column(onlyRun, form, all);
        publish.ifPresent(action -> body.getChildren()
                .add(Layout.when(onlyRun.selectedProperty().not(), Ui.button("lab.publish", () -> {
                    try {
                        apply.run();
                        desk.overlay().closeAround(body);
                        action.run();
                    } catch (BadInputException e) {
                        desk.overlay().warn(e.getMessage());
                    }
                }))));
        desk.overlay().form(text("lab.task"), body, "app.apply", apply);
    }

    private void listSupplied(FlowPane list, Map<String, String> supplied) {
        list.setPrefWrapLength(300);
        list.getChildren().clear();
        supplied.forEach((name, code) -> {
            Button file = new Dropdown(
                    Side.BOTTOM,
                    () -> List.of(
                            Menus.item("lab.supplied-show", () -> showFile(name, code)),
                            Menus.item("lab.supplied-remove", () -> {
                                supplied.remove(name);
                                listSupplied(list, supplied);
                            })));
            file.setMnemonicParsing(false);
            file.setText(name);
            list.getChildren().add(file);
        });
        Button add = Ui.button(
                "lab.supplied-add",
                () -> desk.picker()
                        .toOpen(text("lab.supplied-title"), "")
                        .ifPresent(path -> new Query()
                                .run(
                                        fx -> read(path),
                                        file -> {
                                            supplied.put(file.name(), file.text());
                                            listSupplied(list, supplied);
                                        },
                                        desk.overlay()::warn)));
        Tips.explain(add, text("lab.supplied-title"));
        list.getChildren().add(add);
    }

    private static Source read(Path path) {
        return Saver.hasEnding(path, ".h") || Saver.hasEnding(path, ".hpp")
                ? new Source(
                        String.valueOf(path.getFileName()),
                        TextFile.read(path, Program.MOST_MEGABYTES).text())
                : Program.read(path).sources().get(0);
    }

    private void showFile(String name, String code) {
        Editor editor = new Editor();
        editor.load(code, 1);
        editor.setReadOnly();
        editor.setPrefSize(720, 400);
        desk.overlay().open(name, editor);
    }
}
