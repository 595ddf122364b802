package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Settings;
import it.ottoregine.store.TraceFormat;
import it.ottoregine.text.Texts;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Icon;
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
        return Ui.fillOnShowing(
                Ui.iconOnly(Ui.labelled(new MenuButton(), "app.menu"), Icon.MENU),
                () -> List.of(
                        Ui.item("app.open-lesson", files::openLesson),
                        Ui.item("app.save-lesson", files::saveLesson),
                        Ui.item("app.worksheet", files::makeWorksheet),
                        submenu("app.export", exports(files)),
                        new SeparatorMenuItem(),
                        Ui.item("app.present", () -> presenting.set(true)),
                        Ui.check("app.first-row-on-top", firstRowOnTop.get(), firstRowOnTop::set),
                        submenu("app.look", looks(navigator.desk(), zoom)),
                        new SeparatorMenuItem(),
                        Ui.item("app.help", () -> InfoDialogs.help(overlay)),
                        Ui.item("app.about", () -> InfoDialogs.about(overlay))));
    }

    private static List<MenuItem> exports(FileActions files) {
        return List.of(
                Ui.item("app.copy-array", files::copyArray),
                Ui.item("app.copy-board", () -> files.exportBoard(false)),
                Ui.item("app.save-board", () -> files.exportBoard(true)),
                Ui.item("app.copy-tree", () -> files.exportTree(false)),
                Ui.item("app.save-tree", () -> files.exportTree(true)),
                Ui.item("app.save-log", () -> files.saveLog(TraceFormat.TEXT)),
                Ui.item("app.save-csv", () -> files.saveLog(TraceFormat.CSV)));
    }

    private static List<MenuItem> looks(Desk desk, Zoom zoom) {
        UserState user = desk.user();
        List<MenuItem> items = new ArrayList<>();
        for (Settings.Theme theme : Settings.Theme.values()) {
            items.add(Ui.check(
                    "app.theme." + Texts.slug(theme),
                    theme == user.themeProperty().get(),
                    chosen -> user.themeProperty().set(theme)));
        }
        items.addAll(List.of(
                new SeparatorMenuItem(),
                Ui.item("app.zoom-in", () -> desk.overlay().tell(zoom.change(1))),
                Ui.item("app.zoom-out", () -> desk.overlay().tell(zoom.change(-1))),
                Ui.item("app.zoom-reset", () -> desk.overlay().tell(zoom.change(0))),
                new SeparatorMenuItem(),
                Ui.check("app.motion", user.motionProperty().get(), user.motionProperty()::set)));
        return items;
    }

    private static Menu submenu(String key, List<MenuItem> items) {
        return Ui.submenu(text(key), Ui.idOf(key), items);
    }
}
