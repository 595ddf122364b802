package it.ottoregine.ui.watch;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.search.Action;
import it.ottoregine.search.Milestone;
import it.ottoregine.search.Step;
import it.ottoregine.search.Stops;
import it.ottoregine.search.Timeline;
import it.ottoregine.text.Texts;
import it.ottoregine.text.Typed;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Menus;
import it.ottoregine.ui.kit.PlayButton;
import it.ottoregine.ui.kit.SpeedControl;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Move;
import it.ottoregine.ui.model.SolverModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;

/** Play and pause, stepping, jumps, the slider over the steps, and the speed. */
final class TransportBar extends HBox {
    private static final double ROOMY = 970;

    private final Desk desk;
    private final SolverModel model;
    private final Slider slider = Ui.named(new Slider(), "watch.slider");
    private final FittedText position = Ui.withId(FittedText.line(13, FontWeight.BOLD), "position");
    private boolean updating;

    TransportBar(Desk desk, BooleanProperty showsAttacked) {
        this.desk = desk;
        model = desk.model();
        Button restart = Ui.iconOnly(Ui.button("watch.restart", () -> model.goTo(0)), Icon.RESTART);
        Button previous = Ui.button("watch.previous", Icon.PREVIOUS, () -> model.step(-1));
        Button next = Ui.button("watch.next", Icon.NEXT, () -> model.step(1));
        Button play = PlayButton.of(
                "watch-play",
                model.playingProperty(),
                model.frameProperty().map(frame -> frame.step().number() > 0),
                this::playOrPause);
        model.frameProperty().subscribe(frame -> {
            previous.setDisable(frame.step().number() == 0);
            next.setDisable(frame.step().isLast());
            play.setDisable(frame.step().isLast());
        });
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
        getChildren()
                .addAll(
                        restart,
                        previous,
                        play,
                        next,
                        menu("watch.jump", this::jumps),
                        menu("watch.options", () -> options(showsAttacked)),
                        steps,
                        new SpeedControl("watch.speed.", model.speedProperty()));
        slider.setBlockIncrement(1);
        slider.valueProperty().subscribe((before, value) -> {
            if (!updating) {
                model.goTo(Math.round(value.doubleValue()));
            }
        });
        Ui.onChange(this::update, model.frameProperty(), model.extentProperty());
        update();
    }

    /** Asks for a step number and goes there. */
    void askForStep() {
        TextField field = Ui.named(new TextField(), "watch.step-field");
        VBox body = Layout.column(Ui.paragraph(text("watch.go-to-help")), field);
        Runnable go = () -> model.goTo(Typed.step(text("watch.step-field"), field.getText()));
        desk.overlay().form(text("watch.go-to-title"), body, "watch.go", go);
    }

    /** Does what the button says. During a long jump that is to play, where Space would only give the jump up. */
    private void playOrPause() {
        if (model.playingProperty().get()) {
            model.pause();
        } else {
            model.play();
        }
    }

    private void update() {
        long step = model.frame().step().number();
        Timeline.Extent extent = model.extentProperty().get();
        position.set(text(
                extent.complete() ? "watch.position" : "watch.position-at-least",
                step,
                Math.max(step, extent.steps())));
        updating = true;
        slider.setMax((double) Math.max(1, Math.max(step, extent.steps())));
        if (!slider.isValueChanging()) {
            slider.setValue((double) step);
        }
        updating = false;
    }

    private List<MenuItem> jumps() {
        Step step = model.frame().step();
        List<MenuItem> items = new ArrayList<>();
        for (int direction : new int[] {1, -1}) {
            for (Milestone kind : List.of(Milestone.PLACEMENT, Milestone.DEAD_END, Milestone.SOLUTION)) {
                boolean pastTheFirst = direction > 0 && kind == Milestone.SOLUTION && step.action() == Action.SOLUTION;
                items.add(Menus.item(
                        (direction > 0 ? "watch.to-next." : "watch.to-previous.") + Texts.slug(kind),
                        pastTheFirst ? model::nextSolution : () -> model.move(Move.toNearest(kind, direction))));
            }
            items.add(new SeparatorMenuItem());
        }
        MenuItem skip = Menus.item("watch.skip", () -> model.move(Move.skipBranch()));
        skip.setDisable(step.standing().depth() == 0 || step.isLast());
        items.addAll(List.of(
                skip,
                Menus.item("watch.to-last", () -> model.goTo(Long.MAX_VALUE)),
                Menus.item("watch.go-to", this::askForStep)));
        return items;
    }

    private List<MenuItem> options(BooleanProperty showsAttacked) {
        ObjectProperty<Stops> stops = model.stopsProperty();
        Stops now = stops.get();
        MenuItem clear = Menus.item("watch.clear-stops", () -> stops.set(now.offBoard()));
        clear.setDisable(!now.hasAnyOnBoard());
        return List.of(
                Menus.check(
                        "watch.all",
                        model.problem().all(),
                        all -> model.load(model.problem().withAll(all), Move.STAY)),
                Menus.check("watch.show-attacked", showsAttacked.get(), showsAttacked::set),
                new SeparatorMenuItem(),
                Menus.check("watch.stop-solutions", now.solutions(), wanted -> stops.set(now.withSolutions(wanted))),
                Menus.check("watch.stop-dead-ends", now.deadEnds(), wanted -> stops.set(now.withDeadEnds(wanted))),
                clear);
    }

    private static MenuButton menu(String key, Supplier<List<? extends MenuItem>> items) {
        MenuButton menu = Menus.fillOnShowing(Ui.labelled(new MenuButton(), key), items);
        menu.setPopupSide(Side.TOP);
        return menu;
    }
}
