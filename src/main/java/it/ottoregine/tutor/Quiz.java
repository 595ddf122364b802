package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.TreeLayout;
import it.ottoregine.run.Place;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Typed;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One question about a board or some code, answered by a click, by typing or by a choice. */
final class Quiz implements Activity {
    private final Script script;
    private final Input kind;
    private final Predicate<String> isRight;
    private final Diagram asked;
    private final Diagram solved;
    private final Optional<Arrangement> array;
    private final String solution;
    private Optional<TreeLayout> tree = Optional.empty();
    private Optional<Place> place = Optional.empty();
    private int hints;
    private int misses;
    private boolean prediction;
    private boolean done;

    private Quiz(
            Script script,
            Input kind,
            Predicate<String> isRight,
            String solution,
            Diagram asked,
            Diagram solved,
            Optional<Arrangement> array) {
        this.script = script;
        this.kind = kind;
        this.isRight = isRight;
        this.solution = solution;
        this.asked = asked;
        this.solved = solved;
        this.array = array;
    }

    /** Any of the right squares will do. */
    static Quiz square(Script script, List<Square> right, Diagram asked, Diagram solved, Optional<Arrangement> array) {
        return new Quiz(
                script,
                Input.SQUARE,
                name -> right.contains(Square.parse(name)),
                right.get(0).toString(),
                asked,
                solved,
                array);
    }

    static Quiz number(Script script, BigInteger right, Diagram board) {
        return new Quiz(
                script,
                Input.WORDS,
                typed -> Typed.formula(typed.strip().replaceFirst("^\\[(.*)]$", "$1"))
                        .equals(right),
                Italian.number(right),
                board,
                board,
                Optional.empty());
    }

    static Quiz array(Script script, Arrangement queens) {
        return new Quiz(
                script,
                Input.WORDS,
                Question.aboutArray(queens).isRight(),
                queens.arrayText(),
                Diagram.of(queens),
                Diagram.of(queens),
                Optional.empty());
    }

    /** The script lists the choices between semicolons, the right one first. */
    static Quiz choice(Script script, Diagram board, Optional<Arrangement> array) {
        String right = script.say("choices").split(";", -1)[0];
        return new Quiz(script, Input.CHOICE, right::equals, right, board, board, array);
    }

    /** Makes it a question whose answer the run itself bears out, so that it has nothing to add. */
    Quiz asPrediction() {
        prediction = true;
        return this;
    }

    Quiz beside(TreeLayout shown) {
        tree = Optional.of(shown);
        return this;
    }

    /** Makes it a question about the script's {@code code}, with no board. */
    Quiz aboutCode() {
        place = Optional.of(new Place(script.say("code").lines().toList(), -1, "", Optional.empty()));
        return this;
    }

    /** Says why the answer is what it is. */
    String why() {
        return script.say("why");
    }

    @Override
    public boolean hasBoard() {
        return place.isEmpty();
    }

    @Override
    public Optional<Place> place() {
        return place;
    }

    /** Tells whether the answer has been given away, or could have been found by trying one after another. */
    boolean wasGuessed() {
        return hints > 1 || misses > (kind == Input.CHOICE ? 0 : 1);
    }

    /** Ends the question, and says its answer. */
    String giveAway() {
        done = true;
        return answer();
    }

    private String answer() {
        return text(kind == Input.SQUARE ? "lesson.an-answer" : "lesson.answer", solution);
    }

    @Override
    public String completed(String code) {
        return done ? code.replace("???", solution) : code;
    }

    @Override
    public boolean wasHelped() {
        return hints + misses > 0;
    }

    @Override
    public Optional<TreeLayout> tree() {
        return tree;
    }

    @Override
    public Input input() {
        return done ? Input.NONE : kind;
    }

    @Override
    public String prompt() {
        return script.say("task");
    }

    @Override
    public Diagram diagram() {
        return done ? solved : asked;
    }

    @Override
    public Optional<Arrangement> array() {
        return array;
    }

    @Override
    public List<String> choices() {
        return kind == Input.CHOICE
                ? Arrays.stream(script.say("choices").split(";")).sorted().toList()
                : List.of();
    }

    @Override
    public Feedback hint() {
        return Feedback.hint(hints++ == 0 ? script.say("hint") : answer());
    }

    @Override
    public Feedback click(Square square) {
        return input() == Input.SQUARE ? judge(square.toString(), text("lesson.not-square", square)) : Feedback.NONE;
    }

    @Override
    public Feedback answer(String words) {
        return done || kind == Input.SQUARE ? Feedback.NONE : judge(words, text("lesson.not-so"));
    }

    private Feedback judge(String answer, String refusal) {
        try {
            done = isRight.test(answer);
        } catch (BadInputException unreadable) {
            return Feedback.hint(unreadable.getMessage());
        }
        misses += done ? 0 : 1;
        return done
                ? Feedback.right(prediction ? "" : script.say("done"))
                : Feedback.wrong(refusal + " " + script.say("hint"));
    }
}
