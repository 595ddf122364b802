package it.ottoregine.ui.compare;

import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Stages that narrow, each a centred bar whose width follows the digits of its figure. */
final class Funnel extends VBox {
    private static final double WORDS_SHARE = 0.42;

    private final List<Stage> stages;
    private final DoubleProperty longest = new SimpleDoubleProperty(1);

    Funnel(int count) {
        Ui.styled(Ui.withId(this, "funnel"), "funnel");
        stages = IntStream.range(0, count).mapToObj(Stage::new).toList();
        getChildren().addAll(stages);
    }

    /** Fills a stage, from 0; the first sets the scale. An open bar is one whose true width is greater. */
    void set(int index, String idea, String how, String figure, BigInteger value, boolean open) {
        Stage stage = stages.get(index);
        stage.idea.setText(idea);
        stage.how.setText(how);
        stage.figure.setText(figure);
        stage.bar.getStyleClass().setAll(open ? "open-bar" : "solid-bar");
        stage.digits.set(Math.log10(Math.max(1, value.doubleValue())));
        longest.set(Math.max(1, stages.get(0).digits.get()));
    }

    private final class Stage extends HBox {
        final Label idea = Ui.paragraph("", "idea");
        final Label how = Ui.paragraph("", "muted");
        final Label figure = Ui.paragraph("", "figure");
        final Region bar = new Region();
        final DoubleProperty digits = new SimpleDoubleProperty();

        Stage(int index) {
            how.setId("funnel-how-" + index);
            VBox words = new VBox(idea, how);
            words.setAlignment(Pos.CENTER_LEFT);
            words.minWidthProperty().bind(Funnel.this.widthProperty().multiply(WORDS_SHARE));
            words.prefWidthProperty().bind(words.minWidthProperty());
            figure.setAlignment(Pos.CENTER);
            StackPane track = Layout.growing(new StackPane(bar));
            bar.maxWidthProperty().bind(track.widthProperty().multiply(Bindings.min(1, digits.divide(longest))));
            VBox shape = Layout.growing(new VBox(figure, track));
            shape.setPrefWidth(0);
            Layout.growing(this).getChildren().addAll(words, shape);
            track.setMinHeight(12);
        }
    }
}
