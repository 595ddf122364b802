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
public record TreeNode(Kind kind, Branch branch, BigInteger excluded, Optional<Counters> work, List<TreeNode> children)
        implements TreeItem {
    private static final BigInteger LONGEST_IN_DIGITS = BigInteger.valueOf(9_999_999);

    /** What tells a node from the others, at any step. */
    public record Id(Branch branch, boolean struck) {}

    @Override
    public Id id() {
        return new Id(branch, kind == Kind.STRUCK);
    }

    @Override
    public boolean canFold() {
        return kind == Kind.EXPLORED || kind == Kind.FOLDED;
    }

    /** Returns the name of the node's square, if it has one. */
    @Override
    public String label() {
        return kind == Kind.STRUCK || branch.depth() == 0 ? "" : branch.queen().toString();
    }

    /** Returns {@link #excluded} in few characters: digits, an exact power, or a rounded power of ten. */
    @Override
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

    @Override
    public long solutions() {
        return work.map(Counters::solutions).orElse(0L);
    }

    @Override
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
            case LOST, OMITTED -> throw new IllegalStateException("our search has no such node");
        };
    }

    @Override
    public Optional<Diagram> board() {
        Puzzle puzzle = branch.problem().puzzle();
        return Optional.of(
                kind == Kind.PRUNED
                        ? Diagram.of(puzzle, branch.parent().queens())
                                .withTrial(branch.queen(), branch.parent().checkedAttacks(branch.queen()))
                        : Diagram.of(puzzle, branch.queens()));
    }
}
