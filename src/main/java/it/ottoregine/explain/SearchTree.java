package it.ottoregine.explain;

import it.ottoregine.explain.TreeItem.Kind;
import it.ottoregine.search.Action;
import it.ottoregine.search.Branch;
import it.ottoregine.search.Counters;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Step;
import it.ottoregine.search.Strategy;
import it.ottoregine.search.Timeline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * Builds the part of a search tree that is on show at one step: the current path, the squares already tried beside it,
 * and the finished branches that are open. Nothing else is visited, so the cost does not depend on the step.
 */
public final class SearchTree {
    private static final int LARGEST_SHOWN_WHOLE = 4;
    private static final int MOST_REMEMBERED = 5000;

    private final Timeline timeline;
    private final Map<Branch, Counters> totals = new ConcurrentHashMap<>();

    public SearchTree(Timeline timeline) {
        this.timeline = timeline;
    }

    /** Returns the tree at a step. {@code opened} says, for the branches the user has clicked, whether they are open. */
    public TreeNode at(Step step, Map<Branch, Boolean> opened) {
        if (totals.size() > MOST_REMEMBERED) {
            totals.clear();
        }
        Problem problem = step.problem();
        boolean small = problem.n() <= LARGEST_SHOWN_WHOLE && problem.strategy() != Strategy.BRUTE_FORCE;
        // The branch just left stays open for one step, to show why it was left.
        Optional<Branch> justLeft = step.action() == Action.REMOVE ? Optional.of(step.subject()) : Optional.empty();
        Predicate<Branch> isOpen = branch -> opened.getOrDefault(branch, small || justLeft.equals(Optional.of(branch)));
        return onPath(step, step.standing().lineage(), 0, isOpen);
    }

    /** Returns that tree, laid out. */
    public TreeLayout layout(Step step, Map<Branch, Boolean> opened) {
        return TreeLayout.of(at(step, opened), step);
    }

    private TreeNode onPath(Step step, List<Branch> lineage, int depth, Predicate<Branch> isOpen) {
        Branch branch = lineage.get(depth);
        boolean deepest = depth == lineage.size() - 1;
        int done = deepest ? step.doneUpTo() : lineage.get(depth + 1).queen().column() - 1;
        List<TreeNode> children = finishedChildren(branch, done, isOpen);
        if (!deepest) {
            children.add(onPath(step, lineage, depth + 1, isOpen));
        }
        Kind kind = deepest && step.action() == Action.SOLUTION ? Kind.SOLUTION : Kind.PATH;
        return new TreeNode(kind, branch, BigInteger.ZERO, Optional.empty(), children);
    }

    private List<TreeNode> finishedChildren(Branch branch, int lastColumn, Predicate<Branch> isOpen) {
        List<TreeNode> children = new ArrayList<>();
        if (branch.struck().signum() > 0) {
            children.add(leaf(Kind.STRUCK, branch, branch.struck()));
        }
        List<Integer> accepted = branch.accepted();
        for (int column : branch.offered()) {
            if (column <= lastColumn) {
                Branch child = branch.child(column);
                children.add(
                        accepted.contains(column) ? finished(child, isOpen) : leaf(Kind.PRUNED, child, branch.share()));
            }
        }
        return children;
    }

    private TreeNode finished(Branch branch, Predicate<Branch> isOpen) {
        if (branch.isFull()) {
            return branch.queens().isSolution()
                    ? leaf(Kind.SOLUTION, branch, BigInteger.ZERO)
                    : leaf(Kind.WRONG, branch, BigInteger.ONE);
        }
        Counters work = totals.computeIfAbsent(branch, this::workIn);
        if (isOpen.test(branch)) {
            return new TreeNode(
                    Kind.EXPLORED,
                    branch,
                    BigInteger.ZERO,
                    Optional.of(work),
                    finishedChildren(branch, branch.problem().n(), isOpen));
        }
        BigInteger excluded = branch.parent().share().subtract(BigInteger.valueOf(work.solutions()));
        return new TreeNode(Kind.FOLDED, branch, excluded, Optional.of(work), List.of());
    }

    private Counters workIn(Branch branch) {
        Counters before = timeline.entryOf(branch).orElseThrow().counters();
        return timeline.exitOf(branch).orElseThrow().counters().since(before);
    }

    private static TreeNode leaf(Kind kind, Branch branch, BigInteger excluded) {
        return new TreeNode(kind, branch, excluded, Optional.empty(), List.of());
    }
}
