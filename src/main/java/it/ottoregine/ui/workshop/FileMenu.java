package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Italian;
import it.ottoregine.ui.code.Document;
import it.ottoregine.ui.code.DraftMenu;
import it.ottoregine.ui.code.Runner;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Form;
import it.ottoregine.ui.kit.Menus;
import it.ottoregine.ui.model.Query;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Tools;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;

/** The menu under the name of the file in the editor. */
record FileMenu(Desk desk, ProgramFiles files, Runner runner) {
    List<MenuItem> items(Runnable openFile, Runnable openFolder) {
        Document document = files.document();
        List<MenuItem> items = new ArrayList<>();
        if (document.files().size() > 1) {
            document.files()
                    .keySet()
                    .forEach(name -> items.add(Menus.check(
                            document.names().hide(name),
                            "file-" + items.size(),
                            name.equals(document.current()),
                            chosen -> runner.turnTo(name))));
            items.add(new SeparatorMenuItem());
        }
        if (!document.isOwn()) {
            items.addAll(List.of(Menus.item("lab.back-to-own", files::showOwn), new SeparatorMenuItem()));
        }
        items.addAll(List.of(
                Menus.submenu(text("lab.new"), "lab-new", each(List.of(Language.values()), "new-", files::begin)),
                keyed(Menus.item("lab.open", openFile), Command.OPEN),
                Menus.item("lab.open-folder", openFolder),
                keyed(Menus.item("lab.save", files::save), Command.SAVE),
                Menus.item("lab.save-as", files::saveAs)));
        // A hand-in's only file is shown without its name, which a second would reveal.
        if (!document.isHandIn()) {
            items.add(Menus.item("edit.add-file", this::addFile));
            if (document.canRemove()) {
                items.add(Menus.item("edit.remove-file", this::removeFile));
            }
        }
        items.addAll(DraftMenu.items(desk.overlay(), document, files::show, files::discard));
        items.addAll(List.of(
                new SeparatorMenuItem(),
                Menus.submenu(
                        text("lab.tools"),
                        "lab-tools",
                        each(List.of(Language.PYTHON, Language.C, Language.CPP), "tool-", this::pointTo))));
        return items;
    }

    private void addFile() {
        Document document = files.document();
        Form form = new Form();
        TextField name = form.field("edit.file-name", "");
        desk.overlay()
                .form(
                        text("edit.add-title"),
                        form,
                        "edit.add",
                        () -> runner.changeFiles(() ->
                                document.add(NewFile.named(name.getText(), Document.programOf(document.files())))));
    }

    private void removeFile() {
        Document document = files.document();
        desk.overlay()
                .confirm(
                        text("edit.remove-question", Italian.quoted(document.shownName())),
                        "edit.remove",
                        () -> runner.changeFiles(document::remove));
    }

    private static MenuItem keyed(MenuItem item, Command command) {
        item.setText(item.getText() + " (" + command.keyName() + ")");
        return item;
    }

    private static List<MenuItem> each(List<Language> languages, String idPrefix, Consumer<Language> action) {
        return languages.stream()
                .map(language -> Menus.item(language.title(), idPrefix + language.id(), () -> action.accept(language)))
                .toList();
    }

    private void pointTo(Language language) {
        desk.picker().toOpen(text("lab.tool-title", language.title()), "").ifPresent(tool -> {
            Tools chosen = Tools.system().with(language, tool);
            new Query()
                    .run(
                            fx -> chosen.require(language),
                            found -> {
                                Map<String, String> tools = new TreeMap<>(
                                        desk.user().toolsProperty().get());
                                tools.put(language.id(), tool.toString());
                                desk.user().toolsProperty().set(tools);
                                desk.overlay().tell(text("lab.tool-chosen", language.title(), found));
                            },
                            desk.overlay()::warn);
        });
    }
}
