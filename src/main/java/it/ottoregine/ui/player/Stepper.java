package it.ottoregine.ui.player;

import it.ottoregine.run.Moment;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Overlay;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Player;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;

/** Steps through a run, and through what comes between two of its steps: the lines one by one, or else a question. */
public final class Stepper<M extends Moment> {
    private final Player<M> player;
    private final Function<M, List<Moment>> questions;
    private final BooleanProperty byLine = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<Moment> shown = new ReadOnlyObjectWrapper<>();
    private final BooleanProperty goesOn = new SimpleBooleanProperty();
    private final BooleanProperty goesBack = new SimpleBooleanProperty();
    private List<Moment> between = List.of();
    /** Whether those are lines. */
    private boolean walks;
    /** How many of them have been shown. */
    private int passed;
    /** The step that is on its way, if one of its lines is wanted. */
    private long rewindingTo = -1;

    private int wantedLines;

    public Stepper(Player<M> player, Function<M, List<Moment>> questions) {
        this.player = player;
        this.questions = questions;
        Ui.onChange(this::reset, player.frameProperty(), byLine);
        reset();
    }

    /** Offers all the commands of play and stepping. */
    public void offer(Commands commands, Overlay overlay) {
        Transport.offer(player, commands, overlay);
        commands.offer(Command.NEXT, () -> step(1), goesOn);
        commands.offer(Command.PREVIOUS, () -> step(-1), goesBack);
        commands.offer(Command.FIRST, () -> goTo(0));
    }

    public ReadOnlyObjectProperty<Moment> shownProperty() {
        return shown.getReadOnlyProperty();
    }

    public BooleanProperty byLineProperty() {
        return byLine;
    }

    /** Tells whether the step itself is on show, and no other is on its way. */
    public boolean isOnStep() {
        return passed == 0 && player.isSettled();
    }

    /** Shows a step itself, even from one of the lines after it. */
    public void goTo(long step) {
        show(0);
        player.goTo(step);
    }

    /** Shows the moment that is so many lines after a step, or the last such. */
    public void goTo(long step, int lines) {
        byLine.set(true);
        rewindingTo = step;
        wantedLines = lines;
        player.goTo(step);
        if (player.isSettled()) {
            reset();
        }
    }

    /** Starts again from the player's step, and looks afresh at what follows it. */
    public void reset() {
        M now = player.moment();
        Optional<List<Moment>> lines = byLine.get() ? player.frame().run().linesAfter(now) : Optional.empty();
        walks = lines.isPresent();
        between = lines.orElseGet(() -> questions.apply(now));
        boolean rewound = rewindingTo == now.number();
        rewindingTo = -1;
        show(rewound ? Math.min(wantedLines, between.size()) : 0);
    }

    private void step(int direction) {
        boolean settled = player.isSettled();
        if (settled && passed + direction >= 0 && passed + direction <= between.size()) {
            show(passed + direction);
        } else if (settled && walks && direction < 0 && player.moment().number() > 0) {
            goTo(player.moment().number() - 1, Integer.MAX_VALUE);
        } else if (settled || !walks || player.playingProperty().get()) {
            // A key that comes while a step is on its way must not jump over that step's lines.
            player.step(direction);
        }
    }

    private void show(int count) {
        passed = count;
        goesOn.set(count < between.size() || !player.moment().isLast());
        goesBack.set(count > 0 || player.moment().number() > 0);
        shown.set(count == 0 ? player.moment() : between.get(count - 1));
    }
}
