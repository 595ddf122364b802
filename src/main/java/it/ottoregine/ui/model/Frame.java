package it.ottoregine.ui.model;

import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Narrator;
import it.ottoregine.explain.StepDiagram;
import it.ottoregine.search.Milestone;
import it.ottoregine.search.Search;
import it.ottoregine.search.Step;
import it.ottoregine.search.Timeline;
import java.math.BigInteger;

/** All that the views show of one step. It depends on the step alone, never on the way there. */
public record Frame(Timeline timeline, Step step, Caption caption, Diagram diagram, BigInteger excluded, LogPage log) {
    /** Builds a frame. The log lists the steps of the kind given. */
    public static Frame of(Timeline timeline, Search search, Milestone listed) {
        Step step = search.describe();
        return new Frame(
                timeline,
                step,
                Narrator.tell(step),
                StepDiagram.of(step),
                step.excluded(),
                LogPage.upTo(timeline, step, listed));
    }
}
