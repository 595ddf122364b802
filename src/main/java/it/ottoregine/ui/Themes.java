package it.ottoregine.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.store.Settings;
import it.ottoregine.text.Texts;
import it.ottoregine.ui.kit.Ui;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;

/** Dresses a scene: the controls' base look, the app's own rules on top, and a few colours that differ by theme. */
final class Themes {
    private static final long FONT_SIZE = 14;

    private Themes() {}

    static void dress(
            Scene scene,
            ObservableValue<Settings.Theme> theme,
            ObservableValue<Number> zoom,
            ObservableValue<Boolean> allScreens) {
        // Menus and tips are windows of their own, so the zoom reaches them as a font size.
        ObservableValue<Long> popupFont = zoom.map(factor -> Math.round(FONT_SIZE * Math.max(1, factor.doubleValue())));
        Runnable update = () ->
                scene.getStylesheets().setAll(sheets(theme.getValue(), popupFont.getValue(), allScreens.getValue()));
        update.run();
        Ui.onChange(update, theme, allScreens);
        // The zoom changes during layout, when the stylesheets must not.
        popupFont.subscribe((before, now) -> Platform.runLater(update));
    }

    /** Loads the base sheet. It must come before the first control, which would load JavaFX's own. */
    static void prepare() {
        Application.setUserAgentStylesheet(url("controls"));
    }

    private static List<String> sheets(Settings.Theme theme, long popupFont, boolean allScreens) {
        List<String> sheets = new ArrayList<>(List.of(url("board"), url("app")));
        if (allScreens) {
            sheets.add(url("screens"));
        }
        if (theme != Settings.Theme.LIGHT) {
            sheets.add(url(Texts.slug(theme)));
        }
        if (popupFont != FONT_SIZE) {
            String rule = ".context-menu, .tooltip, .inquiry, .combo-box-popup > .list-view { -fx-font-size: "
                    + popupFont + "px; }";
            sheets.add("data:text/css;base64," + Base64.getEncoder().encodeToString(rule.getBytes(UTF_8)));
        }
        return sheets;
    }

    private static String url(String sheet) {
        return Texts.url("css/" + sheet + ".css");
    }
}
