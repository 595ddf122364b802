package it.ottoregine.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.store.Settings;
import it.ottoregine.text.Texts;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;

/** Dresses a scene: the controls' base look, the app's own rules on top, and a few colours that differ by theme. */
final class Themes {
    private static final double FONT_SIZE = 14;

    private final Scene scene;
    private final ObservableValue<Settings.Theme> theme;

    /** Menus and tips are windows of their own, so the zoom reaches them as a font size. */
    private final ObservableValue<Long> popupFont;

    private boolean hasControls;

    /** Begins with the few rules that a bare board needs. */
    Themes(Scene scene, ObservableValue<Settings.Theme> theme, ObservableValue<Number> zoom) {
        this.scene = scene;
        this.theme = theme;
        popupFont = zoom.map(factor -> Math.round(FONT_SIZE * Math.max(1, factor.doubleValue())));
        Application.setUserAgentStylesheet(url("colours"));
        theme.subscribe(now -> dress());
        // The zoom changes during layout, when the stylesheets must not.
        popupFont.subscribe((before, now) -> Platform.runLater(this::dress));
    }

    /** Adds the rules for everything else. */
    void addControls() {
        hasControls = true;
        Application.setUserAgentStylesheet(url("controls"));
        dress();
    }

    private void dress() {
        List<String> sheets = new ArrayList<>(List.of(url("board")));
        if (hasControls) {
            sheets.add(url("app"));
        }
        if (theme.getValue() != Settings.Theme.LIGHT) {
            sheets.add(url(Texts.slug(theme.getValue())));
        }
        if (hasControls && popupFont.getValue() != FONT_SIZE) {
            String rule = ".context-menu, .tooltip, .inquiry, .combo-box-popup > .list-view { -fx-font-size: "
                    + popupFont.getValue() + "px; }";
            sheets.add("data:text/css;base64," + Base64.getEncoder().encodeToString(rule.getBytes(UTF_8)));
        }
        scene.getStylesheets().setAll(sheets);
    }

    private static String url(String sheet) {
        return Texts.url("css/" + sheet + ".css");
    }
}
