package it.ottoregine.ui.kit;

import java.util.function.DoubleSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Text that takes the largest size at which it fits its room, so that it is never cut and moves nothing around it. */
public final class FittedText extends Region {
    private static final double SMALLEST = 7;
    private static final double LINE = 1.25;

    private final Text shown = Ui.styled(new Text(), "ink");
    private final ObjectProperty<Font> font = new SimpleObjectProperty<>(Font.getDefault());
    private final boolean wraps;
    private final FontWeight weight;
    private double largest;
    private boolean centred;
    private @Nullable DoubleSupplier tallest;

    private FittedText(double largest, FontWeight weight, boolean wraps) {
        this.largest = largest;
        this.weight = weight;
        this.wraps = wraps;
        shown.setTextOrigin(VPos.TOP);
        shown.setManaged(false);
        // A bound font is out of the stylesheets' reach.
        shown.fontProperty().bind(font);
        shown.lineSpacingProperty().subscribe((before, now) -> requestLayout());
        getChildren().add(shown);
        setAccessibleRole(AccessibleRole.TEXT);
    }

    public static FittedText line(double largest, FontWeight weight) {
        return new FittedText(largest, weight, false);
    }

    public static FittedText paragraph(double largest) {
        return new FittedText(largest, FontWeight.NORMAL, true);
    }

    public static FittedText centredLine(double largest) {
        FittedText line = line(largest, FontWeight.NORMAL);
        line.centred = true;
        return line;
    }

    public void set(String words) {
        shown.setText(wraps ? Ui.unbroken(words) : words);
        setAccessibleText(words);
        if (tallest != null) {
            requestLayout();
        }
        // Otherwise the room taken does not depend on the words, so nothing around them needs laying out again.
        layoutChildren();
    }

    public void setLargest(double points) {
        largest = points;
        requestLayout();
    }

    /** Makes a paragraph ask for the room that its words need, and shrink them only past a height. */
    public void growUpTo(DoubleSupplier height) {
        tallest = height;
    }

    @Override
    public @Nullable Orientation getContentBias() {
        return tallest == null ? null : Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        if (tallest == null || width <= 0) {
            return Math.ceil(largest * LINE);
        }
        Text whole = new Text(shown.getText());
        whole.setFont(Font.font(Fonts.TEXT, weight, largest));
        whole.setLineSpacing(shown.getLineSpacing());
        whole.setWrappingWidth(width);
        return Math.ceil(Layout.clamp(whole.getLayoutBounds().getHeight() + 1, largest * LINE, tallest.getAsDouble()));
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        if (getWidth() == 0) {
            return;
        }
        shown.setWrappingWidth(wraps ? getWidth() : 0);
        if (!fitsAt(largest)) {
            fitsAt(largestFitting());
        }
        Bounds taken = shown.getLayoutBounds();
        shown.setLayoutX(centred ? (getWidth() - taken.getWidth()) / 2 : 0);
        shown.setLayoutY(wraps ? 0 : (getHeight() - taken.getHeight()) / 2);
    }

    /** Bisects, in half points, below the largest size. */
    private double largestFitting() {
        double fitting = SMALLEST;
        double tooLarge = largest;
        while (tooLarge - fitting > 0.5) {
            double middle = Math.rint(fitting + tooLarge) / 2;
            if (fitsAt(middle)) {
                fitting = middle;
            } else {
                tooLarge = middle;
            }
        }
        return fitting;
    }

    /** Sets the text at a size, and tells whether it fits. */
    private boolean fitsAt(double points) {
        font.set(Font.font(Fonts.TEXT, weight, points));
        Bounds taken = shown.getLayoutBounds();
        return wraps ? taken.getHeight() <= getHeight() : taken.getWidth() <= getWidth();
    }
}
