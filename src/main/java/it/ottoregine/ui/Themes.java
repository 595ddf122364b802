package it.ottoregine.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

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

    private Themes() {}

    /** Chooses the base look. It must come before the first control, or JavaFX loads its own. */
    static void prepare() {

        Application.setUserAgentStylesheet(url("/it/ottoregine/css/controls.css"));
    }

    /** Keeps a scene dressed. Menus and tips are windows of their own, so the zoom reaches them as a font size. */
    static void follow(Scene scene, ObservableValue<Settings.Theme> theme, ObservableValue<Number> zoom) {
        ObservableValue<Long> popupFont = zoom.map(factor -> Math.round(FONT_SIZE * Math.max(1, factor.doubleValue())));
        Runnable dress = () -> {
            List<String> sheets =
                    new ArrayList<>(List.of(url("/it/ottoregine/css/app.css"), url("/it/ottoregine/css/board.css")));
            if (theme.getValue() != Settings.Theme.LIGHT) {
                sheets.add(url("/it/ottoregine/css/" + Texts.slug(theme.getValue()) + ".css"));
            }
            if (popupFont.getValue() != FONT_SIZE) {
                String rule = ".context-menu, .tooltip, .inquiry, .combo-box-popup > .list-view { -fx-font-size: "
                        + popupFont.getValue() + "px; }";
                sheets.add("data:text/css;base64," + Base64.getEncoder().encodeToString(rule.getBytes(UTF_8)));
            }
            scene.getStylesheets().setAll(sheets);
        };
        theme.subscribe((before, now) -> dress.run());
        // The zoom changes during layout, when the stylesheets must not.
        popupFont.subscribe((before, now) -> Platform.runLater(dress));
        dress.run();
    }

    private static String url(String resource) {
        return requireNonNull(Themes.class.getResource(resource), resource).toExternalForm();
    }
}
