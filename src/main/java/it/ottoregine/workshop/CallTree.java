package it.ottoregine.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Square;
import it.ottoregine.explain.CallNode;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.TreeItem;
import it.ottoregine.explain.TreeLayout;
import it.ottoregine.workshop.diagnose.Fault;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.tape.Calls;
import it.ottoregine.workshop.tape.Tape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The tree of a program's own calls, as far as it has grown at a position of the tape. Only what is on show is built,
 * and that is bounded, so the cost hardly depends on the run. Any thread may read it.
 */
public final class CallTree {
    private static final int LARGEST_SHOWN_WHOLE = 16;
    private static final int MOST_LEVELS = 40;
    private static final int MOST_CHILDREN = 12;
    private static final String LOST = "lost";
    private static final Pattern PARAMETER = Pattern.compile("(?<=[(\\s])[^\\s(]+ = ");

    private final Calls calls;
    private final CallBoards boards;

    /** Where a click leads: to a move of the queens, or else to the point at which a line has just run. */
    public record Target(boolean isMove, int number) {}

    /** The id of a node that stands for calls left out, and leads to one of them. */
    private record Omitted(int call, boolean above) {}

    CallTree(Tape tape, Moves moves, Optional<Fault> fault) {
        calls = new Calls(tape);
        boards = new CallBoards(calls, moves, fault);
    }

    /**
     * Lays the tree out.
     *
     * @param opened for the nodes that the user has clicked, whether they are open
     * @param hide what is done to any words that come from the program
     */
    public TreeLayout layout(int position, Map<Object, Boolean> opened, UnaryOperator<String> hide) {
        if (position > calls.reach()) {
            CallNode note =
                    omitted(calls.count() - 1, true, text("tree.calls.cut"), text("tree.calls.cut-why"), List.of());
            return TreeLayout.ofCalls(root(List.of(note)), note.id(), 1);
        }
        return new Builder(position, opened, hide).layout();
    }

    public Target target(Object node) {
        if (node.equals(LOST)) {
            return new Target(true, boards.fault().step().orElseThrow());
        }
        int call = node instanceof Omitted omitted ? omitted.call() : (Integer) node;
        return call == 0 || boards.square(call).isPresent()
                ? new Target(true, boards.move(call))
                : new Target(false, calls.point(call));
    }

    private static CallNode root(List<CallNode> children) {
        return new CallNode(0, TreeItem.Kind.PATH, "", "", text("tree.calls.root"), Optional.empty(), children, false);
    }

    private static CallNode omitted(int call, boolean above, String label, String words, List<CallNode> children) {
        return new CallNode(
                new Omitted(call, above), TreeItem.Kind.OMITTED, label, "", words, Optional.empty(), children, false);
    }

    private final class Builder {
        private final int position;
        private final Map<Object, Boolean> opened;
        private final UnaryOperator<String> hide;
        private final int latest;
        private int running;
        private int lastShown;

        Builder(int position, Map<Object, Boolean> opened, UnaryOperator<String> hide) {
            this.position = position;
            this.opened = opened;
            this.hide = hide;
            latest = calls.latest(position);
            running = latest;
            while (calls.hasEnded(running, position)) {
                running = calls.parent(running);
            }
        }

        /** Of a very deep recursion, only the innermost calls are shown. */
        TreeLayout layout() {
            int top = running;
            for (int level = 1; level < MOST_LEVELS && top > 0; level++) {
                top = calls.parent(top);
            }
            int above = 0;
            for (int call = calls.parent(top); call > 0; call = calls.parent(call)) {
                above++;
            }
            List<CallNode> first = above == 0
                    ? children(0, 0)
                    : List.of(omitted(
                            calls.parent(top),
                            true,
                            text("tree.calls.more", above),
                            text("tree.calls.above", above),
                            List.of(node(top, 0))));
            // Once all have returned, the eye goes to the last call.
            Object current = running == 0 && lastShown > 0 ? lastShown : running;
            return TreeLayout.ofCalls(root(first), current, Math.min(calls.count(), MOST_LEVELS));
        }

        private CallNode node(int call, int level) {
            lastShown = Math.max(lastShown, call);
            boolean ended = calls.hasEnded(call, position);
            int inside = Math.min(calls.after(call), latest + 1) - call - 1;
            boolean folds = ended && (inside > 0 || boards.lost(call, position).isPresent());
            // The branch just left stays open, and so does the one that went wrong.
            boolean telling = level < MOST_LEVELS && (holds(call, latest) || holds(call, boards.blamed()));
            boolean open = !ended || opened.getOrDefault(call, telling || calls.count() <= LARGEST_SHOWN_WHOLE);
            TreeItem.Kind kind = boards.isLetThrough(call)
                    ? TreeItem.Kind.WRONG
                    : boards.isSolution(call) && inside == 0
                            ? TreeItem.Kind.SOLUTION
                            : !ended
                                    ? TreeItem.Kind.PATH
                                    : folds && !open ? TreeItem.Kind.FOLDED : TreeItem.Kind.EXPLORED;
            String name = hide.apply(calls.text(call));
            String result = ended ? hide.apply(calls.result(call)) : "";
            String state = !ended
                    ? text("tree.calls.running", name)
                    : (result.isEmpty() ? text("tree.calls.ended", name) : text("tree.calls.returned", name, result))
                            + (inside > 0 ? " " + text("tree.calls.inside", inside) : "");
            Optional<Square> square = boards.square(call);
            return new CallNode(
                    call,
                    kind,
                    square.map(queen ->
                                    queen.isOn(boards.board(call).n()) ? queen.toString() : text("tree.calls.outside"))
                            .orElseGet(() -> PARAMETER.matcher(name).replaceAll("")),
                    result,
                    kind == TreeItem.Kind.WRONG ? text("tree.calls.let-through", square.orElseThrow()) : state,
                    square.map(queen -> Diagram.judged(boards.board(call))),
                    open ? children(call, level + 1) : List.of(),
                    folds);
        }

        /** Of many, only the latest are shown, and the one that went wrong. */
        private List<CallNode> children(int call, int level) {
            int end = Math.min(calls.after(call), latest + 1);
            int[] made = IntStream.iterate(call + 1, child -> child < end, calls::after)
                    .toArray();
            int skipped = Math.max(0, made.length - MOST_CHILDREN);
            List<CallNode> children = new ArrayList<>();
            Arrays.stream(made, 0, skipped)
                    .filter(child -> holds(child, boards.blamed()))
                    .forEach(child -> children.add(node(child, level)));
            int hidden = skipped - children.size();
            if (hidden > 0) {
                children.add(omitted(
                        made[skipped - 1],
                        false,
                        text("tree.calls.more", hidden),
                        text("tree.calls.before", hidden),
                        List.of()));
            }
            Arrays.stream(made, skipped, made.length).forEach(child -> children.add(node(child, level)));
            boards.lost(call, position).ifPresent(square -> {
                long before = children.stream()
                        .takeWhile(child -> !(child.id() instanceof Integer id)
                                || boards.square(id)
                                        .filter(other -> other.compareTo(square) < 0)
                                        .isPresent())
                        .count();
                Diagram board = Diagram.of(boards.board(call)).with(Diagram.Kind.HINT, List.of(square));
                children.add(
                        (int) before,
                        new CallNode(
                                LOST,
                                TreeItem.Kind.LOST,
                                square.toString(),
                                text("tree.calls.lost"),
                                text("tree.calls.lost-why", square),
                                Optional.of(board),
                                List.of(),
                                false));
            });
            return children;
        }

        private boolean holds(int call, int other) {
            return call <= other && other < calls.after(call);
        }
    }
}
