package it.ottoregine.explain;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.search.Branch;
import it.ottoregine.search.Counters;
import it.ottoregine.search.Step;
import it.ottoregine.search.Strategy;
import it.ottoregine.text.Italian;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Tells one step in Italian. Every sentence is true of its own step, and says why. */
public final class Narrator {
    private Narrator() {}

    public static Caption tell(Step step) {
        return switch (step.action()) {
            case START -> start(step);
            case PLACE -> PlacementNarrator.tell(step);
            case REFUSE -> refusal(step);
            case REMOVE -> removal(step);
            case SOLUTION -> solution(step);
            case END -> end(step);
        };
    }

    /** Returns the short form of a step, for the log. */
    public static String line(Step step) {
        return switch (step.action()) {
            case START -> startHeading(step) + ".";
            case PLACE -> PlacementNarrator.heading(step) + ": " + briefWhy(step) + ".";
            case REFUSE -> text("step.refuse", step.square()) + ": " + briefWhy(step) + ".";
            case REMOVE -> text("step.remove.line", step.square(), briefWhy(step));
            case SOLUTION -> solutionHeading(step) + " " + step.queens().arrayText();
            case END ->
                step.counters().solutions() == 0
                        ? text("step.end.none-line")
                        : text("step.end.some-line", step.counters().solutions());
        };
    }

    /** Returns the reason alone, in the few words that fit the "perché" column of a trace table. */
    public static String briefWhy(Step step) {
        return switch (step.action()) {
            case START -> "";
            case PLACE -> PlacementNarrator.briefWhy(step);
            case REFUSE -> cause(step, "step.refuse.brief.", Phrases.attackers(step.attacks()));
            case REMOVE -> briefRemoval(step);
            case SOLUTION -> text("step.solution.brief");
            case END -> text("step.end.brief");
        };
    }

