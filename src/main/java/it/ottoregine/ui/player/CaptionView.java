package it.ottoregine.ui.player;

import it.ottoregine.explain.Caption;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Tone;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import java.util.function.DoubleSupplier;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.SVGPath;
import javafx.scene.text.FontWeight;

/** The large words for the current step. Its height is fixed, so nothing below it jumps as the words change. */
public final class CaptionView extends VBox {
    private final SVGPath icon = Icon.FLAG.shape();
    private final Region iconFrame = Icon.framed(icon);
    private final FittedText heading = FittedText.line(22, FontWeight.BOLD);
    private final FittedText body = FittedText.paragraph(17);

    /** The extras go at the end of the heading's line. */
    public CaptionView(String id, Node... extras) {
        Ui.styled(Ui.withId(this, id), "card-box", "caption");
        heading.setId(id + "-heading");
        body.setId(id + "-body");
        HBox top = Layout.row(iconFrame, Layout.growing(heading));
        top.getChildren().addAll(extras);
        getChildren().addAll(top, Layout.growing(body));
    }

    public void show(Moment moment) {
        show(moment.tone(), moment.caption());
    }

    public void show(Tone tone, Caption caption) {
        icon.setContent(Icon.of(tone).path());
        heading.set(caption.heading());
        body.set(caption.body());
        Ui.state(this, tone);
    }

    /** Makes it as tall as its words, up to a height for the sentence: for words that do not change at every step. */
    public void fitToWords(DoubleSupplier tallest) {
        body.growUpTo(tallest);
        setMinHeight(USE_PREF_SIZE);
    }

    /** Sets the size of the sentence; the heading and the icon follow. */
    public void setTextSize(double points) {
        heading.setLargest(Math.rint(points * 1.28));
        body.setLargest(points);
        iconFrame.setScaleX(points / 14);
        iconFrame.setScaleY(points / 14);
        HBox.setMargin(iconFrame, new Insets(0, points * 0.5 - 6, 0, points * 0.5 - 6));
    }
}
