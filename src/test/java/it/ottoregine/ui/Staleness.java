package it.ottoregine.ui;

import it.ottoregine.Oracle;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Listing;
import it.ottoregine.explain.Narrator;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Step;
import it.ottoregine.text.Italian;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.tree.Trees;
import it.ottoregine.ui.watch.WatchScreen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.text.Text;

/** Compares every view on show with what a fresh window would show of the same puzzle and step. For the FX thread. */
final class Staleness {
    private final Driver app;
    private final Scene scene;
    private final Problem problem;
    private final List<String> found = new ArrayList<>();

    private Staleness(Driver app) {
        this.app = app;
        scene = app.stage().getScene();
        problem = app.work().problem();
    }

    /** Returns the views that disagree. Some fill in the background, so a caller waits for this to be empty. */
    static List<String> in(Driver app) {
        Staleness check = new Staleness(app);
        check.scene.getRoot().applyCss();
        check.scene.getRoot().layout();
        Step step = app.model().step();
        if (app.window().screen() instanceof WatchScreen) {
            check.watch(step);
            check.panels(step);
        }
        check.otherScreens();
        return check.found;
    }

    private void watch(Step step) {
        view("#board", node -> queensDrawnOn((BoardView) node), step.queens().queens());
        view("#board-array", Staleness::valuesIn, step.queens().arrayText());

        view(
                "#count-attempts",
                Node::getAccessibleText,
                Italian.number(step.counters().attempts()));
        view("#position", Staleness::stepIn, Italian.number(step.number()));
    }

    private void panels(Step step) {
        view(".log-line:current", Node::getAccessibleText, Narrator.line(step));
        if (!app.model().playingProperty().get()) {
            view(".tree", node -> Trees.shows(node, step), true);
        }
        // Between two steps the caption and the code speak of a question or a line.
        if (!app.window().screen().isAtRest()) {
            return;
        }
        view("#caption-heading", Node::getAccessibleText, Narrator.tell(step).heading());
        List<String> calls = Listing.callStack(step);
        view("#calls", Nodes::wordsIn, calls.isEmpty() ? "(vuota)" : String.join(" ", calls));
    }

    private void otherScreens() {
        Screen screen = app.window().screen();
        view("#position", Staleness::stepIn, Italian.number(screen.step()));
        view("#run-board", node -> Optional.of(((BoardView) node).diagram()), screen.picture());
        int n = problem.n();
        view("#app-size", Nodes::wordsIn, n + " × " + n);
        for (String board : List.of("#free-board", "#solution-board", "#lane-left", "#lane-right")) {
            view(board, node -> ((BoardView) node).diagram().n(), n);
        }
        // A fresh exercise moves to 6 × 6 where the puzzle has no dead end.
        view(
                "#practice-board",
                node -> List.of(n, 6).contains(((BoardView) node).diagram().n()),
                true);
        view("#funnel-how-1", node -> Nodes.wordsIn(node).contains(n + Italian.superscript(n)), true);
        if (n <= 8) {
            int count = Oracle.solutions(
                            n, problem.puzzle().fixed(), problem.puzzle().barred())
                    .size();
            String wanted = count == 0 ? "(?i).*nessuna.*" : "(.* )?" + count + "( .*)?";
            view("#gallery-headline", node -> node.getAccessibleText().matches(wanted), true);
        }
    }

    private void view(String selector, Function<Node, Object> reading, Object expected) {
        Nodes.shown(selector)
                .map(reading)
                .filter(shown -> !expected.equals(shown))
                .forEach(shown -> found.add(selector + " shows " + shown + " and not " + expected));
    }

    /** Reads the squares from where the shapes stand, not from the diagram that they were drawn from. */
    private static List<Square> queensDrawnOn(BoardView board) {
        Set<Point2D> corners = Stream.of(".queen", ".fixed-queen")
                .flatMap(style -> board.lookupAll(style).stream())
                .map(queen -> cornerOf(queen.getParent()))
                .collect(Collectors.toSet());
        return Square.all(board.diagram().n()).stream()
                .filter(square -> corners.contains(cornerOf(board.nodeOf(square))))
                .toList();
    }

    private static String stepIn(Node position) {
        return position.getAccessibleText().split(" ")[1];
    }

    private static String valuesIn(Node array) {
        return IntStream.range(0, array.lookupAll(".array-cell").size())
                .mapToObj(row -> ((Text) array.lookup("#cell-" + row).lookup(".value")).getText())
                .toList()
                .toString();
    }

    private static Point2D cornerOf(Node node) {
        return new Point2D(node.getLayoutX(), node.getLayoutY());
    }
}
