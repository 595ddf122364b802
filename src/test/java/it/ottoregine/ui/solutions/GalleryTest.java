package it.ottoregine.ui.solutions;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.ui.WindowTestBase;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ScrollBar;
import org.junit.jupiter.api.Test;

class GalleryTest extends WindowTestBase {
    @Test
    void choosingTheFirstSolutionBeforeAnyLayoutLeavesTheTopInView() {
        double offset = app.get(() -> {
            Gallery gallery = new Gallery(new Shelf(), new SimpleBooleanProperty());
            gallery.choose(0);
            return ((ScrollBar) gallery.lookup("#gallery-bar")).getValue();
        });
        assertThat(offset).isZero();
    }
}
