package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Settings;
import it.ottoregine.text.Texts;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Dropdown;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Menus;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.UserState;
import it.ottoregine.ui.model.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu at the end of the header: files, how things look, and help. */
final class AppMenu {
    private static final List<Command> EXPORTS = List.of(
            Command.COPY_ARRAY,
            Command.COPY_BOARD,
            Command.SAVE_BOARD,
            Command.COPY_TREE,
            Command.SAVE_TREE,
            Command.SAVE_LOG,
            Command.SAVE_CSV);

    private static final List<String> SHIPPED = List.of("classe", "laboratorio");
    private static final List<String> HOMEWORK =
            List.of("compito-regina-fissa", "compito-caselle-vietate", "compito-funzione");

    private AppMenu() {}

    static Button of(Navigator navigator, Commands commands, LessonFiles lessons) {
        Desk desk = navigator.desk();
        UserState user = desk.user();
        BooleanProperty firstRowOnTop = user.firstRowOnTopProperty();
        Dropdown menu = new Dropdown(
                Side.BOTTOM,
                () -> List.of(
                        fileItem(Command.OPEN, commands, navigator),
                        fileItem(Command.SAVE, commands, navigator),
                        submenu("scene.menu", scenes(commands, lessons)),
                        commands.item(Command.WORKSHEET),
                        submenu(
                                "app.export",
                                EXPORTS.stream().map(commands::item).toList()),
                        new SeparatorMenuItem(),
                        commands.item(Command.PRESENT),
                        asking(desk.work()),
                        Menus.check("app.first-row-on-top", firstRowOnTop.get(), firstRowOnTop::set),
                        submenu("app.look", looks(user, commands)),
                        new SeparatorMenuItem(),
                        commands.item(Command.HELP),
                        commands.item(Command.ABOUT)));
        return Ui.iconOnly(Ui.labelled(menu, "app.menu"), Icon.MENU);
    }

    static MenuItem asking(Workspace work) {
        BooleanProperty asks = work.asksProperty();
        return Menus.check(Command.ASK.title(), "scene-ask", asks.get(), asks::set);
    }

    /** Where the screen takes the key for its own file, the lesson's item does not name it. */
    private static MenuItem fileItem(Command command, Commands commands, Navigator navigator) {
        MenuItem item = commands.item(command);
        if (navigator.current().commands().offers(command)) {
            item.setText(command.label());
        }
        return item;
    }

    private static List<MenuItem> scenes(Commands commands, LessonFiles lessons) {
        List<MenuItem> items = new ArrayList<>(List.of(
                commands.item(Command.ADD_SCENE),
                commands.item(Command.EDIT_SCENES),
                commands.item(Command.SAVE_LESSON_AS),
                commands.item(Command.CLOSE_LESSON),
                new SeparatorMenuItem()));
        Function<String, MenuItem> opener =
                name -> Menus.item("scene.shipped." + name, () -> lessons.openShipped(name));
        SHIPPED.stream().map(opener).forEach(items::add);
        items.add(submenu("scene.homework", HOMEWORK.stream().map(opener).toList()));
        return items;
    }

    private static List<MenuItem> looks(UserState user, Commands commands) {
        List<MenuItem> items = new ArrayList<>();
        for (Settings.Theme theme : Settings.Theme.values()) {
            items.add(Menus.check(
                    "app.theme." + Texts.slug(theme),
                    theme == user.themeProperty().get(),
                    chosen -> user.themeProperty().set(theme)));
        }
        items.addAll(List.of(
                new SeparatorMenuItem(),
                commands.item(Command.ZOOM_IN),
                commands.item(Command.ZOOM_OUT),
                commands.item(Command.ZOOM_RESET),
                new SeparatorMenuItem(),
                Menus.check("app.motion", user.motionProperty().get(), user.motionProperty()::set),
                Menus.check("app.easy", user.easyProperty().get(), user.easyProperty()::set)));
        return items;
    }

    private static Menu submenu(String key, List<MenuItem> items) {
        return Menus.submenu(text(key), Ui.idOf(key), items);
    }
}
