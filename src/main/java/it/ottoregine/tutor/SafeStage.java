package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Phrases;
import it.ottoregine.search.Action;
import it.ottoregine.search.Problem;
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

    /** A call that the search could make. */
    private record Call(Arrangement queens, Square square) {
        IntStream numbers() {
            return Stream.of(new int[] {queens.n()}, queens.array(), new int[] {square.row(), square.column()})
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
    public Attempt attempt(Sheet sheet, String part, Tools tools) {
        List<Call> calls = calls();
        FunctionCheck asked =
                FunctionCheck.of(sheet.with(part, "safe"), calls.stream().map(Call::numbers), tools);
        for (int i = 0; i < calls.size(); i++) {
            Arrangement queens = calls.get(i).queens();
            Square square = calls.get(i).square();
            List<Attack> attacks = queens.attacksOn(square);
            Optional<Feedback> refuted = asked.check(
                    i,
                    text("lesson.safe-call", queens.n(), queens.arrayText(), square.row(), square.column()),
                    answer -> answer.isTrue() == attacks.isEmpty()
                            ? Optional.empty()
                            : Optional.of(
                                    attacks.isEmpty()
                                            ? text("lesson.safe-denied", square)
                                            : text("lesson.safe-granted", square, Phrases.byQueens(attacks))));
            if (refuted.isPresent()) {
                Diagram board = Diagram.of(queens);
                return asked.failed(
                        refuted.get(),
                        attacks.isEmpty()
                                ? board.with(Diagram.Kind.HINT, List.of(square))
                                : board.withTrial(square, attacks));
            }
        }
        return solve(sheet.with(part), false, tools, trial -> true);
    }

    /** Returns every square tried by the search for all solutions, by size of board and then by number of queens. */
    private static List<Call> calls() {
        return IntStream.rangeClosed(1, LARGEST)
                .mapToObj(n -> Pages.steps(Problem.classic(n).withAll(true)))
                .flatMap(steps -> steps.stream()
                        .filter(step -> step.action() == Action.PLACE || step.action() == Action.REFUSE)
                        .sorted(Comparator.comparing(step -> step.branch().depth())))
                .map(step -> new Call(step.branch().queens(), step.square()))
                .toList();
    }
}
