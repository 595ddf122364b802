package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Axis;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.board.Symmetry;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Listing;
import it.ottoregine.explain.StepDiagram;
import it.ottoregine.search.Action;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Step;
import it.ottoregine.search.Strategy;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Texts;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The kinds of question that can be drawn afresh, each time on a new position. Their names are stored in progress. */
public enum Drill {
    DIAGONAL,
    ARRANGEMENTS,
    CELL,
    ARRAY,
    NEXT,
    BLOCK,
    UNDO,
    CALLS,
    BASE,
    FORMS,
    NARROWEST,
    PRINTS,
    RETURNS,
    GAP;

    private static final List<String> GAPS = List.of("undo", "base", "onward", "pass");
    private static final Diagram NO_BOARD = Diagram.of(Arrangement.empty(1));

    /** Returns the key that its texts begin with. */
    public String key() {
        return "drill." + Texts.slug(this);
    }

    String title() {
        return text(key() + ".title");
    }

    Quiz draw(Random random) {
        int n = 5 + random.nextInt(3);
        return switch (this) {
            case DIAGONAL -> diagonal(random);
            case ARRANGEMENTS ->
                Quiz.number(
                        script(n, Italian.power(n, n)),
                        Puzzle.plain(n).arrangements(),
                        Diagram.of(Arrangement.of(random.ints(n, 0, n).toArray())));
            case CELL -> cell(Arrangement.of(random.ints(n, 0, n).toArray()), random.nextInt(n));
            case ARRAY -> {
                Arrangement queens =
                        any(random, n, step -> step.action() == Action.REFUSE).queens();
                yield Quiz.array(script(n, queens.arrayText()), queens);
            }
            case NEXT -> {
                Step step = any(
                        random,
                        n,
                        next -> next.action() == Action.PLACE
                                && next.movedFrom().isEmpty()
                                && next.branch().depth() > 1);
                yield Quiz.square(
                        script(
                                step.square(),
                                step.square().row() + 1,
                                step.branch().queens().queens()),
                        List.of(step.square()),
                        Diagram.of(step.branch().queens()),
                        StepDiagram.of(step),
                        Optional.empty());
            }
            case BLOCK -> {
                Step step = any(
                        random,
                        n,
                        next -> next.action() == Action.REFUSE && next.square().row() < n - 2);
                yield Quiz.number(
                        script(
                                step.square(),
                                n,
                                Italian.power(n, n - 1 - step.square().row())),
                        step.branch().share(),
                        StepDiagram.of(step));
            }
            case UNDO -> {
                Step step = any(random, n, Step::isDeadEnd);
                Square last = step.branch().queen();
                yield number(last.row(), StepDiagram.of(step), step.square().row() + 1, last, last.row());
            }
            case CALLS -> {
                Step step = any(random, n, next -> next.action() == Action.REFUSE);
                int calls = Listing.callStack(step).size();
                yield number(calls, StepDiagram.of(step), step.square(), calls, calls - 1);
            }
            case BASE -> {
                int size = 5 + random.nextInt(8);
                yield number(size, Diagram.of(Arrangement.empty(size)), size, size - 1);
            }
            case FORMS -> forms(7 + 2 * random.nextInt(2));
            case NARROWEST -> narrowest(random);
            case PRINTS -> prints(n - 2, random.nextBoolean());
            case RETURNS -> returns(n - 3, 1 + random.nextInt(3), 2 + random.nextInt(2));
            case GAP ->
                Quiz.choice(script().part(GAPS.get(random.nextInt(GAPS.size()))), NO_BOARD, Optional.empty())
                        .aboutCode();
        };
    }

    /** A countdown that prints before its call, or after. */
    private Quiz prints(int from, boolean before) {
        String up = IntStream.rangeClosed(1, from).mapToObj(Integer::toString).collect(Collectors.joining(" "));
        String down = new StringBuilder(up).reverse().toString();
        return Quiz.choice(script().part(before ? "before" : "after", from, down, up), NO_BOARD, Optional.empty())
                .aboutCode();
    }

    private Quiz returns(int n, int base, int factor) {
        List<Integer> values = IntStream.iterate(base, value -> value * factor)
                .limit(n + 1)
                .boxed()
                .toList();
        String working = IntStream.rangeClosed(1, n)
                .mapToObj(i -> "f(" + i + ") = " + values.get(i))
                .collect(Collectors.joining(", "));
        return number(values.get(n), NO_BOARD, n, base, factor, working).aboutCode();
    }

    private Quiz diagonal(Random random) {
        int n = Puzzle.CLASSIC_SIZE;
        Square queen = new Square(random.nextInt(n / 2), random.nextInt(n));
        int row = queen.row() + 2 + random.nextInt(3);
        Arrangement one = Arrangement.empty(n).with(queen);
        List<Square> right = Square.all(n).stream()
                .filter(square -> square.row() == row
                        && queen.axisTo(square).filter(Axis::isDiagonal).isPresent())
                .toList();
        return Quiz.square(
                script(queen, row + 1, row - queen.row()),
                right,
                Diagram.of(one),
                Diagram.of(one).withAttackedSquares(one),
                Optional.empty());
    }

    private Quiz cell(Arrangement queens, int index) {
        Square queen = queens.queens().get(index);
        Diagram solved = Diagram.of(queens).with(Diagram.Kind.PLACED, List.of(queen));
        return Quiz.square(
                script(queens.arrayText(), index, queen.column(), queen),
                List.of(queen),
                Diagram.of(Arrangement.empty(queens.n())),
                solved,
                Optional.empty());
    }

    private Quiz forms(int n) {
        List<Arrangement> all = Pages.solutions(n);
        Map<Integer, Long> families = all.stream()
                .filter(Symmetry::isFundamental)
                .collect(Collectors.groupingBy(
                        solution -> Symmetry.forms(solution).size(), Collectors.counting()));
        return number(
                all.size(),
                Diagram.of(all.get(0)),
                n,
                families.getOrDefault(8, 0L),
                families.getOrDefault(4, 0L),
                all.size());
    }

    /** The row must be the only narrowest one, and not simply the next. */
    private Quiz narrowest(Random random) {
        List<Step> steps = Pages.steps(Problem.classic(7).with(Strategy.MRV).withAll(true)).stream()
                .filter(step -> step.action() == Action.PLACE
                        && step.movedFrom().isEmpty()
                        && step.branch().row() != step.branch().emptyRows().get(0))
                .filter(step -> step.branch().emptyRows().stream()
                                .filter(row -> step.branch().squaresLeft(row)
                                        == step.branch().offered().size())
                                .count()
                        == 1)
                .toList();
        Step step = steps.get(random.nextInt(steps.size()));
        return Pages.narrowest(script(step.square(), step.square().row() + 1), step);
    }

    private Quiz number(int right, Diagram board, Object... figures) {
        return Quiz.number(script(figures), BigInteger.valueOf(right), board);
    }

    private Script script(Object... figures) {
        return new Script(key(), List.of(figures));
    }

    private static Step any(Random random, int n, Predicate<Step> fits) {
        List<Step> steps = Pages.steps(Problem.classic(n).withAll(true)).stream()
                .filter(fits)
                .toList();
        return steps.get(random.nextInt(steps.size()));
    }
}
