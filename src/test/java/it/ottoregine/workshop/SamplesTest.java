package it.ottoregine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.diagnose.Fault;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Learners' programs, right and faulty, against the answers in {@code programs/expected.tsv}. */
class SamplesTest {
    static List<List<String>> samples() {
        return Fixtures.table("programs/expected.tsv");
    }

    static List<List<String>> cases() {
        return Fixtures.table("cases/expected.tsv");
    }

    /** Programs at the edges: constants, slips in printing, undefined behaviour, marks that are no queens. */
    @ParameterizedTest
    @MethodSource("cases")
    void aHardCaseGetsNoFalseAnswer(List<String> row) {
        Program program = Program.read(Fixtures.path("cases/" + row.get(0)));
        assumeTrue(Tools.system().has(program.language()));

        Trial trial = Workshop.run(
                program,
                Homework.DEFAULT
                        .withSize(Integer.parseInt(row.get(1).split(" ")[1]))
                        .withAll(row.get(1).contains("--tutte")));

        String said = row + ": " + trial.sentences();
        expect(said, row.get(2), trial.outcome().id());
        expect(said, row.get(3), trial.fault().map(fault -> fault.kind().id()).orElse(""));
        trial.fault().flatMap(Fault::square).ifPresent(square -> expect(said, row.get(4), square));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void getsItsAnswer(List<String> row) {
        Program program = Program.read(Fixtures.path("programs/" + row.get(0)));
        assumeTrue(Tools.system().has(program.language()));
        Homework homework = Homework.DEFAULT
                .withSize(Integer.parseInt(row.get(1).split(" ")[1]))
                .withAll(row.get(1).contains("--tutte"));

        Trial trial = Workshop.run(
                program, row.get(4).equals("non-termina") ? homework.withTime(Duration.ofSeconds(1)) : homework);

        String said = row.get(0) + ": " + trial.sentences();
        assertThat(trial.outcome().id()).as(said).isEqualTo(row.get(2));
        expect(said, row.get(3), trial.solutions());
        expect(said, row.get(4), trial.fault().map(fault -> fault.kind().id()).orElse(""));
        if (trial.fault()
                .filter(fault -> row.get(4).startsWith(fault.kind().id()))
                .isPresent()) {
            expect(
                    said,
                    row.get(5),
                    trial.fault().flatMap(Fault::square).map(Object::toString).orElse(""));
        }
        int line = trial.compileErrors().isEmpty()
                ? trial.fault().map(Fault::line).orElse(0)
                : trial.compileErrors().get(0).line();
        expect(said, row.get(6), line);
    }

    private static void expect(String said, String answers, Object actual) {
        if (!answers.isEmpty()) {
            assertThat(actual.toString()).as(said).isIn((Object[]) answers.split("\\|"));
        }
    }
}
