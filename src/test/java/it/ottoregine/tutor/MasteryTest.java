package it.ottoregine.tutor;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.store.Progress;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MasteryTest {
    @Test
    void aRightAnswerAtTheFirstTryIsTheLearnersOwn() {
        Activity count = page(Chapter.BOARDS, 1, Progress.NONE);
        count.answer("4*4 x 4×4");
        assertThat(List.of(count.isDone(), count.wasHelped())).containsExactly(true, false);
    }

    @Test
    void guessingOrRevealingIsMetWithAFreshQuestion() {
        Activity guessed = page(Chapter.RECURSION, 2, Progress.NONE);
        Stream.of("3", "4", "5", "6").forEach(guessed::answer);
        Activity revealed = page(Chapter.RECURSION, 2, Progress.NONE);
        revealed.hint();
        assertThat(revealed.hint().words()).endsWith("6");
        revealed.answer("6");
        for (Activity activity : List.of(guessed, revealed)) {
            assertThat(activity.input()).isEqualTo(Activity.Input.ONWARD);
            activity.step(1);
            activity.answer(Integer.toString(
                    activity.diagram().squares(Diagram.Kind.QUEEN).size() + 1));
            assertThat(List.of(activity.isAside(), activity.isDone(), activity.wasHelped()))
                    .containsOnly(true);
        }
    }

    @Test
    void anAnswerRememberedFromAHelpedTryProvesNothing() {
        Activity again = page(Chapter.BOARDS, 1, Progress.NONE.with("boards.count", Progress.Result.HELPED));
        again.answer("256");
        assertThat(again.isDone()).isFalse();
    }

    /** The answers are worked out from the board and the prompt alone. */
    @Property(seed = "3", tries = 40)
    void theExamDrawsPositionsThatTheRulesAnswer(@ForAll long seed) {
        Exam exam = new Exam(new Random(seed));
        for (int question = 0; question < Exam.LENGTH; question++) {
            Feedback said = answer(exam, question);
            assertThat(said.tone()).as("%s: %s", exam.prompt(), said).isEqualTo(Feedback.Mood.RIGHT);
            if (!exam.isDone()) {
                exam.step(1);
            }
        }
        assertThat(exam.score()).isEqualTo(8);
    }

    @Test
    void aWrongAnswerInTheExamCountsAndCannotBeTriedAgain() {
        Exam exam = new Exam(new Random(1));
        assertThat(exam.click(new Square(0, 0)).words()).contains("Una risposta giusta");
        Square.all(8).forEach(exam::click);
        assertThat(exam.score()).isZero();
        assertThat(exam.mistakes()).containsOnlyKeys("prova.diagonal");
    }

    @Property(seed = "4", tries = 20)
    void everyDrillTakesTheAnswerThatItGivesAway(@ForAll long seed) {
        for (Drill drill : Drill.values()) {
            Quiz quiz = drill.draw(new Random(seed));
            quiz.hint();
            String answer = quiz.hint().words().split(": ")[1];
            Feedback said =
                    quiz.input() == Activity.Input.SQUARE ? quiz.click(Square.parse(answer)) : quiz.answer(answer);
            assertThat(said.tone()).isEqualTo(Feedback.Mood.RIGHT);
            assertThat(quiz.prompt()).doesNotContain(" 0 con", " 1 soluzioni");
        }
    }

    private static Feedback answer(Exam exam, int question) {
        int n = exam.diagram().n();
        List<Square> queens = exam.diagram().squares(Diagram.Kind.QUEEN);
        List<Integer> numbers = Pattern.compile("(?<![A-Z])\\d+")
                .matcher(exam.prompt())
                .results()
                .map(found -> Integer.valueOf(found.group()))
                .toList();
        Predicate<Square> safe = square -> queens.stream()
                .noneMatch(queen -> queen.column() == square.column()
                        || Math.abs(queen.column() - square.column()) == square.row() - queen.row());
        return switch (question) {
            case 0 ->
                exam.click(inRow(
                        n,
                        numbers.get(2) - 1,
                        safe.negate()
                                .and(square -> square.column() != queens.get(0).column())));
            case 1 -> exam.click(new Square(numbers.get(2 + n), numbers.get(2 + numbers.get(2 + n))));
            case 2 ->
                exam.answer(IntStream.range(0, n)
                        .mapToObj(row -> row < queens.size() ? queens.get(row).column() : -1)
                        .toList()
                        .toString());
            case 3 -> exam.click(inRow(n, queens.size(), safe));
            case 4 -> exam.answer(n + "^" + (n - queens.size() - 1));
            case 5 -> exam.answer(Integer.toString(queens.size() - 1));
            case 6 -> exam.answer(Integer.toString(queens.size() + 1));
            default -> exam.answer(Integer.toString(n));
        };
    }

    private static Square inRow(int n, int row, Predicate<Square> test) {
        return IntStream.range(0, n)
                .mapToObj(column -> new Square(row, column))
                .filter(test)
                .findFirst()
                .orElseThrow();
    }

    private static Activity page(Chapter chapter, int index, Progress progress) {
        return chapter.pages(progress, new Random(1)).get(index).activity();
    }
}
