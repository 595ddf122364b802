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

    private Step step;
    private boolean seenTheEnd;

    Watching(Script script, Timeline timeline, long first) {
        this.script = script;
        this.timeline = timeline;
        this.first = first;
        step = timeline.at(first).describe();
    }

    @Override
    public Input input() {
        return Input.STEPS;
    }

    /** Once the last step has been seen, the learner may still go back over the others. */
    @Override
    public boolean isDone() {
        return seenTheEnd;
    }

    @Override
    public boolean canStep(int direction) {
        return direction > 0 ? !step.isLast() : step.number() > first;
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
        step = timeline.at(step.number() + direction).describe();
        seenTheEnd |= step.isLast();
        return step.isLast()
                ? Feedback.right(script.say("done"))
                : Feedback.plain(
                        text("lesson.step", step.number(), Narrator.tell(step).sentence()));
    }
}
