package it.ottoregine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.Oracle;
import it.ottoregine.board.Arrangement;
import it.ottoregine.notation.Printed;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.verdict.Tally;
import it.ottoregine.verdict.Variant;
import it.ottoregine.workshop.mend.Edit;
import it.ottoregine.workshop.mend.Suspects;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faulty programs, against the place of each bug in {@code programs/causes.tsv}. */
class CausesTest {
    static List<List<String>> bugs() {
        return Fixtures.table("programs/causes.tsv");
    }

    @ParameterizedTest
    @MethodSource("bugs")
    void theFunctionOfTheBugIsNamed(List<String> row) {
        Trial trial = run(row.get(0), row.get(1));

        assertThat(trial.cause().map(cause -> cause.call().function()).orElse(""))
                .as("%s", trial.sentences())
                .isIn((Object[]) row.get(2).split("\\|"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"p02.java", "p03.java", "p13.java", "p19.py", "p21.py", "p26.py"})
    void aMendIsAtTheBugAndWorks(String name) {
        List<String> row = bugs().stream()
                .filter(bug -> bug.get(0).equals(name))
                .findFirst()
                .orElseThrow();
        Trial trial = run(name, row.get(1));

        Edit edit = mender(trial, (file, line) -> true)
                .search(count -> {})
                .orElseThrow()
                .edit();

        assertThat(Integer.toString(edit.line())).isIn((Object[]) row.get(3).split("\\|"));
        List<Arrangement> printed = Tally.read(
                        Workshop.execute(Program.of(name, edit.source()), trial.homework(), Tools.system())
                                .output(),
                        trial.homework().n(),
                        Variant.PLAIN)
                .stream()
                .map(Printed::board)
                .toList();
        assertThat(printed)
                .hasSize(trial.homework().all() ? Oracle.solutions(trial.n()).size() : 1)
                .isSubsetOf(Oracle.solutions(trial.n()));
    }

    static List<List<String>> slips() {
        return Fixtures.table("styles/causes.tsv");
    }

    @ParameterizedTest
    @MethodSource("slips")
    void aSlipPutIntoARightProgramIsTracedAndItsMendIsTried(List<String> row) {
        String right =
                String.join("\n", Fixtures.lines(row.get(0).contains("/") ? row.get(0) : "styles/" + row.get(0)));
        String text = row.get(2).replace("\\n", "\n");
        assertThat(right).containsOnlyOnce(text);

        Trial trial = run(
                Program.of(
                        row.get(0).replaceFirst(".*/", ""),
                        right.replace(text, row.get(3).replace("\\n", "\n"))),
                row.get(1));

        assertThat(trial.cause()).as("%s", trial.sentences()).hasValueSatisfying(cause -> {
            assertThat(cause.call().function()).isEqualTo(row.get(4));
            assertThat(cause.sentence()).contains(row.get(5));
        });
        assertThat(Suspects.of(trial.execution(), trial.cause(), (file, line) -> true))
                .map(suspect -> suspect.edit().written())
                .anyMatch(written -> written.contains(row.get(6)));
    }

    @Test
    void anUndoOutsideItsBlockIsMovedAndNotWrittenTwice() {
        String source = String.join("\n", Fixtures.lines("programs/p21.py"))
                .replace("return True\n    return False", "return True\n    piazzate.pop()\n    return False");

        Edit edit = mender(run(Program.of("a.py", source), "-n 6"), (file, line) -> true)
                .search(count -> {})
                .orElseThrow()
                .edit();

        assertThat(edit.source()).containsOnlyOnce("pop()").contains("True\n            piazzate.pop()");
    }

    @Test
    void linesThatAreNotTheStudentsAreLeftAlone() {
        Trial trial = run("p26.py", "-n 4");
        List<Integer> failed = new ArrayList<>();

        assertThat(mender(trial, (file, line) -> line == 14).search(failed::add))
                .isEmpty();
        assertThat(failed).isNotEmpty();
    }

    @Test
    void aRightResultIsToldOfACheckThatAnsweredWrongly() {
        assumeTrue(Tools.system().has(Language.PYTHON));
        String source = String.join("\n", Fixtures.lines("verdicts/prima.py"))
                .replace("return not any", "return (r, c) != (1, 3) and not any");

        Trial trial = Workshop.run(Program.of("a.py", source), Homework.DEFAULT);

        assertThat(trial.outcome()).isEqualTo(Outcome.RIGHT);
        assertThat(trial.isFlawless()).isFalse();
        assertThat(String.join(" ", trial.sentences())).contains("D2", "(1, 3), che ha risposto falso");
    }

    private static Mender mender(Trial trial, BiPredicate<String, Integer> editable) {
        return new Mender(
                trial, trial.homework(), Tools.system(), editable, copy -> Workshop.run(copy, trial.homework()));
    }

    private static Trial run(String name, String options) {
        return run(Program.read(Fixtures.path("programs/" + name)), options);
    }

    private static Trial run(Program program, String options) {
        assumeTrue(Tools.system().has(program.language()));
        return Workshop.run(
                program,
                Homework.DEFAULT
                        .withSize(Integer.parseInt(options.split(" ")[1]))
                        .withAll(options.contains("--tutte"))
                        .withTime(Duration.ofSeconds(2)));
    }
}
