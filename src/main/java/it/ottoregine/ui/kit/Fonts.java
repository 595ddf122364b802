package it.ottoregine.ui.kit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.text.Font;

/** The fonts that ship with the app, so that text measures the same on every computer. */
public final class Fonts {
    /** The family for sentences. */
    public static final String TEXT = "Inter";

    private static final List<String> FILES = List.of(
            "inter/Inter-Regular.otf",
            "inter/Inter-Bold.otf",
            "jetbrains_mono/JetBrainsMono-Regular.ttf",
            "jetbrains_mono/JetBrainsMono-Bold.ttf");
    private static final AtomicBoolean LOADED = new AtomicBoolean();

    private Fonts() {}

    public static void load() {
        if (LOADED.getAndSet(true)) {
            return;
        }
        for (String file : FILES) {
            Font.loadFont(
                    requireNonNull(Fonts.class.getResource("/com/formdev/flatlaf/fonts/" + file))
                            .toExternalForm(),
                    1);
        }
    }
}
