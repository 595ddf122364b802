package it.ottoregine.ui.player;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.run.Run;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.SpeedControl;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Player;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;

/** Play and pause, stepping, the slider over the steps, and the speed. */
public final class TransportBar extends HBox {
    private static final double ROOMY = 970;

    private final Player<?> player;
    private final Slider slider = Ui.named(new Slider(), "watch.slider");
    private final FittedText position = Ui.withId(FittedText.line(13, FontWeight.BOLD), "position");
    private boolean updating;

    /** The commands must be offered already, by {@link Transport}. The extras follow the buttons. */
    public TransportBar(Player<?> player, Commands commands, Node... extras) {
        this.player = player;
        Button previous = commands.button(Command.PREVIOUS);
        Button next = commands.button(Command.NEXT);
        widthProperty().subscribe(width -> {
            boolean roomy = width.doubleValue() > ROOMY;
            previous.setContentDisplay(roomy ? ContentDisplay.LEFT : ContentDisplay.GRAPHIC_ONLY);
            next.setContentDisplay(roomy ? ContentDisplay.RIGHT : ContentDisplay.GRAPHIC_ONLY);
        });
        VBox steps = Layout.growing(new VBox(position, slider));
        steps.setAlignment(Pos.CENTER_LEFT);
        setMargin(steps, new Insets(0, 10, 0, 10));
        setSpacing(6);
        setAlignment(Pos.CENTER_LEFT);
        setMinWidth(0);
        getChildren().addAll(commands.icon(Command.FIRST), previous, Transport.playButton(player, commands), next);
        getChildren().addAll(extras);
        getChildren().addAll(steps, new SpeedControl("watch.speed.", player.speedProperty()));

        slider.setBlockIncrement(1);
        slider.valueProperty().subscribe((before, value) -> {
            if (!updating) {
                player.goTo(Math.round(value.doubleValue()));
            }
        });
        Ui.onChange(this::update, player.frameProperty(), player.stepsProperty());
        update();
    }

    private void update() {
        long step = player.moment().number();
        Run<?> run = player.frame().run();
        // In this order, because a search may reach its end in between.
        boolean complete = run.isComplete();
        long steps = Math.max(step, run.steps());
        position.set(text(complete ? "watch.position" : "watch.position-at-least", step, steps));
        updating = true;
        slider.setMax((double) Math.max(1, steps));
        if (!slider.isValueChanging()) {
            slider.setValue((double) step);
        }
        updating = false;
    }
}
