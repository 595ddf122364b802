package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Narrator;
import it.ottoregine.explain.StepDiagram;
import it.ottoregine.search.Step;
import it.ottoregine.search.Timeline;
import java.util.Optional;

/** The learner steps through a stretch of a small search, to its last step. */
final class Watching implements Activity {
    private final Script script;
    private final Timeline timeline;
    private final long first;
    private final long last;
    private Step step;

    Watching(Script script, Timeline timeline, long first) {
        this.script = script;
        this.timeline = timeline;
        this.first = first;
        last = timeline.end().step();
        step = timeline.at(first).describe();
    }

    @Override
    public Input input() {
        return step.number() == last ? Input.NONE : Input.STEPS;
    }

    @Override
    public String prompt() {
        return script.say("task");
    }

    @Override
    public Diagram diagram() {
        return StepDiagram.of(step);
    }

    @Override
    public Optional<Arrangement> array() {
        return Optional.of(step.queens());
    }

    @Override
    public Optional<Step> watched() {
        return Optional.of(step);
    }

    @Override
    public Feedback hint() {
        return Feedback.hint(script.say("hint"));
    }

    @Override
    public Feedback step(int direction) {
        step = timeline.at(Math.max(first, step.number() + direction)).describe();
        return isDone()
                ? Feedback.right(script.say("done"))
                : Feedback.plain(
                        text("lesson.step", step.number(), Narrator.tell(step).sentence()));
    }
}
