package it.ottoregine.ui;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.store.Settings;
import it.ottoregine.ui.kit.FittedText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On every screen: nothing cut or overlapping, WCAG AA contrast as drawn, and a name for every control. */
class LooksTest extends WindowTestBase {
    private static final double AA = 4.5;

    /** The sizes are a 1024 × 768 projector, 1366 × 768 at 125%, the least room at any zoom, and a large window. */
    @ParameterizedTest
    @CsvSource({"LIGHT,1024,720", "DARK,1093,560", "CONTRAST,820,540", "LIGHT,1600,1000"})
    void everyScreenIsWholeAndReadable(Settings.Theme theme, int width, int height) {
        app.run(() -> app.window().desk().user().themeProperty().set(theme));
        app.resize(width, height);
        List<String> faults = new ArrayList<>();
        Tour.take(app, screen -> app.get(this::faults).forEach(fault -> faults.add(screen + ": " + fault)));
        assertThat(faults).isEmpty();
    }

    @Test
    void aScreenOpenedLaterHasItsOwnStylesInTheThemeOnShow() {
        app.run(() -> app.window().desk().user().themeProperty().set(Settings.Theme.DARK));
        app.click("#app-screen-solutions");
        Shape frame = (Shape) app.find(".thumbnail-frame");
        app.pulse();
        assertThat(app.get(frame::getFill)).isIn(Color.web("#343d4a"), Color.web("#79b4ff"));
    }

    private List<String> faults() {
        Scene scene = app.stage().getScene();
        PixelReader pixels = scene.snapshot(null).getPixelReader();
        Node top = Objects.requireNonNullElse(scene.lookup(".dialog"), scene.getRoot());
        List<Node> nodes =
                Nodes.visibleUnder(top).filter(node -> !isInside(node, "toast")).toList();
        List<String> faults = new ArrayList<>();
        List<Text> inView = new ArrayList<>();
        for (Node node : nodes) {
            if (node instanceof Labeled labeled
                    && labeled.lookup(".text") instanceof Text drawn
                    && drawn.getParent() == labeled
                    && !drawn.getText().equals(labeled.getText())) {
                faults.add("cut short: " + labeled.getText());
            }
            if (node.isFocusTraversable()
                    && !node.isDisabled()
                    && node.getAccessibleText() == null
                    && !(node instanceof Labeled labeled && !labeled.getText().isEmpty())) {
                faults.add("no name: " + node);
            }
            if (node instanceof Text words && !words.getText().isBlank() && !isInside(node, "cause")) {
                if (isWhollyInView(words)) {
                    inView.add(words);
                } else if (Stream.of("scroll-pane", "gallery", "code-area", "table-row-cell")
                        .noneMatch(scrolling -> isInside(node, scrolling))) {
                    faults.add("sticks out: " + words.getText());
                }
            }
        }
        for (Text words : inView) {
            if (!words.isDisabled() && contrast((Color) words.getFill(), background(words, pixels)) < AA) {
                faults.add("low contrast: " + words.getText());
            }
            inView.stream()
                    .filter(other -> other != words && core(other).intersects(core(words)))
                    .findAny()
                    .ifPresent(other -> faults.add("overlap: " + words.getText() + " / " + other.getText()));
        }
        return faults;
    }

    private static boolean isInside(Node node, String style) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .anyMatch(part -> part.getStyleClass().contains(style));
    }

    /** A text must lie within the window, its card, and whatever clips it. */
    private static boolean isWhollyInView(Text words) {
        return Stream.<Node>iterate(words.getParent(), Objects::nonNull, Node::getParent)
                .filter(part -> part.getParent() == null
                        || part.getClip() != null
                        || part.getStyleClass().contains("card-box")
                        || part instanceof FittedText)
                .allMatch(part -> part.localToScene(part.getLayoutBounds()).contains(core(words)));
    }

    /** Returns a text's box without the air above and below its letters. */
    private static Bounds core(Text words) {
        Bounds box = words.localToScene(words.getLayoutBounds());
        double air = Math.min(box.getHeight() / 4, 4);
        return new BoundingBox(
                box.getMinX() + 0.6, box.getMinY() + air, box.getWidth() - 1.2, box.getHeight() - 2 * air);
    }

    private static Color background(Text words, PixelReader pixels) {
        Bounds box = words.localToScene(words.getLayoutBounds());
        double bottom = Math.min(box.getMaxY(), words.getScene().getHeight() - 1);
        Map<Color, Integer> counts = new HashMap<>();
        for (int x = (int) box.getMinX(); x < box.getMaxX(); x++) {
            for (int y = (int) box.getMinY(); y < bottom; y++) {
                counts.merge(pixels.getColor(x, y), 1, Integer::sum);
            }
        }
        // In small bold type the ink itself can be the commonest colour.
        if (counts.size() > 1) {
            counts.keySet()
                    .removeIf(colour -> colour.toString().equals(words.getFill().toString()));
        }
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static double contrast(Color a, Color b) {
        return (Math.max(luminance(a), luminance(b)) + 0.05) / (Math.min(luminance(a), luminance(b)) + 0.05);
    }

    private static double luminance(Color colour) {
        DoubleUnaryOperator linear = c -> c <= 0.04045 ? c / 12.92 : Math.pow((c + 0.055) / 1.055, 2.4);
        return 0.2126 * linear.applyAsDouble(colour.getRed())
                + 0.7152 * linear.applyAsDouble(colour.getGreen())
                + 0.0722 * linear.applyAsDouble(colour.getBlue());
    }
}
