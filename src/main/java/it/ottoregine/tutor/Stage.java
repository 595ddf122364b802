package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.search.Problem;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One stage of the student's own solver: a function to write, which the rest of the program runs on the board. */
final class Stage extends Challenge {
    private final String function;
    private final Problem problem;
    private final List<String> expected;

    /** The program must print the problem's solutions, in any order, or just one of them. */
    Stage(Script script, String function, Problem problem) {
        super(script, problem.n());
        this.function = function;
        this.problem = problem;
        expected = Pages.solutions(problem.n()).stream()
                .map(Arrangement::arrayText)
                .toList();
    }

    @Override
    public Sheet sheet(Template template, Optional<String> ownSafe) {
        return template.stage(function, n(), ownSafe);
    }

    @Override
    Attempt run(Sheet sheet, String part, Tools tools) {
        Attempt attempt = solve(
                sheet.with(part),
                problem.all(),
                tools,
                trial -> trial.queensPut().orElse(0) >= n()
                        && printed(trial).count() == (problem.all() ? expected.size() : 1));
        long different =
                attempt.trial().map(trial -> printed(trial).distinct().count()).orElse(0L);
        return !problem.all() && different > 1
                ? attempt.saying(Feedback.wrong(text("lesson.goes-on", different)))
                : attempt;
    }

    private Stream<String> printed(Trial trial) {
        return trial.output().lines().filter(expected::contains);
    }
}
