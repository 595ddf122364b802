package it.ottoregine.ui.kit;

import static it.ottoregine.text.Texts.text;

import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;

/** A slider over the speeds, from one step in two seconds to as fast as the machine goes. */
public final class SpeedControl extends VBox {
    private static final List<Integer> STEPS_PER_MINUTE =
            List.of(30, 60, 120, 240, 600, 1200, 6000, 60_000, 600_000, 6_000_000, 60_000_000, 0);
    private static final int MINUTE = 60;

    /** The keys begin with {@code prefix}, which says what is counted. */
    public SpeedControl(String prefix, IntegerProperty speed) {
        Slider slider = Ui.named(new Slider(0, STEPS_PER_MINUTE.size() - 1, 0), prefix + "name");
        slider.setBlockIncrement(1);
        slider.setMajorTickUnit(1);
        slider.setMinorTickCount(0);
        slider.setSnapToTicks(true);
        FittedText label = FittedText.line(13, FontWeight.NORMAL);
        speed.subscribe(value -> {
            int now = value.intValue();
            if (!slider.isValueChanging()) {
                slider.setValue(Math.max(0, STEPS_PER_MINUTE.indexOf(now)));
            }
            label.set(
                    now == 0
                            ? text("watch.top-speed")
                            : now < MINUTE ? text(prefix + "slow", MINUTE / now) : text(prefix + "rate", now / MINUTE));
        });
        slider.valueProperty()
                .subscribe((before, value) -> speed.set(STEPS_PER_MINUTE.get(Math.round(value.floatValue()))));
        getChildren().addAll(label, slider);
        setPrefWidth(150);
        setMinWidth(115);
        setAlignment(Pos.CENTER_LEFT);
    }
}
