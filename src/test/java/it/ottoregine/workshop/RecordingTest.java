package it.ottoregine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Tone;
import it.ottoregine.search.Action;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Step;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest {
    @ParameterizedTest
    @ValueSource(strings = {"styles/Marks.java", "styles/deepcopy.py", "styles/heap.c", "styles/lambda.cpp"})
    void theMovesOfATextbookProgramAreTheLessons(String name) {
        Recording recording = run(name, Homework.DEFAULT.withSize(6)).recording();
        List<Arrangement> lesson = Fixtures.steps(Problem.classic(6)).stream()
                .filter(step -> step.action() == Action.PLACE)
                .map(Step::queens)
                .toList();

        assertThat(IntStream.range(1, recording.lastMove())
                        .filter(move -> recording.at(move).tone() != Tone.REMOVE)
                        .mapToObj(move -> recording.at(move).queens())
                        .limit(lesson.size()))
                .isEqualTo(lesson);
    }

    @Test
    void theMovesAndTheLinesBetweenThemAreEveryLineThatRan() {
        Recording recording = run("programs/p01.java", Homework.DEFAULT).recording();
        int seen = 0;
        for (int move = 0; move <= recording.lastMove(); move++) {
            Moment moment = recording.at(move);
            List<Moment> lines = recording.linesAfter(moment).orElseThrow();
            seen += 1 + lines.size();
            assertThat(lines.stream().limit(3)).allSatisfy(line -> {
                assertThat(line.number()).isEqualTo(moment.number());
                assertThat(line.queens()).isEqualTo(moment.queens());
                assertThat(line.tone()).isEqualTo(Tone.PLAIN);
            });
        }
        assertThat(seen).isEqualTo(recording.lastPoint() + 1).isGreaterThan(8_192);
    }

    @Test
    void aMomentHasItsLineItsCallsAndItsVariable() {
        Trial trial = run("programs/p02.java", Homework.DEFAULT);
        ProgramMoment wrong = trial.recording().at(trial.recording().faultMove().orElseThrow());

        assertThat(wrong.caption().sentence()).isEqualTo("La linea 20 mette una regina in B2.");
        assertThat(wrong.diagram().squares(Diagram.Kind.GHOST)).containsExactly(Square.parse("B2"));
        assertThat(wrong.diagram().squares(Diagram.Kind.ATTACKER)).containsExactly(Square.parse("A1"));
        assertThat(wrong.stack())
                .map(frame -> frame.text() + " " + frame.file() + ":" + frame.line())
                .containsExactly(
                        "colloca(pos, r = 1) p02.java:20", "colloca(pos, r = 0) p02.java:21", "main(args) p02.java:31");
        ProgramMoment.Variable variable = wrong.stack().get(0).variables().get().get(0);
        assertThat(variable.rows()).containsExactly(List.of("0", "1", "0", "0", "0", "0", "0", "0"));
        assertThat(variable.changed()).containsExactly(new Square(0, 1));
        assertThat(wrong.printed()).isZero();
    }

    @Test
    void cellsThatAreNeverResetAreStaleAndOutputComesInItsTime() {
        Trial trial = run("programs/p28.c", Homework.DEFAULT);
        Recording recording = trial.recording();
        int solved = IntStream.range(0, recording.lastMove())
                .filter(move -> recording.at(move).tone() == Tone.SOLUTION)
                .findFirst()
                .orElseThrow();
        ProgramMoment back = IntStream.range(solved, recording.lastMove())
                .mapToObj(recording::at)
                .filter(moment -> moment.queens().queens().size() == 7)
                .findFirst()
                .orElseThrow();

        assertThat(recording.at(solved).printed()).isZero();
        assertThat(trial.output().substring(0, back.printed())).isEqualTo("Soluzione 1: 1 5 8 6 3 7 2 4\n");
        assertThat(back.stack().get(0).variables().get().get(0).stale()).containsExactly(new Square(0, 8));
    }

    @Test
    void anotherVariableCanBeFollowedWithoutRunningAgain() {
        Trial trial = run("programs/p07.java", Homework.DEFAULT);
        Trial other = Workshop.judge(trial.execution(), Homework.DEFAULT.withVariable("colonnaPresa"));

        assertThat(trial.candidates()).startsWith("x").contains("colonnaPresa");
        assertThat(other.variable()).contains("colonnaPresa");
        assertThat(other.queensPut()).isEqualTo(trial.queensPut()).hasValue(2_056);
    }

    @Test
    void aWrongBoardThatWasOnlyPrintedIsTheOneOnShow() {
        assumeTrue(Tools.system().has(Language.PYTHON));
        String source =
                String.join("\n", Fixtures.lines("styles/sieve.py")).replace("print(*riga)", "print(*piano[0])");

        Recording recording = Workshop.run(
                        Program.of("a.py", source), Homework.DEFAULT.withSize(4).withAll(true))
                .recording();

        ProgramMoment wrong = recording.at(recording.faultMove().orElseThrow());
        assertThat(wrong.diagram().squares(Diagram.Kind.QUEEN))
                .containsExactlyInAnyOrderElementsOf(Square.parseAll("B1 B2 B3 B4"));
        assertThat(wrong.caption().sentence()).contains("stampat");
    }

    private static Trial run(String name, Homework task) {
        Program program = Program.read(Fixtures.path(name));
        assumeTrue(Tools.system().has(program.language()));
        return Workshop.run(program, task);
    }
}
