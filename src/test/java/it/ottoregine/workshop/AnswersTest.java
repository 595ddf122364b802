package it.ottoregine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program with a menu, and no size set: its choices are 1, 2 and 5, and 4 leaves it. */
@Timeout(120)
class AnswersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 6 4         | giusto | 6 × 6
            5 6 4         | giusto | 6 × 6
            2 7           | giusto | 7 × 7
            1 6 2 6       | giusto | 6 × 6
            1 3 4         | non-so | Indica il suo lato
            2 3 4         | non-so | Indica il suo lato
            2 1 4         | non-so | Indica il suo lato
            1 6 2 7 4     | non-so | più risultati
            2 7 1 6       | non-so | più risultati
            1 6 1 6 1 6   | non-so | più risultati
            """)
    void aRightProgramIsNeverWrongForWhatItWasAnswered(String answers, String outcome, String words)
            throws IOException {
        Trial trial = run(answers, "", "");

        assertThat(String.join(" ", trial.sentences())).contains(words);
        assertThat(trial.outcome().id()).isEqualTo(outcome);
        assertThat(Mender.applies(trial)).isFalse();
    }

    /** No solution is right for the 2 of the menu, and one for its 1. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 6 4 | return 1      | return 0
            5 6 4 | return 1      | return 2
            2 7 4 | return totale | return min(totale, 1)
            1 7 4 | abs(pos[r] - col) | pos[r] - col
            """)
    void aWrongOneIsJudgedOnTheBoardThatItSearched(String answers, String right, String wrong) throws IOException {
        Trial trial = run(answers, right, wrong);

        assertThat(trial.outcome()).as(trial.sentences().toString()).isEqualTo(Outcome.WRONG);
        assertThat(trial.n()).isEqualTo(Integer.parseInt(answers.split(" ")[1]));
    }

    @Test
    void aWrongCountIsNotCoveredByARightListAfterIt() throws IOException {
        Trial trial = run("2 6 1 6", "return 1", "return 1 if mostra else 2");

        assertThat(trial.outcome()).as(trial.sentences().toString()).isEqualTo(Outcome.UNKNOWN);
    }

    @Test
    void theChoiceThatLeavesIsNoSize() throws IOException {
        Trial trial = run("2 4", "n = int(input(\"Quante regine? \"))", "n = 3");

        assertThat(trial.outcome()).as(trial.sentences().toString()).isEqualTo(Outcome.UNKNOWN);
    }

    @Test
    void aBaseCaseThatPrintsOnItsOwnLineIsNotTakenForTheSearchsLoop() throws IOException {
        Trial trial = run(
                "2 6 4", "if riga == len(pos):", "if riga == len(pos): return len([c for c in pos])\n    if False:");

        assertThat(trial.outcome()).isEqualTo(Outcome.WRONG);
        assertThat(trial.sentences()).noneMatch(sentence -> sentence.contains("caso base"));
    }

    @Test
    void twoSearchesAreNotComparedWithOneOfTheLesson() throws IOException {
        assertThat(run("2 6", "", "").sentences()).anyMatch(sentence -> sentence.startsWith("Mette 152 regine"));
        assertThat(run("1 6 2 6", "", "").sentences()).noneMatch(sentence -> sentence.startsWith("Mette"));
    }

    @Test
    void aBaseCaseThatWaitsForEveryRowIsNotTooSoon() throws IOException {
        Trial trial = run("2 8 4", "pos[riga] = col", "pos[riga] = col - 1");

        assertThat(trial.outcome()).isEqualTo(Outcome.WRONG);
        assertThat(trial.sentences()).noneMatch(sentence -> sentence.contains("caso base"));
    }

    private static Trial run(String answers, String right, String wrong) throws IOException {
        assumeTrue(Tools.system().has(Language.PYTHON));
        String source = Files.readString(Fixtures.path("surroundings/menu.py"));
        return Workshop.run(
                Program.of("menu.py", source.replace(right, wrong)),
                Homework.DEFAULT.withInput(answers.replace(' ', '\n')));
    }
}
