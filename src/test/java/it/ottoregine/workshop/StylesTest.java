package it.ottoregine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.Oracle;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Right programs in many styles are called right, and a mistake put into one is found where {@link Mistakes} says. */
class StylesTest {
    static List<List<String>> mutations() {
        return Fixtures.table("styles/mutations.tsv");
    }

    @ParameterizedTest
    @MethodSource("mutations")
    void isJudgedAsTheTextbookIs(List<String> row) {
        String right = String.join("\n", Fixtures.lines("styles/" + row.get(0)));
        Program program = Program.of(
                row.get(0),
                right.replace(row.get(3).replace("\\n", "\n"), row.get(4).replace("\\n", "\n")));
        assumeTrue(Tools.system().has(program.language()));
        int n = Integer.parseInt(row.get(1).split(" ")[1]);
        boolean all = row.get(1).contains("--tutte");

        Trial trial = Workshop.run(program, Homework.DEFAULT.withSize(n).withAll(all));

        String said = row + " " + trial.variable() + " " + trial.sentences();
        String mistake = row.get(2);
        if (mistake.equals("unsure")) {
            assertThat(trial.outcome()).as(said).isEqualTo(Outcome.UNKNOWN);
            return;
        }
        assertThat(trial.outcome()).as(said).isEqualTo(mistake.equals("none") ? Outcome.RIGHT : Outcome.WRONG);
        if (mistake.equals("none")) {
            assertThat(trial.solutions())
                    .as(said)
                    .isEqualTo(all ? Oracle.solutions(n).size() : 1);
        } else if (!mistake.equals("wrong")) {
            assertThat(trial.fault()
                            .map(fault -> fault.kind().id()
                                    + fault.square().map(square -> " " + square).orElse("")))
                    .as(said)
                    .contains(Mistakes.firstFault(mistake, n));
        }
    }
}
