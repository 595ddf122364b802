package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.search.Action;
import it.ottoregine.search.Problem;
import it.ottoregine.workshop.program.Tools;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The student writes {@code metti}, which fills one row. It is tried on small boards first, and then fills a whole one. */
final class RowStage extends Challenge {
    /** On this board, taking the first safe square of every row happens to end on a solution. */
    private static final int LUCKY = 5;

    RowStage(Script script) {
        super(script, LUCKY);
    }

    @Override
    public Sheet sheet(Template template, Optional<String> ownSafe) {
        return template.stage("row", LUCKY, ownSafe);
    }

    @Override
    Attempt run(Sheet sheet, String part, Tools tools) {
        List<Arrangement> positions = positions();
        FunctionCheck asked =
                FunctionCheck.of(sheet, part, "row", positions.stream().map(RowStage::numbers), tools);
        for (int i = 0; i < positions.size(); i++) {
            Arrangement queens = positions.get(i);
            int row = queens.queens().size();
            List<Square> squares = Square.all(queens.n()).stream()
                    .filter(square -> square.row() == row)
                    .toList();
            Optional<Square> first = squares.stream()
                    .filter(square -> queens.attacksOn(square).isEmpty())
                    .findFirst();
            Optional<Feedback> refuted = asked.check(
                    i,
                    text("lesson.row-call", queens.n(), queens.arrayText(), row),
                    answer -> fault(
                            answer.isTrue(),
                            squares.stream()
                                    .filter(square -> answer.numbers(queens.n()).get(row) == square.column())
                                    .findFirst(),
                            first,
                            row));
            if (refuted.isPresent()) {
                Diagram board = Diagram.of(queens)
                        .with(Diagram.Kind.HINT, first.stream().toList());
                return asked.failed(
                        refuted.get(), () -> alone(sheet, part, queens.array(), "metti(" + row + ")", board, tools));
            }
        }
        return solve(sheet.with(part), false, tools, trial -> true);
    }

    private static Optional<String> fault(boolean returned, Optional<Square> chosen, Optional<Square> first, int row) {
        if (first.isEmpty()) {
            return Optional.of(text("lesson.row-blocked", row + 1)).filter(why -> returned);
        }
        Square right = first.get();
        if (!returned) {
            return Optional.of(text("lesson.row-denied", right));
        }
        return chosen.equals(first)
                ? Optional.empty()
                : Optional.of(chosen.map(other -> text("lesson.row-other", other, right))
                        .orElse(text("lesson.row-unwritten", row, right.column(), right)));
    }

    private static IntStream numbers(Arrangement queens) {
        return Stream.of(new int[] {queens.n()}, queens.array(), new int[] {
                    queens.queens().size()
                })
                .flatMapToInt(Arrays::stream);
    }

    /** Returns every position in which the search tries a row, the smallest boards first. */
    private static List<Arrangement> positions() {
        return IntStream.rangeClosed(2, LUCKY)
                .boxed()
                .flatMap(n -> Pages.steps(Problem.classic(n).withAll(true)).stream())
                .filter(step -> step.action() == Action.PLACE || step.action() == Action.REFUSE)
                .map(step -> step.branch().queens())
                .distinct()
                .toList();
    }
}
