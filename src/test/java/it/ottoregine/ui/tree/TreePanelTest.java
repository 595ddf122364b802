package it.ottoregine.ui.tree;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.search.Problem;
import it.ottoregine.ui.WindowTestBase;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TreePanelTest extends WindowTestBase {
    private TreeCanvas canvas;

    @BeforeEach
    void openTree() {
        load(Problem.classic(8), 28);
        app.click("#watch-panel-tree");
        canvas = (TreeCanvas) app.find("#tree-name");
        awaitCurrent("H5");
    }

    @Test
    void pointingPreviewsAndClickingGoesToTheStep() {
        pointAt("C3");
        assertThat(app.text("#tree-preview")).contains("32.768 disposizioni");
        assertThat(queensOn("#tree-board")).isEqualTo("[A1, C2]");
        app.click(MouseButton.PRIMARY);
        app.awaitStep(7);
        awaitCurrent("C3");
        assertThat(app.get(() -> canvas.spots().size())).isEqualTo(8);
    }

    @Test
    void aFoldedBranchOpensOnAClick() {
        int before = app.get(() -> canvas.spots().size());
        pointAt("D5");
        assertThat(app.text("#tree-preview")).contains("8 tentativi", "512 disposizioni");
        app.click(MouseButton.PRIMARY);
        app.await(() -> canvas.spots().size() == before + 8);
    }

    @Test
    void itWorksFromTheKeyboard() {
        app.tabTo("#tree-name");
        Stream.of(KeyCode.LEFT, KeyCode.LEFT, KeyCode.LEFT, KeyCode.LEFT, KeyCode.SPACE)
                .forEach(app::press);
        app.await(() ->
                canvas.spots().stream().anyMatch(spot -> spot.node().label().equals("H6")));
        Stream.of(KeyCode.DOWN, KeyCode.RIGHT, KeyCode.ENTER).forEach(app::press);
        app.awaitStep(17);
    }

    @Test
    void itPansZoomsFitsFollowsAndEnlarges() {
        Point2D start = position("H5");
        pointAt("A1");
        app.dragBy(-40, 30);
        assertThat(position("H5").distance(start.add(-40, 30))).isLessThan(2);
        double span = position("H5").distance(position("A1"));
        app.click("#tree-zoom-in");
        assertThat(position("H5").distance(position("A1"))).isGreaterThan(span * 1.2);
        app.click("#tree-follow");
        assertThat(position("H5")).isEqualTo(start);
        load(Problem.classic(20), 4_000_000);
        app.await(() -> canvas.spots().size() > 50);
        app.click("#tree-enlarge", "#tree-fit");
        assertThat(app.isShown("#board")).isFalse();
        assertThat(app.get(() ->
                        canvas.spots().stream().map(canvas::positionOf).allMatch(canvas.getLayoutBounds()::contains)))
                .isTrue();
    }

    private void awaitCurrent(String label) {
        app.await(() -> canvas.current()
                .filter(spot -> spot.node().label().equals(label))
                .isPresent());
        app.pulse();
    }

    private Point2D position(String label) {
        return app.get(() -> canvas.localToScreen(canvas.positionOf(canvas.spots().stream()
                .filter(spot -> spot.node().label().equals(label))
                .findFirst()
                .orElseThrow())));
    }

    private void pointAt(String label) {
        app.point(position(label));
    }
}
