package it.ottoregine.ui.model;

import it.ottoregine.run.Moment;
import it.ottoregine.run.Move;
import it.ottoregine.run.Run;
import it.ottoregine.store.Settings;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import javafx.animation.PauseTransition;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The observable state of one run, and the commands that change it. For the FX thread only.
 *
 * <p>Every command replaces the running {@link PlayTask}. The tasks share one thread, so two never run at once, and the
 * frames of a replaced task are ignored.
 */
public class Player<M extends Moment> implements AutoCloseable {
    private static final int POLL_MILLIS = 200;

    private final ReadOnlyObjectWrapper<Frame<M>> frame = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyLongWrapper steps = new ReadOnlyLongWrapper();
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper jumping = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper notice = new ReadOnlyStringWrapper("");
    private final IntegerProperty speed = new SimpleIntegerProperty(Settings.DEFAULT.speed());
    private final ExecutorService runner = Executors.newSingleThreadExecutor(Query.daemons("player"));
    private final PauseTransition poll = new PauseTransition(javafx.util.Duration.millis(POLL_MILLIS));
    private Run<M> run;
    private @Nullable PlayTask<M> task;
    /** The move that has been asked for and is not on show yet. */
    private @Nullable Move<M> pending;

    private LongSupplier sceneEnd = () -> Long.MAX_VALUE;
    private long pendingSince;
    private long destination = Long.MAX_VALUE;

    public Player(Run<M> first) {
        run = first;
        show(Frame.of(first, 0));
        poll.setOnFinished(event -> poll());
        speed.subscribe((before, now) -> {
            if (playing.get()) {
                start(pendingMove(), true, true);
            }
        });
    }

    /** Shows the start of another run at once. */
    public final void load(Run<M> next) {
        halt();
        run = next;
        notice.set("");
        show(Frame.of(next, 0));
    }

    /** Changes to a run with the same steps. The frame on show stays until its twin is ready, and play goes on. */
    protected final void swap(Run<M> twin) {
        run = twin;
        start(pendingMove(), playing.get(), true);
    }

    /** Goes back to a run that a swap was to replace, or finishes a swap that was cut short. */
    protected final void resume(Run<M> wanted) {
        run = wanted;
        if (!wanted.equals(frame().run())) {
            swap(wanted);
        }
    }

    /** Pauses and makes a move. It follows one that is still on its way, unless that has become a long jump. */
    public final void move(Move<M> move) {
        start(jumping.get() ? move : pendingMove().then(move), false, false);
    }

    /** Pauses and goes to a step; one past the end means the end. */
    public final void goTo(long step) {
        if (isSettled() && step == moment().number()) {
            notice.set("");
            return;
        }
        start(Move.to(step), false, false);
        destination = step;
    }

    /** Goes to the next (1) or the previous (−1) step that the log lists. */
    public final void step(int direction) {
        move(Move.by(direction));
    }

    /** Sets the step at which play pauses, if it comes from before. */
    final void setSceneEnd(LongSupplier step) {
        sceneEnd = step;
    }

    public final void play() {
        start(jumping.get() ? Move.stay() : pendingMove(), true, false);
    }

    /** Stops playing, or gives up a jump, at the step on show. */
    public void pause() {
        halt();
    }

    /** Tells whether the frame on show is the one that was last asked for. */
    public final boolean isSettled() {
        return task == null;
    }

    /** Returns how far a long jump has got, from 0 to 1, or −1 if its length is not known. */
    public final double jumpProgress() {
        return destination == Long.MAX_VALUE ? -1 : (double) steps.get() / destination;
    }

    public final Frame<M> frame() {
        return frame.get();
    }

    public final M moment() {
        return frame.get().moment();
    }

    public final ReadOnlyObjectProperty<Frame<M>> frameProperty() {
        return frame.getReadOnlyProperty();
    }

    /** Returns the moment on show, to be observed. */
    public final ObservableValue<M> moments() {
        return frame.map(Frame::moment);
    }

    /** How many steps the run is known to have. */
    public final ReadOnlyLongProperty stepsProperty() {
        return steps.getReadOnlyProperty();
    }

    public final ReadOnlyBooleanProperty playingProperty() {
        return playing.getReadOnlyProperty();
    }

    /** True while a move takes long enough for the user to notice. */
    public final ReadOnlyBooleanProperty jumpingProperty() {
        return jumping.getReadOnlyProperty();
    }

    /** What the last command had to say beyond the step itself; empty if nothing. */
    public final ReadOnlyStringProperty noticeProperty() {
        return notice.getReadOnlyProperty();
    }

    /** In steps a minute; 0 is as fast as the machine goes. */
    public final IntegerProperty speedProperty() {
        return speed;
    }

    @Override
    public void close() {
        halt();
        poll.stop();
        runner.shutdownNow();
    }

    /** Reads how far the run is known to go, and goes on doing so for as long as a task may take it further. */
    protected final void poll() {
        steps.set(run.steps());
        jumping.set(pending != null && System.nanoTime() - pendingSince > TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
        if (task != null) {
            poll.playFromStart();
        }
    }

    private Move<M> pendingMove() {
        return pending == null ? Move.stay() : pending;
    }

    private void start(Move<M> move, boolean play, boolean waitsFirst) {
        if (task != null) {
            task.cancel();
        }
        PlayTask<M> started =
                new PlayTask<>(run, moment().number(), move, play ? new Pace(speed.get()) : null, waitsFirst);
        started.valueProperty().subscribe((before, shown) -> {
            long stop = sceneEnd.getAsLong();
            if (started.equals(task)
                    && play
                    && moment().number() < stop
                    && shown.moment().number() >= stop) {
                start(Move.to(stop), false, false);
            } else if (started.equals(task)) {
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

    private void finish(PlayTask<M> finished) {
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

    private void show(Frame<M> shown) {
        steps.set(shown.run().steps());
        frame.set(shown);
    }
}
