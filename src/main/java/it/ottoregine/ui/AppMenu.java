package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Settings;
import it.ottoregine.store.TraceFormat;
import it.ottoregine.text.Texts;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Menus;
import it.ottoregine.ui.kit.Overlay;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.UserState;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu at the end of the header: files, how things look, and help. */
final class AppMenu {
    private AppMenu() {}

    static MenuButton of(Navigator navigator, FileActions files, Zoom zoom, BooleanProperty presenting) {
        Overlay overlay = navigator.desk().overlay();
        BooleanProperty firstRowOnTop = navigator.desk().user().firstRowOnTopProperty();
        return Menus.fillOnShowing(
                Ui.iconOnly(Ui.labelled(new MenuButton(), "app.menu"), Icon.MENU),
                () -> List.of(
                        Menus.item("app.open-lesson", files::openLesson),
                        Menus.item("app.save-lesson", files::saveLesson),
                        Menus.item("app.worksheet", files::makeWorksheet),
                        submenu("app.export", exports(files)),
                        new SeparatorMenuItem(),
                        Menus.item("app.present", () -> presenting.set(true)),
                        Menus.check("app.first-row-on-top", firstRowOnTop.get(), firstRowOnTop::set),
                        submenu("app.look", looks(navigator.desk(), zoom)),
                        new SeparatorMenuItem(),
                        Menus.item("app.help", () -> InfoDialogs.help(overlay)),
                        Menus.item("app.about", () -> InfoDialogs.about(overlay))));
    }

    private static List<MenuItem> exports(FileActions files) {
        return List.of(
                Menus.item("app.copy-array", files::copyArray),
                Menus.item("app.copy-board", () -> files.exportBoard(false)),
                Menus.item("app.save-board", () -> files.exportBoard(true)),
                Menus.item("app.copy-tree", () -> files.exportTree(false)),
                Menus.item("app.save-tree", () -> files.exportTree(true)),
                Menus.item("app.save-log", () -> files.saveLog(TraceFormat.TEXT)),
                Menus.item("app.save-csv", () -> files.saveLog(TraceFormat.CSV)));
    }

    private static List<MenuItem> looks(Desk desk, Zoom zoom) {
        UserState user = desk.user();
        List<MenuItem> items = new ArrayList<>();
        for (Settings.Theme theme : Settings.Theme.values()) {
            items.add(Menus.check(
                    "app.theme." + Texts.slug(theme),
                    theme == user.themeProperty().get(),
                    chosen -> user.themeProperty().set(theme)));
        }
        items.addAll(List.of(
                new SeparatorMenuItem(),
                Menus.item("app.zoom-in", () -> desk.overlay().tell(zoom.change(1))),
                Menus.item("app.zoom-out", () -> desk.overlay().tell(zoom.change(-1))),
                Menus.item("app.zoom-reset", () -> desk.overlay().tell(zoom.change(0))),
                new SeparatorMenuItem(),
                Menus.check("app.motion", user.motionProperty().get(), user.motionProperty()::set)));
        return items;
    }

    private static Menu submenu(String key, List<MenuItem> items) {
        return Menus.submenu(text(key), Ui.idOf(key), items);
    }
}
