package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.TreeLayout;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Still;
import it.ottoregine.run.Tone;
import java.util.List;
import java.util.Optional;

/** The learner steps through a short stretch of a run, to its end, and on the way may have to say what comes next. */
final class Watching implements Activity {
    private final Script script;
    private final List<Sight> sights;
    private boolean hasBoard = true;
    private int index;
    private boolean seenTheEnd;

    /** One moment, what is said of it, its tree if the page shows one, and what must be answered before going on. */
    record Sight(Moment moment, String words, Optional<TreeLayout> tree, Optional<Quiz> question) {
        Sight asking(Quiz asked) {
            return new Sight(moment, words, tree, Optional.of(asked.asPrediction()));
        }

        /** Returns a step of a run, told by its number and without its code. */
        static Sight step(Moment moment, Optional<TreeLayout> tree) {
            Moment plain = new Still(
                    moment.number(),
                    moment.isLast(),
                    moment.tone(),
                    moment.caption(),
                    moment.diagram(),
                    moment.queens(),
                    moment.square(),
                    Optional.empty());
            return new Sight(
                    plain, text("lesson.step", moment.number(), moment.caption().sentence()), tree, Optional.empty());
        }
    }

    Watching(Script script, List<Sight> sights) {
        this.script = script;
        this.sights = sights;
    }

    Watching withoutBoard() {
        hasBoard = false;
        return this;
    }

    @Override
    public boolean hasBoard() {
        return hasBoard;
    }

    @Override
    public Input input() {
        return question().map(Quiz::input).orElse(Input.STEPS);
    }

    @Override
    public List<String> choices() {
        return question().map(Quiz::choices).orElse(List.of());
    }

    /** A right answer moves on to the moment that bears it out. */
    @Override
    public Feedback answer(String words) {
        Feedback said = question().map(asked -> asked.answer(words)).orElse(Feedback.NONE);
        return said.tone() == Feedback.Mood.RIGHT
                ? Feedback.right(text("lesson.foreseen") + " " + step(1).words())
                : said;
    }

    @Override
    public boolean wasHelped() {
        return sights.stream().flatMap(sight -> sight.question().stream()).anyMatch(Quiz::wasHelped);
    }

    private Optional<Quiz> question() {
        return sights.get(index).question().filter(asked -> !asked.isDone());
    }

    /** Once the last step has been seen, the learner may still go back over the others. */
    @Override
    public boolean isDone() {
        return seenTheEnd;
    }

    @Override
    public boolean canStep(int direction) {
        return direction < 0
                ? index > 0
                : index + 1 < sights.size() && question().isEmpty();
    }

    @Override
    public String prompt() {
        return question().map(Quiz::prompt).orElseGet(() -> script.say("task"));
    }

    @Override
    public Diagram diagram() {
        return sights.get(index).moment().diagram();
    }

    @Override
    public Optional<Arrangement> array() {
        return Optional.of(sights.get(index).moment().queens()).filter(queens -> hasBoard);
    }

    @Override
    public Optional<Moment> watched() {
        return Optional.of(sights.get(index).moment());
    }

    @Override
    public Optional<TreeLayout> tree() {
        return sights.get(index).tree();
    }

    @Override
    public Feedback hint() {
        return question().map(Quiz::hint).orElseGet(() -> Feedback.hint(script.say("hint")));
    }

    /** Going on past a question, as a teacher's remote does, gives its answer away. */
    @Override
    public Feedback step(int direction) {
        question().filter(asked -> direction > 0).ifPresent(asked -> {
            asked.hint();
            asked.giveAway();
        });
        index += direction;
        boolean last = index == sights.size() - 1;
        seenTheEnd |= last;
        String words = sights.get(index).words();
        if (!last) {
            return Feedback.plain(words);
        }
        // What the page says at the end takes the place of a solution's own caption.
        return Feedback.right(
                sights.get(index).moment().tone() == Tone.SOLUTION
                        ? script.say("done")
                        : words + "\n" + script.say("done"));
    }
}
