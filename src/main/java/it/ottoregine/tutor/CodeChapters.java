package it.ottoregine.tutor;

import static it.ottoregine.tutor.Pages.end;
import static it.ottoregine.tutor.Pages.queens;
import static it.ottoregine.tutor.Pages.squares;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Diagram.Kind;
import it.ottoregine.explain.Listing;
import it.ottoregine.explain.Narrator;
import it.ottoregine.explain.SearchTree;
import it.ottoregine.explain.StepDiagram;
import it.ottoregine.explain.TreeLayout;
import it.ottoregine.run.Moment;
import it.ottoregine.run.SearchMoment;
import it.ottoregine.run.SearchRun;
import it.ottoregine.run.Walk;
import it.ottoregine.search.Action;
import it.ottoregine.search.Milestone;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Step;
import it.ottoregine.search.Timeline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** From the search by hand to the student's own program. */
final class CodeChapters {
    private static final int N = Puzzle.CLASSIC_SIZE;
    private static final Problem FOUR = Problem.classic(4);

    private CodeChapters() {}

    static void program(Pages pages) {
        Arrangement one = queens("C2");
        List<Square> diagonal = squares(square -> square.row() == 4
                && one.attacksOn(square).stream()
                        .anyMatch(attack -> attack.axis().isDiagonal()));
        pages.ask(
                "diagonal",
                Drill.DIAGONAL,
                script -> Quiz.square(
                        script,
                        diagonal,
                        Diagram.of(one),
                        Diagram.of(one).withTrial(diagonal.get(0), one.attacksOn(diagonal.get(0))),
                        Optional.of(one)),
                diagonal.get(0));

        Diagram solved = Diagram.of(end(FOUR).queens());
        pages.ask("loops", Drill.BASE, script -> Quiz.number(script, BigInteger.valueOf(N), solved), N);
        pages.add("countdown", Recursions::countdown, Recursions.COUNTDOWN);
        pages.add("sum", Recursions::sum, Recursions.SUM);
        pages.add("factorial", Factorial::stage);
        pages.ask("function", Drill.CALLS, script -> Quiz.choice(script, solved, Optional.empty()));
    }

    static void recursion(Pages pages) {
        List<Step> steps = Pages.steps(FOUR);
        long secondQueen = first(
                steps, step -> step.action() == Action.PLACE && step.square().row() == 1);
        long last = steps.size() - 1L;
        pages.add("safe", script -> lines(script, secondQueen - 2, secondQueen, true));
        pages.add(
                "call",
                script -> lines(script, secondQueen, first(steps, step -> step.action() == Action.REMOVE), false));
        Step deadEnd = Milestone.DEAD_END
                .find(new Timeline(Problem.classic(N)), 1)
                .orElseThrow()
                .describe();
        int calls = Listing.callStack(deadEnd).size();
        pages.ask(
                "stack",
                Drill.CALLS,
                script -> Quiz.number(script, BigInteger.valueOf(calls), StepDiagram.of(deadEnd)),
                calls,
                calls - 1);
        Diagram standing = Diagram.of(deadEnd.queens())
                .with(Kind.HINT, List.of(deadEnd.branch().queen()));
        pages.ask("undo", Drill.UNDO, script -> Quiz.choice(script, standing, Optional.of(deadEnd.queens())));
        pages.add("base", script -> lines(script, last - 1, last + 1, false));
        pages.ask(
                "true",
                Drill.BASE,
                script -> Quiz.choice(script, Diagram.of(end(FOUR).queens()), Optional.empty()));
    }

    static void write(Pages pages) {
        pages.add("safe", SafeStage::new, SafeStage.LARGEST);
        Step stuck = Milestone.DEAD_END
                .find(new Timeline(Problem.classic(N)), 1)
                .orElseThrow()
                .describe();
        pages.add("row", RowStage::new, stuck.square().row() + 1);
        pages.add(
                "all",
                script -> new Stage(script, "all", Problem.classic(6).withAll(true)),
                Pages.solutions(6).size());
        pages.add("first", script -> new Stage(script, "first", Problem.classic(N)));
        pages.add(
                "count",
                script -> new Stage(script, "count", Problem.classic(N).withAll(true)),
                Pages.solutions(N).size());
    }

    static void hunt(Pages pages) {
        for (String bug : List.of("column", "short", "gives-up")) {
            pages.add(bug, script -> new Hunt(script, bug, FOUR.n()));
        }
    }

    static void scheme(Pages pages) {
        pages.ask(
                "name",
                Drill.UNDO,
                script -> Quiz.choice(script, Diagram.of(end(FOUR).queens()), Optional.empty()));
        pages.add("steps", Recursions::coins, Recursions.COINS, Recursions.PRICE);
        pages.add("coins", Purse::stage);
        pages.add("allowed", Sudoku::checking);
        pages.add("sudoku", Sudoku::solving);
        pages.add("maze", Maze::stage);
    }

    static void exam(Pages pages) {
        pages.add("test", script -> new Exam(pages.random()), Exam.LENGTH);
    }

    private static long first(List<Step> steps, Predicate<Step> test) {
        return steps.stream().filter(test).findFirst().orElseThrow().number();
    }

    /** Follows the 4 × 4 search line by line between two steps, into {@code sicura} or over it. */
    private static Watching lines(Script script, long from, long to, boolean intoSafe) {
        SearchRun run = SearchRun.of(FOUR);
        SearchTree tree = new SearchTree(run.timeline());
        List<Watching.Sight> sights = new ArrayList<>();
        for (long number = from; number <= Math.min(to, end(FOUR).number()); number++) {
            SearchMoment step = run.at(number);
            Optional<TreeLayout> drawn = Optional.of(tree.layout(step.step(), Map.of()));
            sights.add(new Watching.Sight(step, Narrator.line(step.step()), drawn, Optional.empty()));
            for (Moment line : number < to ? Walk.after(step) : List.<Moment>of()) {
                if (intoSafe || !Walk.isInSafe(line)) {
                    sights.add(new Watching.Sight(line, line.caption().sentence(), drawn, Optional.empty()));
                }
            }
        }
        return new Watching(script, Predictions.among(sights));
    }
}
