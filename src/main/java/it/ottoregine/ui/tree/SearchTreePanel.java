package it.ottoregine.ui.tree;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.explain.SearchTree;
import it.ottoregine.explain.TreeItem;
import it.ottoregine.explain.TreeNode;
import it.ottoregine.run.Jumps;
import it.ottoregine.run.SearchMoment;
import it.ottoregine.search.Branch;
import it.ottoregine.search.Timeline;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.model.SolverModel;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;

/** Keeps a {@link TreePanel} on the step of our search that is on show. */
public final class SearchTreePanel {
    private final SolverModel model;
    private final TreePanel panel;
    private Timeline timeline;
    private SearchTree tree;

    public SearchTreePanel(Desk desk, Life life, BooleanProperty enlarged) {
        model = desk.work().search();
        timeline = model.moment().timeline();
        tree = new SearchTree(timeline);
        panel = new TreePanel(desk, life, text("tree.hint"), enlarged, this::goTo);
        life.follow(model.moments(), this::show);
    }

    public TreePanel panel() {
        return panel;
    }

    /** Returns, for the branches that the user has clicked, whether they are open. */
    public Map<Branch, Boolean> opened() {
        return timeline.equals(model.moment().timeline()) ? byBranch(panel.opened()) : Map.of();
    }

    private void show(SearchMoment moment) {
        if (!moment.timeline().equals(timeline)) {
            timeline = moment.timeline();
            tree = new SearchTree(timeline);
            panel.forget();
        }
        SearchTree source = tree;
        panel.show(opened -> source.layout(moment.step(), byBranch(opened)));
    }

    private void goTo(TreeItem item) {
        if (item instanceof TreeNode node
                && node.branch().problem().equals(model.step().problem())) {
            model.move(
                    node.kind() == TreeItem.Kind.SOLUTION
                            ? Jumps.toSolution(node.branch().queens())
                            : Jumps.toEntryOf(node.branch()));
        }
    }

    private static Map<Branch, Boolean> byBranch(Map<Object, Boolean> opened) {
        return opened.entrySet().stream()
                .collect(Collectors.toMap(entry -> ((TreeNode.Id) entry.getKey()).branch(), Map.Entry::getValue));
    }
}
