package it.ottoregine.ui.model;

import it.ottoregine.search.Action;
import it.ottoregine.search.Milestone;
import it.ottoregine.search.Step;
import it.ottoregine.search.Timeline;
import java.util.List;
import java.util.stream.Stream;

/**
 * A screenful of the log, which may have billions of lines.
 *
 * @param listed the kind of step that the log lists
 * @param last the position in the whole log of this page's last line, from 1
 */
public record LogPage(Milestone listed, long last, List<Step> steps) {
    private static final int LINES = 48;

    /** Returns the page that ends with the line at a position. */
    public static LogPage endingAt(Timeline timeline, Milestone listed, long last) {
        return new LogPage(listed, last, listed.page(timeline, last, LINES));
    }

    /** Returns the page that ends with a step, which is shown even if it is of a hidden kind. */
    static LogPage upTo(Timeline timeline, Step step, Milestone listed) {
        LogPage page = endingAt(timeline, listed, listed.count(step.counters()));
        boolean hidden = listed == Milestone.DECISION && step.action() == Action.REFUSE;
        return hidden
                ? new LogPage(
                        listed,
                        page.last + 1,
                        Stream.concat(page.steps.stream(), Stream.of(step)).toList())
                : page;
    }
}
