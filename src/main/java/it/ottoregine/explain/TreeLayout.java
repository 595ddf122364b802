package it.ottoregine.explain;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.search.Branch;
import it.ottoregine.search.Step;
import it.ottoregine.search.Strategy;
import it.ottoregine.text.Italian;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the nodes of a tree go. Each subtree is pushed as far left as its outline allows, level by level, and a finished
 * branch sits over the middle of its children. The current path runs straight down the right-hand side, which keeps a
 * deep tree narrow.
 *
 * @param spots the nodes, parents before children and left before right
 * @param levels the label of each level below the root, which a tree of calls leaves empty
 * @param expected how many levels the tree will have, if that is known to be more
 * @param current the node that the step is about
 */
public record TreeLayout(List<Spot> spots, List<String> levels, int expected, double width, Spot current) {
    private static final double NARROWEST = 31;
    private static final double CHARACTER = 6.9;
    private static final double PADDING = 9;
    /** Extra room between nodes with different parents. */
    private static final double COUSIN_GAP = 9;

    /** A node, the room it takes, its centre and its parent's. */
    public record Spot(TreeItem node, int level, double width, double x, double parentX) {}

    /** A laid-out subtree: its outline at each level and where its children are, all measured from its own centre. */
    @SuppressWarnings("ArrayRecordComponent") // Shapes are scratch work, never compared or shared.
    private record Shape(TreeItem node, double[] left, double[] right, List<Shape> children, double[] offsets) {}

    public static TreeLayout of(TreeNode root, Step step) {
        return of(
                root,
                new TreeNode.Id(step.subject(), false),
                level -> levelName(root.branch(), level),
                step.problem().puzzle().freeRows());
    }

    public static TreeLayout ofCalls(CallNode root, Object current, int expected) {
        return of(root, current, level -> "", expected);
    }

    /** Tells whether the levels have names to write beside them. */
    public boolean isNamed() {
        return current.node() instanceof TreeNode;
    }

    private static TreeLayout of(TreeItem root, Object subject, IntFunction<String> names, int expected) {
        Shape shape = shape(root);
        double left = Arrays.stream(shape.left()).min().orElseThrow();
        double right = Arrays.stream(shape.right()).max().orElseThrow();
        List<Spot> spots = new ArrayList<>();
        collect(shape, 0, -left, -left, spots);

        Spot current = spots.stream()
                .filter(spot -> spot.node().id().equals(subject))
                .findFirst()
                .orElseThrow();
        return new TreeLayout(
                List.copyOf(spots),
                IntStream.range(0, shape.left().length - 1).mapToObj(names).toList(),
                expected,
                right - left,
                current);
    }

    /** Returns the next (1) or the previous (−1) node of the same level, or the node itself at the level's end. */
    public Spot beside(Spot spot, int direction) {
        List<Spot> level = inLevel(spot.level()).toList();
        int place = (int) level.stream().filter(other -> other.x() < spot.x()).count() + direction;
        return place >= 0 && place < level.size() ? level.get(place) : spot;
    }

    /** Returns a node's parent, or the root itself. */
    public Spot above(Spot spot) {
        return inLevel(spot.level() - 1)
                .filter(other -> other.x() == spot.parentX())
                .findFirst()
                .orElse(spot);
    }

    /** Returns a node's first child, or the node itself if it shows none. */
    public Spot below(Spot spot) {
        return inLevel(spot.level() + 1)
                .filter(other -> other.parentX() == spot.x())
                .findFirst()
                .orElse(spot);
    }

    private Stream<Spot> inLevel(int level) {
        return spots.stream().filter(spot -> spot.level() == level);
    }

    /** MRV takes the rows in a different order in each branch, so its levels are named after the queens. */
    private static String levelName(Branch root, int level) {
        return root.problem().strategy() == Strategy.MRV
                ? text("tree.level-queen", level + 1)
                : text("tree.level-row", root.emptyRows().get(level) + 1);
    }

    private static Shape shape(TreeItem node) {
        List<Shape> children = node.children().stream().map(TreeLayout::shape).toList();
        int levels = 1
                + children.stream().mapToInt(child -> child.left().length).max().orElse(0);
        double[] left = new double[levels];
        double[] right = new double[levels];
        Arrays.fill(left, Double.POSITIVE_INFINITY);
        Arrays.fill(right, Double.NEGATIVE_INFINITY);
        double[] offsets = new double[children.size()];
        for (int i = 0; i < offsets.length; i++) {
            Shape child = children.get(i);
            for (int level = 0; level < child.left().length; level++) {
                offsets[i] =
                        Math.max(offsets[i], right[level + 1] - child.left()[level] + (level == 0 ? 0 : COUSIN_GAP));
            }
            for (int level = 0; level < child.left().length; level++) {
                left[level + 1] = Math.min(left[level + 1], offsets[i] + child.left()[level]);
                right[level + 1] = offsets[i] + child.right()[level];
            }
        }
        double last = offsets.length == 0 ? 0 : offsets[offsets.length - 1];
        double centre = node.kind() == TreeItem.Kind.PATH ? last : last / 2;
        Arrays.setAll(offsets, i -> offsets[i] - centre);
        Arrays.setAll(left, level -> level == 0 ? -width(node) / 2 : left[level] - centre);
        Arrays.setAll(right, level -> level == 0 ? width(node) / 2 : right[level] - centre);
        return new Shape(node, left, right, children, offsets);
    }

    private static double width(TreeItem node) {
        double label = (node.label().length() + 1) * CHARACTER + PADDING;
        double solutions = node.kind() == TreeItem.Kind.FOLDED && node.solutions() > 0
                ? (Italian.number(node.solutions()).length() + 2) * CHARACTER
                : 0;
        // Under a node with children, the amount stands to one side of the edge.
        double amount = node.amount().length() * CHARACTER * (node.children().isEmpty() ? 1 : 2);
        return Math.max(NARROWEST, Math.max(label + 2 * solutions, amount + PADDING));
    }

    private static void collect(Shape shape, int level, double x, double parentX, List<Spot> spots) {
        spots.add(new Spot(shape.node(), level, shape.right()[0] - shape.left()[0], x, parentX));
        for (int i = 0; i < shape.children().size(); i++) {
            collect(shape.children().get(i), level + 1, x + shape.offsets()[i], x, spots);
        }
    }
}