    /** Joins sentences, leaving out the empty ones. */
    static String sentences(String... parts) {
        return Arrays.stream(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
    }

    /** Returns what a blocked row lacks: "nella riga 6 non c’è nessuna casella sicura". */
    static String nothingIn(Branch blocked) {
        Strategy strategy = blocked.problem().strategy();
        String key = strategy.looksAhead()
                ? "step.nothing.left"
                : strategy.checksLate() || rowHasBar(blocked) ? "step.nothing.available" : "step.nothing.safe";
        return text(key, blocked.row() + 1);
    }

    static boolean rowHasBar(Branch branch) {
        return branch.problem().puzzle().barred().stream().anyMatch(square -> square.row() == branch.row());
    }

    private static String startHeading(Step step) {
        int fixed = step.problem().puzzle().fixed().size();
        return fixed == 0 ? text("step.start.empty") : text("step.start.fixed", fixed);
    }

    private static Caption start(Step step) {
        Puzzle puzzle = step.problem().puzzle();
        Branch root = step.branch();
        String heading = startHeading(step);
        if (root.isFull()) {
            return new Caption(heading, heading + ". " + text("step.start.full"));
        }
        String sentence = sentences(
                heading + ".",
                text("step.start.rule", Italian.power(puzzle.n(), puzzle.freeRows()), puzzle.arrangements()),
                puzzle.barred().isEmpty()
                        ? ""
                        : text("step.start.barred", puzzle.barred().size()),
                root.struck().signum() == 0 ? "" : text("step.start.struck", root.struck()),
                step.problem().strategy().looksAhead() && root.isBlocked()
                        ? Italian.capitalized(nothingIn(root)) + "."
                        : step.problem().strategy() == Strategy.MRV
                                ? text("step.start.row", PlacementNarrator.chosenRow(root))
                                : "");
        return new Caption(heading, sentence);
    }

    private static Caption refusal(Step step) {
        String heading = text("step.refuse", step.square());
        Branch branch = step.branch();
        String rowEnd = step.isDeadEnd()
                ? text("step.dead-end", Italian.capitalized(nothingIn(branch)))
                : step.column() == step.problem().n() - 1 ? text("step.refuse.row-over", branch.row() + 1) : "";
        String cause = cause(step, "step.refuse.cause.", Phrases.byQueens(step.attacks()));
        return new Caption(heading, sentences(heading + ": " + cause + ".", block(step), rowEnd));
    }

    private static String cause(Step step, String keys, String attackers) {
        return text(keys + (!step.isBarred() ? "attacked" : step.attacks().isEmpty() ? "barred" : "both"), attackers);
    }

    private static String block(Step step) {
        Arrangement tried = step.queens().with(step.square());
        int placed = tried.queens().size();
        if (placed == tried.n()) {
            return text("step.block.single", tried.arrayText());
        }
        String size = Italian.power(tried.n(), tried.n() - placed);
        if (!Phrases.fillsFirstRows(tried)) {
            return text("step.block.scattered", size, tried.arrayText());
        }
        return text(
                "step.block.prefix",
                size,
                Arrays.toString(Arrays.copyOf(tried.array(), placed)).replace("]", ", …]"));
    }

    private static Caption removal(Step step) {
        Square queen = step.square();
        Branch left = step.subject();

        return switch (step.reason()) {
            case BLOCKED -> {
                List<Integer> spared = left.emptyRows().stream()
                        .filter(row -> row != left.row())
                        .toList();
                String back = spared.isEmpty()
                        ? text("step.remove.back", queen)
                        : text("step.remove.useless", Phrases.rows(spared), queen);
                // Looking ahead, the board already shows the squares that come back once she is off.
                String why = step.problem().strategy().looksAhead()
                        ? text("step.remove.emptied", queen, left.row() + 1)
                        : nothingIn(left);
                yield headed(text("step.remove.blocked"), why + ". " + back);
            }
            case EXHAUSTED -> {
                String clause = step.branchSolutions() == 0
                        ? text("step.remove.failed", left.row() + 1, queen)
                        : text("step.remove.fruitful", left.row() + 1, queen, step.branchSolutions());
                yield new Caption(text("step.remove.exhausted"), Italian.capitalized(Phrases.given(left, clause)));
            }
            case AFTER_SOLUTION -> headed(text("step.remove.queen", queen), text("step.remove.after-solution"));
            case WRONG_BOARD -> {
                Attack conflict = left.queens().firstConflict();
                yield headed(
                        text("step.remove.wrong"),
                        text(
                                "step.remove.wrong-why",
                                conflict.squares(),
                                conflict.axis().word(),
                                left.queens().arrayText(),
                                queen));
            }
        };
    }

    private static String briefRemoval(Step step) {
        Branch left = step.subject();
        return switch (step.reason()) {
            case BLOCKED -> text("step.remove.brief.blocked", left.row() + 1);
            case EXHAUSTED -> text("step.remove.brief.exhausted", left.row() + 1);
            case AFTER_SOLUTION -> text("step.remove.brief.after-solution");
            case WRONG_BOARD ->
                text("step.remove.brief.wrong", Phrases.conflict(left.queens().firstConflict()));
        };
    }

    private static String solutionHeading(Step step) {
        return step.problem().all()
                ? text("step.solution.numbered", step.counters().solutions())
                : text("step.solution.first");
    }

    private static Caption solution(Step step) {
        Counters counters = step.counters();
        int n = step.problem().n();
        String heading = solutionHeading(step);
        String array = step.queens().arrayText();
        String board = n == 1
                ? text("step.solution.alone", array)
                : text("step.solution.board", Italian.capitalized(Italian.spelled(n)), array);
        String effort = counters.attempts() == 0
                ? text("step.solution.no-attempt")
                : text(
                        counters.solutions() == 1 ? "step.solution.attempts" : "step.solution.attempts-so-far",
                        counters.attempts());
        return new Caption(heading, sentences(heading, board, effort));
    }

    private static Caption end(Step step) {
        Counters counters = step.counters();
        if (counters.solutions() == 0) {
            return headed(text("step.end.none"), text("step.end.none-why", step.excluded(), counters.attempts()));
        }
        return headed(
                text("step.end.some"),
                text("step.end.some-why", counters.solutions(), counters.attempts(), step.excluded()));
    }

    private static Caption headed(String heading, String rest) {
        return new Caption(heading, heading + ": " + rest);
    }
}
