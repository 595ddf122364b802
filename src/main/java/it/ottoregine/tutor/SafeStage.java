package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Phrases;
import it.ottoregine.search.Action;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Step;
import it.ottoregine.workshop.program.Tools;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The student writes {@code sicura}. It is asked about every position of the small boards, the smallest first. */
public final class SafeStage extends Challenge {
    /** The largest board that is tried. */
    static final int LARGEST = 6;

    /** A call that a search could make. With {@code stale}, the cells from its row on still hold earlier tries. */
    private record Call(Arrangement queens, Square square, boolean stale) {
        int[] array() {
            int[] array = queens.array().clone();
            if (stale) {
                Arrays.fill(array, square.row(), array.length, square.column());
            }
            return array;
        }

        IntStream numbers() {
            return Stream.of(new int[] {queens.n()}, array(), new int[] {square.row(), square.column()})
                    .flatMapToInt(Arrays::stream);
        }
    }

    SafeStage(Script script) {
        super(script, LARGEST);
    }

    @Override
    public Sheet sheet(Template template, Optional<String> ownSafe) {
        return new Sheet(
                template,
                template.head(LARGEST),
                template.piece("safe-start"),
                template.piece("safe"),
                "\n" + template.piece("first") + template.tail("first"));
    }

    @Override
    Attempt run(Sheet sheet, String part, Tools tools) {
        List<Call> calls = calls();
        FunctionCheck asked =
                FunctionCheck.of(sheet, part, "safe", calls.stream().map(Call::numbers), tools);
        for (int i = 0; i < calls.size(); i++) {
            Call call = calls.get(i);
            Arrangement queens = call.queens();
            Square square = call.square();
            List<Attack> attacks = queens.attacksOn(square);
            Optional<Feedback> refuted = asked.check(
                    i,
                    text("lesson.safe-call", queens.n(), Arrays.toString(call.array()), square.row(), square.column()),
                    answer -> answer.isTrue() == attacks.isEmpty()
                            ? Optional.empty()
                            : Optional.of(
                                    attacks.isEmpty()
                                            ? text(
                                                    call.stale() ? "lesson.safe-stale" : "lesson.safe-denied",
                                                    square,
                                                    square.row())
                                            : text("lesson.safe-granted", square, Phrases.byQueens(attacks))));
            if (refuted.isPresent()) {
                Diagram board = attacks.isEmpty()
                        ? Diagram.of(queens).with(Diagram.Kind.HINT, List.of(square))
                        : Diagram.of(queens).withTrial(square, attacks);
                String code = "sicura(" + square.row() + ", " + square.column() + ")";
                return asked.failed(refuted.get(), () -> alone(sheet, part, call.array(), code, board, tools));
            }
        }
        return solve(sheet.with(part), false, tools, trial -> true);
    }

    /** Returns every square that the search tries, by size of board and number of queens; then again, with stale cells. */
    private static List<Call> calls() {
        List<Step> tries = IntStream.rangeClosed(1, LARGEST)
                .mapToObj(n -> Pages.steps(Problem.classic(n).withAll(true)))
                .flatMap(steps -> steps.stream()
                        .filter(step -> step.action() == Action.PLACE || step.action() == Action.REFUSE)
                        .sorted(Comparator.comparing(step -> step.branch().depth())))
                .toList();
        return Stream.concat(
                        tries.stream().map(step -> new Call(step.branch().queens(), step.square(), false)),
                        tries.stream()
                                .filter(step ->
                                        step.problem().n() > 1 && step.problem().n() < LARGEST)
                                .map(step -> new Call(step.branch().queens(), step.square(), true)))
                .toList();
    }
}
