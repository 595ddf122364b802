package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;
import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Fixtures;
import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Timeline;
import it.ottoregine.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExerciseTest {
    /** At step 15 row 6 is a dead end; at 24 D5 is gone and H5 is next; at 4, E3 is next. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4|C3|ATTACKED|A1 (stessa diagonale) e C2 (stessa colonna)",
                "4|F3|SKIPPED|prima di questa",
                "24|D5|EXPLORED|già stata esplorata",
                "4|B4|WRONG_ROW|riga 4",
                "4|A1|WRONG_ROW|non è l’ultima",
                "4|C2|EARLY_BACK|È presto",
                "4|back|EARLY_BACK|È presto",
                "15|H6|PUSHED_ON|E3 (stessa diagonale)",
                "15|F7|PUSHED_ON|non si può andare avanti"
            })
    void eachMistakeIsNamed(long step, String move, Mistake kind, String words) {
        Exercise exercise = from(Problem.classic(8), step);
        Optional<Arrangement> before = exercise.array();
        Feedback feedback = move.equals("back") ? exercise.goBack() : exercise.click(Square.parse(move));
        assertThat(feedback.tone()).isEqualTo(Feedback.Mood.WRONG);
        assertThat(feedback.words()).contains(words);
        assertThat(exercise.mistakes()).isEqualTo(Map.of(Mistakes.id(kind), 1));
        assertThat(exercise.array()).isEqualTo(before);
        assertThat(exercise.summary()).contains("Errori: 1", text("play.kind." + Texts.slug(kind)) + ": 1 volta");
    }

    @Test
    void aBarredSquareIsAMistakeOfItsOwn() {
        Exercise exercise = from(Problem.classic(4).with(new Puzzle(4, List.of(), Square.parseAll("A1"))), 0);
        exercise.click(Square.parse("A1"));
        assertThat(exercise.mistakes()).isEqualTo(Map.of("esercizio.barred", 1));
    }

    @Test
    void questionsHideTheirAnswerAndCountTheirMistakes() {
        Exercise exercise = from(Problem.classic(8), 0);
        Square.parseAll("A1 C2 E3").forEach(exercise::click);
        assertThat(exercise.array()).isEmpty();
        assertThat(exercise.answer("boh").tone()).isEqualTo(Feedback.Mood.HINT);
        assertThat(exercise.answer("1 3 5 -1 -1 -1 -1 -1").tone()).isEqualTo(Feedback.Mood.WRONG);
        assertThat(exercise.answer("[0, 2, 4, −1, -1, -1, -1, -1]").tone()).isEqualTo(Feedback.Mood.RIGHT);
        Square.parseAll("B4 D5").forEach(exercise::click);
        exercise.goBack();
        exercise.click(Square.parse("H5"));
        assertThat(exercise.prompt()).contains("ha scartato G5");
        assertThat(exercise.answer("64").words()).doesNotContain("512");
        assertThat(exercise.answer("8^3").tone()).isEqualTo(Feedback.Mood.RIGHT);
        assertThat(exercise.mistakes()).isEqualTo(Map.of("esercizio.array", 1, "esercizio.block", 1));
    }

    @Test
    void hintsComeInStagesBeforeTheAnswer() {
        Exercise exercise = from(Problem.classic(8), 7);
        assertThat(exercise.diagram()).isEqualTo(Diagram.of(Arrangement.of(0, 2, -1, -1, -1, -1, -1, -1)));
        assertThat(exercise.hint().words()).contains("riga 3").doesNotContain("E3");
        assertThat(exercise.hint().words()).doesNotContain("E3");
        assertThat(exercise.diagram().squares(Diagram.Kind.REFUSED)).hasToString("[A3, B3, C3, D3]");
        assertThat(exercise.hint().words()).contains("E3");
    }

    @Property(seed = "13", tries = 40)
    void aFreshExerciseHasTenDecisionsAndADeadEnd(@ForAll long seed) {
        Random random = new Random(seed);
        Exercise exercise = Exercise.fresh(Fixtures.puzzle(random, 8), random);
        List<String> said = new ArrayList<>();
        while (!exercise.isDone()) {
            exercise.hint();
            String second = exercise.hint().words();
            if (exercise.input() == Activity.Input.WORDS) {
                assertThat(exercise.answer(second.replaceAll(".*(è |= )(.*)\\.", "$2"))
                                .tone())
                        .isEqualTo(Feedback.Mood.RIGHT);
            } else {
                exercise.hint();
                List<Square> pointed = exercise.diagram().squares(Diagram.Kind.HINT);
                said.add((pointed.isEmpty() ? exercise.goBack() : exercise.click(pointed.get(0))).words());
            }
        }
        assertThat(said).hasSize(10);
        assertThat(said).anyMatch(words -> words.contains("vicolo cieco"));
        assertThat(exercise.mistakes()).isEmpty();
    }

    private static Exercise from(Problem problem, long step) {
        return new Exercise(new Timeline(problem).at(step), 20);
    }
}
