package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The final test: one question of each of several kinds, on new positions, with one answer each and no hints. */
public final class Exam extends Rounds {
    private static final List<Drill> DRILLS = List.of(
            Drill.ARRAY, Drill.NEXT, Drill.BLOCK, Drill.UNDO, Drill.CALLS, Drill.PRINTS, Drill.RETURNS, Drill.GAP);

    /** How many questions there are. Saved scores are out of this many, so it must not change. */
    public static final int LENGTH = DRILLS.size();

    private final Random random;
    private final Map<String, Integer> missed = new HashMap<>();
    private int answered;

    Exam(Random random) {
        super(DRILLS.get(0).draw(random));
        this.random = random;
    }

    public int score() {
        return answered - missed.size();
    }

    @Override
    Feedback answered(Quiz asked, Feedback said) {
        if (said.tone() == Feedback.Mood.HINT) {
            return said;
        }
        String words =
                asked.isDone() ? said.words() : text("lesson.not-so") + " " + asked.giveAway() + ".\n" + asked.why();
        if (said.tone() == Feedback.Mood.WRONG) {
            missed.put(Mistakes.id(DRILLS.get(answered)), 1);
        }
        if (++answered < LENGTH) {
            queue(DRILLS.get(answered).draw(random));
        }
        return new Feedback(said.tone(), words);
    }

    @Override
    public String prompt() {
        String question =
                text("lesson.exam.question", quiz().isDone() ? answered : answered + 1, LENGTH, quiz().prompt());
        return isDone() ? question + "\n" + text("lesson.exam.score", score(), LENGTH) : question;
    }

    @Override
    public Feedback hint() {
        return Feedback.NONE;
    }

    @Override
    public boolean hasHints() {
        return false;
    }

    @Override
    public Map<String, Integer> mistakes() {
        return Map.copyOf(missed);
    }
}
