package it.ottoregine.ui.kit;

import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** Text that takes the largest size at which it fits its room, so that it is never cut and moves nothing around it. */
public final class FittedText extends Region {
    private static final double SMALLEST = 7;
    private static final double LINE = 1.25;

    private final Text shown = Ui.styled(new Text(), "ink");
    private final Text probe = new Text();
    private final boolean wraps;
    private final FontWeight weight;
    private double largest;
    private double size;

    private FittedText(double largest, FontWeight weight, boolean wraps) {
        this.largest = largest;
        this.weight = weight;
        this.wraps = wraps;
        shown.setTextOrigin(VPos.TOP);
        shown.setManaged(false);
        getChildren().add(shown);
        setAccessibleRole(AccessibleRole.TEXT);
    }

    public static FittedText line(double largest, FontWeight weight) {
        return new FittedText(largest, weight, false);
    }

    public static FittedText paragraph(double largest) {
        return new FittedText(largest, FontWeight.NORMAL, true);
    }

    public void set(String words) {
        shown.setText(wraps ? Ui.unbroken(words) : words);
        setAccessibleText(words);
        requestLayout();
    }

    public void setLargest(double points) {
        largest = points;
        requestLayout();
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.ceil(largest * LINE);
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
        probe.setText(shown.getText());
        probe.setWrappingWidth(wraps ? getWidth() : 0);
        double fitting = largest;
        while (fitting > SMALLEST && !fits(fitting)) {
            fitting -= fitting > 20 ? 2 : 0.5;
        }
        if (fitting != size) {
            size = fitting;
            shown.setStyle("-fx-font-size:" + size + "px;-fx-font-weight:" + weight.getWeight());
            shown.applyCss();
        }
        shown.setWrappingWidth(probe.getWrappingWidth());
        shown.setLayoutY(wraps ? 0 : (getHeight() - shown.getLayoutBounds().getHeight()) / 2);
    }

    private boolean fits(double points) {
        probe.setFont(Font.font(Fonts.TEXT, weight, points));
        return wraps
                ? probe.getLayoutBounds().getHeight() <= getHeight()
                : probe.getLayoutBounds().getWidth() <= getWidth();
    }
}
