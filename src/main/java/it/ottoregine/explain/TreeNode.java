package it.ottoregine.explain;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Puzzle;
import it.ottoregine.search.Branch;
import it.ottoregine.search.Counters;
import it.ottoregine.text.Italian;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A node of the search tree as it is shown at one step.
 *
 * @param excluded the arrangements that this node itself accounts for; over a whole tree they add up to the counter
 * @param work what was done inside a finished branch
 */
public record TreeNode(
        Kind kind, Branch branch, BigInteger excluded, Optional<Counters> work, List<TreeNode> children) {
    private static final BigInteger LONGEST_IN_DIGITS = BigInteger.valueOf(9_999_999);

    /** What a node stands for. */
    public enum Kind {
        /** The root, or a queen that stands now. */
        PATH,
        /** A finished branch that shows its children. */
        EXPLORED,
        /** A finished branch shown as one node. */
        FOLDED,
        /** A refused square, and all that it would have led to. */
        PRUNED,
        /** What looking ahead ruled out when this branch's queen was placed. */
        STRUCK,
        SOLUTION,
        WRONG
    }

    /** What tells a node from the others, at any step. */
    public record Id(Branch branch, boolean struck) {}

    public Id id() {
        return new Id(branch, kind == Kind.STRUCK);
    }

    public boolean canFold() {
        return kind == Kind.EXPLORED || kind == Kind.FOLDED;
    }

    /** Returns the name of the node's square, if it has one. */
    public String label() {
        return kind == Kind.STRUCK || branch.depth() == 0 ? "" : branch.queen().toString();
    }

    /** Returns {@link #excluded} in few characters: digits, an exact power, or a rounded power of ten. */
    public String amount() {
        if (excluded.signum() == 0) {
            return "";
        }
        if (excluded.compareTo(LONGEST_IN_DIGITS) <= 0) {
            return Italian.number(excluded);
        }
        int n = branch.problem().n();
        int rows = branch.emptyRows().size();
        return excluded.equals(BigInteger.valueOf(n).pow(rows))
                ? n + Italian.superscript(rows)
                : "≈" + Italian.rounded(excluded).replace(" ", "");
    }

    public long solutions() {
        return work.map(Counters::solutions).orElse(0L);
    }

    /** Says in Italian what the node stands for. */
    public String words() {
        return switch (kind) {
            case PATH -> branch.depth() == 0 ? text("tree.root") : text("tree.path", label());
            case EXPLORED, FOLDED ->
                text(
                        "tree.finished",
                        label(),
                        work.orElseThrow().attempts(),
                        solutions(),
                        branch.parent().share().subtract(BigInteger.valueOf(solutions())));
            case PRUNED -> text("tree.pruned", label(), excluded);
            case STRUCK ->
                branch.depth() == 0
                        ? text("tree.struck-at-start", excluded)
                        : text("tree.struck", branch.queen(), excluded);
            case SOLUTION -> text("tree.solution", branch.queens().arrayText());
            case WRONG -> text("tree.wrong", branch.queens().arrayText());
        };
    }

    /** Returns the node's board. */
    public Diagram diagram() {
        Puzzle puzzle = branch.problem().puzzle();
        return kind == Kind.PRUNED
                ? Diagram.of(puzzle, branch.parent().queens())
                        .withTrial(branch.queen(), branch.parent().checkedAttacks(branch.queen()))
                : Diagram.of(puzzle, branch.queens());
    }
}
