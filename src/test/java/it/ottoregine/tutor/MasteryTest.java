package it.ottoregine.tutor;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.store.Progress;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        assertThat(exam.prompt()).contains("Domanda 8 di 8", "8 risposte giuste su 8");
    }

    @Test
    void aWrongAnswerInTheExamIsExplainedAndCannotBeTriedAgain() {
        Exam exam = new Exam(new Random(1));
        for (int question = 0; question < Exam.LENGTH; question++) {
            Feedback said = exam.input() == Activity.Input.SQUARE
                    ? exam.click(new Square(0, 0))
                    : exam.answer(question == 0 ? "0 ".repeat(exam.diagram().n()) : "99999");
            assertThat(said.words().lines()).hasSize(2);
            assertThat(List.of(exam.answer("1"), exam.click(new Square(1, 1)))).containsOnly(Feedback.NONE);
            if (!exam.isDone()) {
                exam.step(1);
            }
        }
        assertThat(exam.score()).isZero();
        assertThat(exam.mistakes()).hasSize(Exam.LENGTH).containsKey("prova.gap");
    }

    /** The answers were worked out by hand. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "PROGRAM#2#2;Via!;Riprende la chiamata con n = 1",
                "PROGRAM#3#3;6",
                "RECURSION#0#Falso;Vero",
                "RECURSION#1#Prova le colonne, partendo dalla 0;2;Toglie la sua regina e continua il ciclo",
                "RECURSION#4#Stampa la soluzione;Restituisce subito vero",
                "SCHEME#1#2;Restituisce falso;Rimetto giù la moneta;paga(1, 7);Restituisce vero"
            })
    void aProgramThatIsFollowedStopsUntilTheLearnerHasSaidWhatComesNext(Chapter chapter, int index, String answers) {
        Activity followed = page(chapter, index, Progress.NONE);
        for (String answer : answers.split(";")) {
            while (followed.canStep(1)) {
                followed.step(1);
            }
            assertThat(followed.isDone()).isFalse();
            assertThat(followed.answer("77").tone()).isEqualTo(Feedback.Mood.WRONG);
            assertThat(followed.answer(answer).tone()).as(answer).isEqualTo(Feedback.Mood.RIGHT);
        }
        while (followed.canStep(1)) {
            followed.step(1);
        }
        assertThat(List.of(followed.isDone(), followed.wasHelped())).containsOnly(true);
    }

    @Test
    void pagesThatTheCourseNoLongerHasAreKeptButNotHeldAgainstTheStudent() {
        Progress saved =
                Progress.NONE.with("hunt.long", Progress.Result.SKIPPED).with("hunt.short", Progress.Result.HELPED);

        assertThat(Chapter.HUNT.standing(saved)).endsWith("1 pagina con aiuto");
        assertThat(Summary.of(saved).get(1)).contains("1 saltata");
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
                exam.answer(IntStream.range(0, n)
                        .mapToObj(row -> row < queens.size() ? queens.get(row).column() : -1)
                        .toList()
                        .toString());
            case 1 -> exam.click(inRow(n, queens.size(), safe));
            case 2 -> exam.answer(n + "^" + (n - queens.size() - 1));
            case 3 -> exam.answer(Integer.toString(queens.size() - 1));
            case 4 -> exam.answer(Integer.toString(queens.size() + 1));
            default ->
                exam.answer(readCode(
                        String.join("\n", exam.place().orElseThrow().source()),
                        numbers.get(numbers.size() > 2 ? 2 : 0)));
        };
    }

    private static String readCode(String code, int argument) {
        Matcher product =
                Pattern.compile("(?s)restituisci (\\d).*restituisci (\\d) ×").matcher(code);
        if (product.find()) {
            return product.group(1) + "*" + product.group(2) + "^" + argument;
        }
        if (code.contains("stampa n")) {
            return code.endsWith("stampa n")
                    ? "1 2 3 4 5".substring(0, 2 * argument - 1)
                    : "5 4 3 2 1".substring(10 - 2 * argument);
        }
        return code.contains("sudoku")
                ? "cella[k] ← 0"
                : code.contains("paga")
                        ? "paga(i + 1, manca)"
                        : code.contains("se ???") ? "riga = N" : "restituisci vero";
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
