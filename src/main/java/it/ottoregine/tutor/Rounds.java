package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.TreeLayout;
import it.ottoregine.run.Place;
import java.util.List;
import java.util.Optional;

/** Questions one after another. Between two of them the answer stays on show, until the learner asks to go on. */
abstract class Rounds implements Activity {
    private Quiz quiz;
    private Optional<Quiz> waiting = Optional.empty();

    Rounds(Quiz first) {
        quiz = first;
    }

    /** Reacts to what a question has said of an answer; it may {@linkplain #queue queue} another. */
    abstract Feedback answered(Quiz asked, Feedback said);

    final void queue(Quiz next) {
        waiting = Optional.of(next);
    }

    final Quiz quiz() {
        return quiz;
    }

    @Override
    public Input input() {
        return waiting.isPresent() ? Input.ONWARD : quiz.input();
    }

    @Override
    public boolean canStep(int direction) {
        return direction > 0 && waiting.isPresent();
    }

    @Override
    public Feedback step(int direction) {
        quiz = waiting.orElseThrow();
        waiting = Optional.empty();
        return Feedback.plain(text("lesson.new-question"));
    }

    @Override
    public Feedback click(Square square) {
        return quiz.input() == Input.SQUARE ? answered(quiz, quiz.click(square)) : Feedback.NONE;
    }

    @Override
    public Feedback answer(String words) {
        return quiz.isDone() ? Feedback.NONE : answered(quiz, quiz.answer(words));
    }

    @Override
    public String prompt() {
        return quiz.prompt();
    }

    @Override
    public Diagram diagram() {
        return quiz.diagram();
    }

    @Override
    public Optional<Arrangement> array() {
        return quiz.array();
    }

    @Override
    public Optional<TreeLayout> tree() {
        return quiz.tree();
    }

    @Override
    public boolean hasBoard() {
        return quiz.hasBoard();
    }

    @Override
    public Optional<Place> place() {
        return quiz.place();
    }

    @Override
    public List<String> choices() {
        return quiz.choices();
    }
}
