package it.ottoregine.ui.compare;

import it.ottoregine.board.Arrangement;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Stops;
import it.ottoregine.search.Strategy;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.PlayButton;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.SpeedControl;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Move;
import it.ottoregine.ui.model.Pace;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** Two strategies on one puzzle, attempt for attempt. */
final class Race extends VBox implements AutoCloseable {
    private static final long MOST_ATTEMPTS_PER_TICK = 1_000_000;

    private final List<Lane> lanes;
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final LongProperty attempt = new SimpleLongProperty();
    private final IntegerProperty speed;
    private final PauseTransition tick = new PauseTransition();
    private Problem problem;

    Race(Desk desk) {
        problem = desk.model().problem();
        speed = desk.user().speedProperty();
        lanes = List.of(
                new Lane("left", desk, Strategy.BACKTRACKING, () -> start(problem)),
                new Lane("right", desk, Strategy.FORWARD_CHECKING, () -> start(problem)));
        Button previous = Ui.button("watch.previous", Icon.PREVIOUS, () -> handle(Screen.Request.PREVIOUS));
        Button next = Ui.button("watch.next", Icon.NEXT, () -> handle(Screen.Request.NEXT));
        Button play = PlayButton.of("race-play", playing, attempt.greaterThan(0), () -> handle(Screen.Request.PLAY));
        previous.disableProperty().bind(attempt.isEqualTo(0));
        lanes.forEach(lane -> lane.model().frameProperty().subscribe(frame -> {
            next.setDisable(isOver());
            play.setDisable(isOver());
            if (isOver()) {
                playing.set(false);
                attempt.set(Math.max(lanes.get(0).attempts(), lanes.get(1).attempts()));
            }
        }));
        CheckBox all = Ui.labelled(new CheckBox(), "compare.all");
        desk.model().problemProperty().subscribe(now -> all.setSelected(now.all()));
        all.setOnAction(event -> desk.model().load(desk.model().problem().withAll(all.isSelected()), Move.STAY));
        HBox controls = Layout.row(
                Ui.iconOnly(Ui.button("watch.restart", () -> handle(Screen.Request.FIRST)), Icon.RESTART),
                previous,
                play,
                next,
                new SpeedControl("compare.speed.", speed),
                Layout.spacer(),
                all);
        setSpacing(Layout.GAP);
        getChildren().addAll(Layout.growing(new HBox(Layout.GAP, lanes.get(0), lanes.get(1))), controls);
        tick.setOnFinished(event -> tick());
        playing.subscribe((before, now) -> tick());
    }

    void start(Problem next) {
        problem = next;
        playing.set(false);
        lanes.forEach(lane -> lane.start(next));
        attempt.set(0);
    }

    void pause() {
        playing.set(false);
    }

    void handle(Screen.Request request) {
        boolean wasPlaying = playing.get();
        playing.set(false);
        switch (request) {
            case NEXT -> goTo(attempt.get() + (isOver() ? 0 : 1));
            case PREVIOUS -> goTo(Math.max(0, attempt.get() - 1));
            case FIRST -> goTo(0);
            case PLAY -> playing.set(!wasPlaying && !isOver());
            case LAST, UNDO, REDO -> {}
        }
    }

    Arrangement queens() {
        return lanes.get(0).model().frame().step().queens();
    }

    @Override
    public void close() {
        playing.set(false);
        lanes.forEach(lane -> lane.model().close());
    }

    /** A tick waits for the slower lane, so the two are never more than a frame apart. */
    private void tick() {
        tick.stop();
        if (playing.get()) {
            Pace pace = new Pace(speed.get(), Stops.NONE, false);
            if (lanes.stream().allMatch(lane -> lane.model().isSettled())) {
                goTo(attempt.get() + (pace.stepsPerMinute() == 0 ? MOST_ATTEMPTS_PER_TICK : pace.stepsPerTick()));
            }
            tick.setDuration(Duration.millis((double) pace.tickMillis()));
            tick.playFromStart();
        }
    }

    private void goTo(long k) {
        attempt.set(k);
        lanes.forEach(lane -> lane.model().move(Move.toAttempt(k)));
    }

    private boolean isOver() {
        return lanes.stream().allMatch(lane -> lane.model().frame().step().isLast());
    }
}
