package it.ottoregine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One small program in each language, whose variables are worked out here by hand. */
class ValuesTest {
    @ParameterizedTest
    @ValueSource(strings = {"Values.java", "values.py", "values.c", "values.cpp"})
    void everyLineShowsItsVariables(String name) {
        Program program = Program.read(Fixtures.path("values/" + name));
        assumeTrue(Tools.system().has(program.language()));
        Recording recording =
                Workshop.run(program, Homework.DEFAULT.withValues(true)).recording();
        List<String> lines = Fixtures.lines("values/" + name);
        Function<String, ProgramMoment> at = words -> recording.atPoint(recording
                .find(0, true, cursor -> lines.get(cursor.line() - 1).contains(words))
                .orElseThrow());

        assertThat(recording
                        .find(
                                0,
                                true,
                                cursor -> cursor.call().orElseThrow().function().equals("mark"))
                        .stream()
                        .map(point -> recording.atPoint(point).line()))
                .as("a call begins on a line of its own")
                .allMatch(line -> lines.get(line - 1).contains("calls"));
        ProgramMoment writing = at.apply("[row][0] =");
        assertThat(shown(writing, 0))
                .containsEntry("row", "[[1]]")
                .containsEntry("calls", "[[1]]")
                .containsEntry("board.side", "[[2]]")
                .containsEntry("board.cells", "[[., .], [q, .]] changed at [a2]");
        assertThat(shown(writing, 1).get("board.cells"))
                .as("the caller sees the same object")
                .startsWith("[[., .], [q, .]]");
        assertThat(shown(at.apply("return row"), 0))
                .containsEntry("list", "[[7]]")
                .containsEntry("return", "[[true]] changed at [a1]");
        assertThat(shown(at.apply("half ="), 0))
                .containsEntry("mark(board, list, 1)", "[[true]]")
                .containsEntry("done", "[[true]] changed at [a1]");
        assertThat(shown(at.apply("big ="), 0))
                .containsEntry("big", "[[5000000000]] changed at [a1]")
                .containsOnlyKeys("big", "board.side", "board.cells", "list", "calls");
        assertThat(at.apply("big =").caption().sentence()).isEqualTo("Ora big vale 5000000000.");
    }

    @Test
    void insideACheckTheBoardShowsItsSquareAndTheQueenToFind() {
        Trial trial = Workshop.run(
                Program.read(Fixtures.path("programs/p05.java")),
                Homework.DEFAULT.withSize(6).withValues(true));

        ProgramMoment deciding = trial.recording()
                .atPoint(trial.recording().pointAt(trial.cause().orElseThrow().position()));

        assertThat(deciding.diagram().squares(Diagram.Kind.GHOST)).containsExactly(Square.parse("B3"));
        assertThat(deciding.diagram().squares(Diagram.Kind.ATTACKER)).containsExactly(Square.parse("C2"));
        assertThat(deciding.caption().sentence()).contains("restituisce true", "B3", "C2");
    }

    @Test
    void theEndOfALoopDoesNotSayThatItsCounterStoodStill() {
        Trial trial = Workshop.run(
                Program.read(Fixtures.path("programs/p08.java")),
                Homework.DEFAULT.withSize(6).withAll(true).withValues(true));

        ProgramMoment ending = trial.recording()
                .atPoint(trial.recording().pointAt(trial.cause().orElseThrow().position()));

        assertThat(ending.line()).isEqualTo(28);
        assertThat(ending.caption().sentence()).contains("ultimo giro");
    }

    private static Map<String, String> shown(ProgramMoment moment, int frame) {
        return moment.stack().get(frame).variables().get().stream()
                .collect(Collectors.toMap(
                        variable -> variable.name().replace("->", "."),
                        variable -> (variable.rows()
                                        + (variable.changed().isEmpty() ? "" : " changed at " + variable.changed()))
                                .toLowerCase(Locale.ROOT)));
    }
}
