package it.ottoregine.ui.model;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.search.Action;
import it.ottoregine.search.Milestone;
import it.ottoregine.search.Search;
import it.ottoregine.search.Step;
import it.ottoregine.search.Stops;
import it.ottoregine.search.Timeline;
import java.util.concurrent.TimeUnit;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** Runs the search in the background: makes one move, then plays on if it has a pace. Its values are whole frames. */
final class SearchTask extends Task<Frame> {
    private static final int STEPS_PER_LOOK_AT_THE_CLOCK = 1 << 14;
    /** With only two cores, a search at top speed must stand aside while each frame is drawn. */
    private static final int MILLIS_LEFT_FOR_DRAWING = Runtime.getRuntime().availableProcessors() > 2 ? 0 : 20;

    private final Timeline timeline;
    private final long start;
    private final Move move;
    private final Milestone listed;
    private final @Nullable Pace pace;

    SearchTask(Timeline timeline, long start, Move move, Milestone listed, @Nullable Pace pace) {
        this.timeline = timeline;
        this.start = start;
        this.move = move;
        this.listed = listed;
        this.pace = pace;
    }

    @Override
    protected Frame call() throws InterruptedException {
        Move.Landing landing = move.from(timeline, timeline.at(start));
        updateMessage(landing.notice());
        if (pace != null) {
            play(landing.search(), pace);
        }
        return Frame.of(timeline, landing.search(), listed);
    }

    private void play(Search search, Pace pace) throws InterruptedException {
        long tick = TimeUnit.MILLISECONDS.toNanos(pace.tickMillis());
        long due = System.nanoTime() + (pace.waitsFirst() ? tick : 0);
        boolean stopped = false;
        while (!stopped && !search.isOver()) {
            updateValue(Frame.of(timeline, search, listed));
            if (pace.stepsPerMinute() == 0) {
                long deadline = System.nanoTime() + tick;
                Thread.sleep(MILLIS_LEFT_FOR_DRAWING);
                stopped = runUntil(deadline, search, pace.stops());
            } else {
                TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
                due = System.nanoTime() + tick;
                stopped = run(pace.stepsPerTick(), search, pace.stops());
            }
        }
        // A solution or a dead end speaks for itself; a stop on a square does not.
        Step step = search.describe();
        if (stopped
                && (step.action() == Action.PLACE || step.action() == Action.REFUSE)
                && !(step.isDeadEnd() && pace.stops().deadEnds())) {
            updateMessage(text("watch.stopped", step.square()));
        }
    }

    private boolean runUntil(long deadline, Search search, Stops stops) {
        boolean stopped = false;
        while (!stopped && !search.isOver() && System.nanoTime() - deadline < 0) {
            stopped = run(STEPS_PER_LOOK_AT_THE_CLOCK, search, stops);
        }
        return stopped;
    }

    /** Runs until so many more steps of the listed kind have passed. A stop holds even on a hidden step. */
    private boolean run(long steps, Search search, Stops stops) {
        long target = listed.count(search.counters()) + steps;
        boolean stopped = false;
        while (!stopped && !search.isOver() && listed.count(search.counters()) < target) {
            stopped = timeline.run(search, search.step() + target - listed.count(search.counters()), stops);
        }
        return stopped;
    }
}
