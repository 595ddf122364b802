package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Menus;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.workshop.program.Language;
import java.util.function.Supplier;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;

/** What the editor does besides taking letters. Each command has a key, and an item in the context menu. */
final class Editing {
    private final CodeArea area;
    private final Indenting indenting;
    private final FindBar bar;
    private final Commands commands = new Commands();

    private Editing(CodeArea area, FindBar bar, Supplier<Language> language) {
        this.area = area;
        this.bar = bar;
        Brackets.install(area, language);
        indenting = new Indenting(area);
        commands.offer(Command.FIND, bar::open);
        commands.offer(Command.FIND_NEXT, () -> bar.step(true));
        commands.offer(
                Command.COMMENT,
                () -> Rewriting.lines(
                        area, lines -> Rewriting.commented(lines, language.get() == Language.PYTHON ? "#" : "//")),
                area.editableProperty());
    }

    static void install(CodeArea area, FindBar bar, Supplier<Language> language) {
        Editing editing = new Editing(area, bar, language);
        area.addEventFilter(KeyEvent.KEY_PRESSED, editing::pressed);
        bar.addEventFilter(KeyEvent.KEY_PRESSED, editing::pressed);
        // The area shows the menu; it is built only now, to be up to date.
        area.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            area.hideContextMenu();
            area.requestFocus();
            area.setContextMenu(editing.menu());
        });
    }

    private void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.F3 && event.isShiftDown()) {
            bar.step(false);
            event.consume();
        } else if (Command.of(event).map(commands::run).orElse(false)) {
            event.consume();
        }
    }

    private ContextMenu menu() {
        boolean editable = area.isEditable();
        boolean selected = area.getSelection().getLength() > 0;
        return new ContextMenu(
                item("free.undo", Command.UNDO.keyName(), editable && area.isUndoAvailable(), area::undo),
                item("free.redo", Command.REDO.keyName(), editable && area.isRedoAvailable(), area::redo),
                new SeparatorMenuItem(),
                item("edit.cut", Command.shortcutName("X"), editable && selected, area::cut),
                item("edit.copy", Command.shortcutName("C"), selected, area::copy),
                item("edit.paste", Command.shortcutName("V"), editable, area::paste),
                item("edit.select-all", Command.shortcutName("A"), true, area::selectAll),
                new SeparatorMenuItem(),
                commands.item(Command.FIND),
                commands.item(Command.FIND_NEXT),
                new SeparatorMenuItem(),
                commands.item(Command.COMMENT),
                item("edit.indent", text("key.name.tab"), editable, () -> indenting.shift(true)),
                item("edit.outdent", text("key.name.back-tab"), editable, () -> indenting.shift(false)));
    }

    private static MenuItem item(String key, String keys, boolean enabled, Runnable action) {
        MenuItem item = Menus.item(text(key) + " (" + keys + ")", Ui.idOf(key), action);
        item.setDisable(!enabled);
        return item;
    }
}
