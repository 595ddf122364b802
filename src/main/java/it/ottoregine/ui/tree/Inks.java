package it.ottoregine.ui.tree;

import static java.util.Objects.requireNonNull;

import it.ottoregine.text.Texts;
import it.ottoregine.ui.kit.Ui;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Group;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Rectangle;

/** The theme's colours for a canvas, which cannot read a stylesheet: each is the fill of a hidden shape. */
final class Inks extends Group implements Function<TreePainter.Ink, Paint> {
    private final Map<TreePainter.Ink, Rectangle> swatches = new EnumMap<>(TreePainter.Ink.class);

    Inks(Runnable onChange) {
        for (TreePainter.Ink ink : TreePainter.Ink.values()) {
            Rectangle swatch = Ui.styled(new Rectangle(), "tree-" + Texts.slug(ink));
            swatch.fillProperty().subscribe((before, now) -> onChange.run());
            swatches.put(ink, swatch);
        }
        getChildren().addAll(swatches.values());
        setManaged(false);
    }

    @Override
    public Paint apply(TreePainter.Ink ink) {
        return requireNonNull(swatches.get(ink)).getFill();
    }
}
