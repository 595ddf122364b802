package it.ottoregine.ui.learn;

import it.ottoregine.run.Place;
import it.ottoregine.tutor.Activity;
import it.ottoregine.ui.kit.BoardBeside;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.player.CodeView;
import it.ottoregine.ui.tree.SmallTree;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The layout of a page that is played on a board, or on a program's code, with its tree where it has one. */
final class BoardPage {
    private static final PseudoClass ALONE = PseudoClass.getPseudoClass("alone");
    private static final double CODE_HEIGHT = 300;
    private static final double LINE_HEIGHT = 20;
    private static final double TREE_HEIGHT = 160;
    private static final double BOARD_WIDTH = 270;

    private final ActivityView view;
    private final SmallTree tree = new SmallTree();
    private final CodeView code = Ui.styled(new CodeView(), "course-code");
    private final VBox codeCard = Ui.styled(Layout.card(Layout.growing(code)), "snug");
    private final VBox page;
    private final ScrollPane scroll;
    private final VBox right;
    private final VBox left = Layout.column();
    private final HBox underCode = new HBox(Layout.GAP);
    private final BoardBeside root;
    private Optional<Activity> activity = Optional.empty();

    BoardPage(Desk desk, Runnable onChange) {
        view = new ActivityView("lesson", desk.user(), () -> {
            activity.ifPresent(this::showExtras);
            onChange.run();
        });
        view.setProjected(desk.work().presentingProperty()::get);
        VBox task = Layout.card();
        task.getChildren().addAll(view.dialogue());
        page = Layout.column(task, view.array());
        scroll = Layout.growing(Layout.scrolling(page));
        scroll.setMinHeight(0);

        codeCard.setMinHeight(0);
        underCode.setPrefHeight(TREE_HEIGHT);
        List.of(view.board(), tree, underCode).forEach(Layout::growing);
        // The way on stays in sight, however long the page is.
        right = Layout.column(scroll);
        root = new BoardBeside(left, right);
        task.heightProperty().subscribe((before, now) -> Platform.runLater(() -> keepInSight(task)));
    }

    /** Starts an activity, under the page's text and over the way on. */
    Region start(Activity started, Node reading, Node navigation) {
        page.getChildren().remove(reading);
        right.getChildren().remove(navigation);
        page.getChildren().add(0, reading);
        right.getChildren().add(navigation);
        activity = Optional.of(started);
        view.start(started);
        scroll.setVvalue(0);
        return root;
    }

    ActivityView view() {
        return view;
    }

    private void showExtras(Activity shown) {
        Optional<Place> place = shown.place();
        if (place.isPresent() != left.getChildren().contains(codeCard)
                || left.getChildren().isEmpty()) {
            left.getChildren().clear();
            (place.isPresent() ? underCode : left).getChildren().setAll(view.board(), tree);
            view.board().setMaxWidth(place.isPresent() ? BOARD_WIDTH : Double.MAX_VALUE);
            if (place.isPresent()) {
                left.getChildren().setAll(codeCard, underCode);
            }
            root.setShare(place.isPresent() ? 0.58 : 0.5);
            root.setSquare(place.isEmpty());
        }
        code.pseudoClassStateChanged(ALONE, !shown.hasBoard());
        place.ifPresent(code::show);
        place.ifPresent(
                at -> codeCard.setPrefHeight(Math.min(CODE_HEIGHT, (at.source().size() + 2.5) * LINE_HEIGHT)));
        shown.tree().ifPresent(tree::show);
        Layout.show(view.board(), shown.hasBoard());
        Layout.show(tree, shown.tree().isPresent());
    }

    /** In a short window, scrolls just enough to show the feedback, once there is any. */
    private void keepInSight(VBox task) {
        double window = scroll.getViewportBounds().getHeight();
        double hidden = page.getHeight() - window;
        if (task.getChildren().get(task.getChildren().size() - 1).isVisible()) {
            scroll.setVvalue(
                    hidden <= 0 ? 0 : Layout.clamp((task.getBoundsInParent().getMaxY() - window) / hidden, 0, 1));
        }
    }
}
