package it.ottoregine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Results that are saved, counted or printed in ways that could be mistaken for something else. */
class VerdictsTest {
    static List<List<String>> variants() {
        return Fixtures.table("verdicts/expected.tsv");
    }

    @ParameterizedTest
    @MethodSource("variants")
    void getsItsVerdictAndItsWords(List<String> row) {
        String source = String.join("\n", Fixtures.lines("verdicts/" + row.get(0)));
        assertThat(source).contains(row.get(4));
        Program program =
                Program.of(row.get(0), source.replace(row.get(4), row.get(5).replace("\\n", "\n")));
        assumeTrue(Tools.system().has(program.language()));

        Trial trial = Workshop.run(
                program,
                row.get(1).isEmpty() ? Homework.DEFAULT : Homework.DEFAULT.withSize(Integer.parseInt(row.get(1))));

        String answer = trial.fault()
                .map(fault -> fault.kind().id()
                        + fault.square().map(square -> " " + square).orElse(""))
                .orElse(trial.outcome().id());
        assertThat(answer).as("%s %s", row, trial.sentences()).isEqualTo(row.get(2));
        assertThat(String.join(" ", trial.sentences())).as("%s", row).contains(row.get(3));
    }
}
