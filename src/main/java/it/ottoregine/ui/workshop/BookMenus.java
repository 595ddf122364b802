package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.classroom.Exports;
import it.ottoregine.classroom.MarkBook;
import it.ottoregine.classroom.Row;
import it.ottoregine.text.BadInputException;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Form;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Menus;
import it.ottoregine.ui.kit.Ui;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The menus of a mark book and of its rows, with their dialogs. */
record BookMenus(Desk desk, OpenBook open) {
    List<MenuItem> exports() {
        MarkBook book = open.book();
        List<Row> rows = book.rows().stream().filter(row -> !row.isReport()).toList();
        List<MenuItem> items = new ArrayList<>();
        if (!rows.isEmpty()) {
            items.add(Menus.item(
                    "class.save-csv",
                    () -> desk.saver().save(text("class.csv-name"), file -> Exports.write(Exports.csv(rows), file))));
            items.add(Menus.item("class.save-comments", () -> saveComments(rows)));
        }
        if (!book.reports().isEmpty()) {
            items.add(Menus.item(
                    "class.save-reports",
                    () -> desk.saver()
                            .save(
                                    text("class.reports-name"),
                                    file -> Exports.write(Exports.reportsCsv(book.reports()), file))));
        }
        return items;
    }

    List<MenuItem> others() {
        List<String> ignored = open.book().ignored();
        MenuItem list = Menus.item(text("class.ignored", ignored.size()), "class-ignored", () -> {
            TextArea paths = Ui.withId(new TextArea(String.join("\n", ignored)), "class-ignored-files");
            paths.setEditable(false);
            desk.overlay()
                    .open(
                            text("class.ignored", ignored.size()),
                            Layout.column(Ui.paragraph(text("class.ignored-why")), paths));
        });
        list.setDisable(ignored.isEmpty());
        MenuItem restore = Menus.item("class.restore", () -> open.redo(MarkBook::restoring));
        restore.setVisible(!open.book().restoring().equals(open.book()));
        return List.of(
                list,
                restore,
                Menus.item(
                        "class.from-folder",
                        () -> desk.picker().folder(text("class.open-title")).ifPresent(open::refresh)),
                Menus.item(
                        "class.from-zip",
                        () -> desk.picker()
                                .toOpen(text("class.open-title"), ".zip")
                                .ifPresent(open::refresh)),
                Menus.item("class.rename", this::rename));
    }

    List<MenuItem> of(Row row) {
        MenuItem choose = Menus.item("class.choose", () -> choose(row));
        MenuItem part = Menus.item("class.part", () -> part(row));
        MenuItem join = Menus.item("class.join", () -> join(row));
        MenuItem exclude = Menus.item(
                "class.exclude",
                () -> open.redo(book -> book.excluding(List.copyOf(row.files().keySet()))));
        exclude.setDisable(row.files().isEmpty() || open.book().byId().size() < 2);
        choose.setDisable(row.files().size() < 2 && row.notes().chosen().isEmpty());
        part.setDisable(row.files().size() < 2);
        join.setDisable(row.files().isEmpty() || open.book().byId().size() < 2);
        return List.of(
                Menus.item("class.other-input", () -> runAgain(row)),
                choose,
                new SeparatorMenuItem(),
                join,
                part,
                exclude);
    }

    private void saveComments(List<Row> rows) {
        List<String> notes = new ArrayList<>();
        desk.picker()
                .folder(text("class.comments-folder"))
                .ifPresent(folder -> desk.saver()
                        .write(List.of(folder), () -> notes.addAll(Exports.writeComments(rows, folder)), () -> {
                            if (!notes.isEmpty()) {
                                desk.overlay().warn(text("class.comments-beside", notes.size()));
                            }
                        }));
    }

    private void rename() {
        Form form = new Form();
        TextField title = form.field("class.name", open.book().title());
        desk.overlay().form(text("class.name"), form, "app.apply", () -> {
            String typed = title.getText().strip();
            open.change(book -> typed.isEmpty() ? book : book.withTitle(typed));
        });
    }

    private void runAgain(Row row) {
        TextArea input = Ui.named(new TextArea(row.notes().input()), "lab.task-input");
        input.setPrefRowCount(4);
        desk.overlay()
                .form(
                        row.student(),
                        Layout.column(Ui.paragraph(text("class.other-input-help")), input),
                        "class.run",
                        () -> {
                            UnaryOperator<MarkBook> noting =
                                    open.noting(row.id(), notes -> notes.withInput(input.getText()));
                            open.redo(book -> noting.apply(book).retrying(row.id()));
                        });
    }

    private void choose(Row row) {
        askForFiles(
                row,
                row.mark().paths(),
                "class.choose-help",
                "class.mark",
                paths -> open.redo(open.noting(row.id(), notes -> notes.withChosen(paths))));
    }

    private void part(Row row) {
        askForFiles(row, List.of(), "class.part-help", "class.part-them", paths -> {
            if (paths.isEmpty() || paths.size() == row.files().size()) {
                throw new BadInputException("class.part-some");
            }
            move(paths, Optional.empty());
        });
    }

    private void join(Row row) {
        ComboBox<Row> other = Ui.choice(
                "class.join-to",
                open.book().rows().stream()
                        .filter(each -> !each.id().equals(row.id()))
                        .toList(),
                each -> each.name().startsWith(each.student())
                        ? each.name()
                        : each.student() + " (" + each.name() + ")");
        other.getSelectionModel().selectFirst();
        desk.overlay()
                .form(
                        row.student(),
                        Layout.column(Ui.paragraph(text("class.join-help")), other),
                        "class.join-them",
                        () -> move(
                                List.copyOf(row.files().keySet()),
                                Optional.of(other.getValue().id())));
    }

    private void move(List<String> paths, Optional<String> to) {
        open.redo(book -> book.moving(paths, to));
    }

    private void askForFiles(
            Row row, List<String> ticked, String helpKey, String actionKey, Consumer<List<String>> then) {
        Map<String, CheckBox> boxes = new LinkedHashMap<>();
        VBox body = Layout.column(Ui.paragraph(text(helpKey)));
        row.files().forEach((path, name) -> {
            CheckBox box = Ui.withId(new CheckBox(name), "file-" + boxes.size());
            box.setMnemonicParsing(false);
            box.setSelected(ticked.contains(path));
            boxes.put(path, box);
            body.getChildren().add(box);
        });
        desk.overlay()
                .form(
                        row.student(),
                        body,
                        actionKey,
                        () -> then.accept(boxes.entrySet().stream()
                                .filter(box -> box.getValue().isSelected())
                                .map(Map.Entry::getKey)
                                .toList()));
    }
}
