package it.ottoregine.run;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.explain.Listing;
import it.ottoregine.explain.Narrator;
import it.ottoregine.explain.StepDiagram;
import it.ottoregine.search.Action;
import it.ottoregine.search.Milestone;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Search;
import it.ottoregine.search.Step;
import it.ottoregine.search.Stops;
import it.ottoregine.search.Timeline;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Our search as a run. It stores no step: each is reached by replay.
 *
 * @param listed the kind of step that the log lists, and that stepping and play count
 * @param stops where play pauses
 * @param language the listing that its moments point into
 */
public record SearchRun(Timeline timeline, Milestone listed, Stops stops, Listing.Language language)
        implements Run<SearchMoment> {
    private static final int STEPS_PER_LOOK_AT_THE_CLOCK = 1 << 14;

    /** Returns a search with every step listed and no pause. */
    public static SearchRun of(Problem problem) {
        return new SearchRun(new Timeline(problem), Milestone.STEP, Stops.NONE, Listing.Language.PSEUDOCODE);
    }

    @Override
    public long steps() {
        return timeline.extent().steps();
    }

    @Override
    public boolean isComplete() {
        return timeline.extent().complete();
    }

    @Override
    public SearchMoment at(long number) {
        Step step = timeline.at(number).describe();
        return new SearchMoment(this, step, Narrator.tell(step), StepDiagram.of(step));
    }

    /** The lines between two steps include the refusals. */
    @Override
    public Optional<List<Moment>> linesAfter(SearchMoment moment) {
        return listed == Milestone.STEP && Walk.isPossible(moment) ? Optional.of(Walk.after(moment)) : Optional.empty();
    }

    @Override
    public LogPage log(long last) {
        return new LogPage(
                last,
                listed.page(timeline, last, LogPage.LINES).stream()
                        .map(SearchRun::line)
                        .toList());
    }

    /** The moment is shown even if it is of a hidden kind. */
    @Override
    public LogPage logUpTo(SearchMoment moment) {
        Step step = moment.step();
        LogPage page = log(listed.count(step.counters()));
        return listed == Milestone.DECISION && step.action() == Action.REFUSE
                ? new LogPage(
                        page.last() + 1,
                        Stream.concat(page.lines().stream(), Stream.of(line(step)))
                                .toList())
                : page;
    }

    @Override
    public long beside(SearchMoment moment, int direction) {
        return Jumps.toNearest(listed, direction).from(this, moment).step();
    }

    /** A stop holds even on a hidden step. */
    @Override
    public Landing playOn(SearchMoment from, long lines, Duration time) {
        long deadline = System.nanoTime() + time.toNanos();
        Search search = timeline.at(from.number());
        long before = listed.count(search.counters());
        long left = lines;
        boolean stopped;
        do {
            stopped = timeline.run(search, search.step() + Math.min(left, STEPS_PER_LOOK_AT_THE_CLOCK), stops);
            left = lines - (listed.count(search.counters()) - before);
        } while (!stopped && !search.isOver() && left > 0 && System.nanoTime() - deadline < 0);
        timeline.mark(search);
        return new Landing(search.step(), stopped ? whyStopped(search.describe()) : "", stopped);
    }

    /** A solution or a dead end speaks for itself; a stop on a square does not. */
    private String whyStopped(Step step) {
        boolean attempt = step.action() == Action.PLACE || step.action() == Action.REFUSE;
        return attempt && !(step.isDeadEnd() && stops.deadEnds()) ? text("watch.stopped", step.square()) : "";
    }

    private static LogPage.Line line(Step step) {
        return new LogPage.Line(step.number(), Tone.of(step.action()), Narrator.line(step));
    }
}
