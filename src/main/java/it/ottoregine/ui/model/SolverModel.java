package it.ottoregine.ui.model;

import it.ottoregine.search.Milestone;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Stops;
import it.ottoregine.search.Timeline;
import it.ottoregine.store.Settings;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * The observable state of one search, and the commands that change it. For the FX thread only.
 *
 * <p>Every command replaces the running {@link SearchTask}. The tasks share one thread, so two never run at once, and
 * the frames of a replaced task are ignored.
 */
public final class SolverModel implements AutoCloseable {
    private static final int POLL_MILLIS = 200;

    private final ReadOnlyObjectWrapper<Problem> problem = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Frame> frame = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Timeline.Extent> extent = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper jumping = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper notice = new ReadOnlyStringWrapper("");
    private final ObjectProperty<Stops> stops = new SimpleObjectProperty<>(Stops.SOLUTIONS);
    private final BooleanProperty hidesRefusals = new SimpleBooleanProperty();
    private final IntegerProperty speed = new SimpleIntegerProperty(Settings.DEFAULT.speed());

    private final ExecutorService runner = Executors.newSingleThreadExecutor(Query.daemons("search"));
    private final Duration scoutingTime;
    private final Query scout = new Query();
    private final PauseTransition poll = new PauseTransition(javafx.util.Duration.millis(POLL_MILLIS));
    private Timeline timeline;
    private @Nullable SearchTask task;
    /** The move that has been asked for and is not on show yet. */
    private @Nullable Move pending;

    private long pendingSince;
    private long destination = Long.MAX_VALUE;

    /** Each search that is loaded is run ahead for up to {@code scoutingTime}, to learn how long it is. */
    public SolverModel(Problem first, Duration scoutingTime) {
        this.scoutingTime = scoutingTime;
        timeline = new Timeline(first);
        problem.set(first);
        show(Frame.of(timeline, timeline.at(0), listed()));
        poll.setOnFinished(event -> poll());
        hidesRefusals.subscribe((before, now) -> start(pendingMove(), playing.get(), true));
        speed.subscribe((before, now) -> changePace());
        stops.subscribe((before, now) -> changePace());
    }

    /** Changes the search, and makes a move in it. Stops on squares and rows go when the board changes size. */
    public void load(Problem next, Move move) {
        halt();
        if (next.n() != problem.get().n()) {
            stops.set(stops.get().offBoard());
        }
        // Asking for all the solutions, or just the first, keeps the step on show until the new one is ready.
        boolean sameSteps = next.withAll(true).equals(problem.get().withAll(true));
        if (!next.equals(problem.get())) {
            timeline = new Timeline(next);
        }
        if (!sameSteps) {
            show(Frame.of(timeline, timeline.at(0), listed()));
        }
        problem.set(next);
        start(move, false, false);
        lookForEnd();
    }

    /** Changes the search, and shows its starting board. */
    public void restart(Problem next) {
        load(next, Move.to(0));
    }

    /** Starts the time-limited run that looks for the last step. */
    private void lookForEnd() {
        Timeline explored = timeline;
        scout.run(() -> explored.explore(scoutingTime), search -> poll());
        poll.playFromStart();
    }

    /** Pauses and makes a move. It follows one that is still on its way, unless that has become a long jump. */
    public void move(Move move) {
        start(jumping.get() ? move : pendingMove().then(move), false, false);
    }

    /** Pauses and goes to a step; one past the end means the end. */
    public void goTo(long step) {
        start(Move.to(step), false, false);
        destination = step;
    }

    /** Goes to the next (1) or the previous (−1) step, skipping the refusals if they are hidden. */
    public void step(int direction) {
        move(Move.toNearest(listed(), direction));
    }

    /** Goes on to the next solution, asking for all of them if need be. */
    public void nextSolution() {
        load(problem.get().withAll(true), Move.toNearest(Milestone.SOLUTION, 1));
    }

    public void play() {
        start(jumping.get() ? Move.STAY : pendingMove(), true, false);
    }

    /** Stops playing, or gives up a jump, at the step on show. */
    public void pause() {
        halt();
        timeline = frame.get().timeline();
        problem.set(timeline.problem());
        if (frame.get().log().listed() != listed()) {
            start(Move.STAY, false, false);
        }
    }

    public void togglePlay() {
        if (playing.get() || jumping.get()) {
            pause();
        } else {
            play();
        }
    }

    /** Tells whether the frame on show is the one that was last asked for. */
    public boolean isSettled() {
        return task == null;
    }

    /** Returns how far a long jump has got, from 0 to 1, or −1 if its length is not known. */
    public double jumpProgress() {
        return destination == Long.MAX_VALUE ? -1 : (double) extent.get().steps() / destination;
    }

    public Problem problem() {
        return problem.get();
    }

    public Frame frame() {
        return frame.get();
    }

    public ReadOnlyObjectProperty<Problem> problemProperty() {
        return problem.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Frame> frameProperty() {
        return frame.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Timeline.Extent> extentProperty() {
        return extent.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty playingProperty() {
        return playing.getReadOnlyProperty();
    }

    /** True while a move takes long enough for the user to notice. */
    public ReadOnlyBooleanProperty jumpingProperty() {
        return jumping.getReadOnlyProperty();
    }

    /** What the last command had to say beyond the step itself; empty if nothing. */
    public ReadOnlyStringProperty noticeProperty() {
        return notice.getReadOnlyProperty();
    }

    public ObjectProperty<Stops> stopsProperty() {
        return stops;
    }

    public BooleanProperty hidesRefusalsProperty() {
        return hidesRefusals;
    }

    /** In steps a minute; 0 is as fast as the machine goes. */
    public IntegerProperty speedProperty() {
        return speed;
    }

    @Override
    public void close() {
        halt();
        scout.cancel();
        poll.stop();
        runner.shutdownNow();
    }

    private Milestone listed() {
        return hidesRefusals.get() ? Milestone.DECISION : Milestone.STEP;
    }

    private Move pendingMove() {
        return pending == null ? Move.STAY : pending;
    }

    private void changePace() {
        if (playing.get()) {
            start(pendingMove(), true, true);
        }
    }

    private void start(Move move, boolean play, boolean waitsFirst) {
        if (task != null) {
            task.cancel();
        }
        SearchTask started = new SearchTask(
                timeline,
                frame.get().step().number(),
                move,
                listed(),
                play ? new Pace(speed.get(), stops.get(), waitsFirst) : null);
        started.valueProperty().subscribe((before, shown) -> {
            if (started.equals(task)) {
                pending = null;
                jumping.set(false);
                show(shown);
            }
        });
        started.setOnSucceeded(event -> finish(started));
        started.setOnFailed(event -> {
            finish(started);
            throw new IllegalStateException(started.getException());
        });
        task = started;
        pending = move;
        pendingSince = System.nanoTime();
        destination = Long.MAX_VALUE;
        notice.set("");
        jumping.set(false);
        playing.set(play);
        poll.play();
        runner.execute(started);
    }

    private void finish(SearchTask finished) {
        if (finished.equals(task)) {
            halt();
            notice.set(finished.getMessage());
        }
    }

    private void halt() {
        if (task != null) {
            task.cancel();
        }
        task = null;
        pending = null;
        playing.set(false);
        jumping.set(false);
    }

    private void show(Frame shown) {
        extent.set(shown.timeline().extent());
        frame.set(shown);
    }

    private void poll() {
        extent.set(timeline.extent());
        jumping.set(pending != null && System.nanoTime() - pendingSince > TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
        if (task != null || scout.runningProperty().get()) {
            poll.playFromStart();
        }
    }
}
