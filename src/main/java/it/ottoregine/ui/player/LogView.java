package it.ottoregine.ui.player;

import it.ottoregine.run.LogPage;
import it.ottoregine.text.Italian;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Frame;
import it.ottoregine.ui.model.Player;
import it.ottoregine.ui.model.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The log of the steps so far. It holds one page of lines and fetches another when scrolled, so a log of billions
 * costs the same as one of ten. Lines are laid out upward from the one that the scroll bar points at.
 */
public final class LogView extends Region {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final double LINE_HEIGHT = 27;
    private static final double BAR_WIDTH = 12;
    /** A notch of the wheel is about 40 pixels, and scrolls three lines. */
    private static final double PIXELS_PER_LINE = 13.3;

    private final Player<?> model;
    private final UnaryOperator<String> wording;
    private final ScrollBar bar = Ui.named(new ScrollBar(), "watch.log");
    private final List<Entry> rows = new ArrayList<>();
    private final Query query = new Query();
    private LogPage page;
    private boolean following;

    /** {@code shown} gives the words to show for those of a line. */
    public LogView(Player<?> model, Life life, UnaryOperator<String> shown) {
        wording = shown;
        this.model = model;
        page = model.frame().log();
        Ui.styled(Ui.withId(this, "log"), "log");

        Layout.elastic(this);
        bar.setOrientation(Orientation.VERTICAL);
        Ui.claimKeys(bar);
        getChildren().add(bar);
        bar.valueProperty().subscribe((before, value) -> scrolled(Math.round(value.doubleValue())));
        setOnScroll(event -> bar.setValue(
                Layout.clamp(bar.getValue() - event.getDeltaY() / PIXELS_PER_LINE, bar.getMin(), bar.getMax())));
        heightProperty().subscribe(this::follow);
        life.follow(model.frameProperty(), frame -> follow());
    }

    /** Shows the end of the log. */
    private void follow() {
        query.cancel();
        page = model.frame().log();
        double fitting = Math.max(1, Math.floor(getHeight() / LINE_HEIGHT));
        double last = (double) page.last();
        following = true;
        // The bar's top shows the first line at the top; there must be a position for it even if lines wrap.
        bar.setMin(Math.min(last, Math.ceil(fitting / 2)));
        bar.setMax(last);
        bar.setValue(last);
        bar.setBlockIncrement(fitting);
        bar.setVisibleAmount((bar.getMax() - bar.getMin()) * Layout.clamp(fitting / Math.max(1, last), 0.08, 0.9));
        following = false;
        requestLayout();
    }

    private void scrolled(long last) {
        Frame<?> frame = model.frame();
        if (following) {
            return;
        }
        if (last >= frame.log().last()) {
            query.cancel();
            show(frame.log());
        } else {
            query.run(() -> frame.log(last), this::show);
        }
    }

    private void show(LogPage other) {
        page = other;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() - BAR_WIDTH - 2;
        List<LogPage.Line> lines = page.lines();
        double top = getHeight();
        int used = 0;
        for (; used < lines.size(); used++) {
            Entry row = row(used);
            row.show(
                    lines.get(lines.size() - 1 - used),
                    Italian.number(lines.get(lines.size() - 1).step()).length());
            double height = Math.max(LINE_HEIGHT, Math.ceil(row.prefHeight(width)));
            if (height > top && used > 0) {
                break;
            }
            top -= height;
            row.resizeRelocate(0, top, width, height);
        }
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).setVisible(i < used);
            rows.get(i).setTranslateY(used == page.last() ? -top : 0);
            rows.get(i).layout();
        }
        bar.setVisible(used < model.frame().log().last());
        bar.resizeRelocate(getWidth() - BAR_WIDTH, 0, BAR_WIDTH, getHeight());
    }

    private Entry row(int index) {
        if (index == rows.size()) {
            rows.add(new Entry());
            getChildren().add(rows.get(index));
            rows.get(index).applyCss();
        }
        return rows.get(index);
    }

    /** One line, which goes to its step when clicked. */
    private final class Entry extends Region {
        private final Text number = Ui.styled(new Text(), "step-number");
        private final SVGPath icon = Icon.FLAG.shape();
        private final Text words = Ui.styled(new Text(), "ink");
        private LogPage.@Nullable Line shown;
        private double numberWidth;

        Entry() {
            Ui.styled(this, "log-line").setManaged(false);
            getChildren().addAll(number, icon, words);
            setAccessibleRole(AccessibleRole.BUTTON);
            setOnMouseClicked(event -> go());
        }

        @Override
        public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
            if (action == AccessibleAction.FIRE) {
                go();
            } else {
                super.executeAccessibleAction(action, parameters);
            }
        }

        private void go() {
            if (shown != null) {
                model.goTo(shown.step());
            }
        }

        void show(LogPage.Line line, int digits) {
            numberWidth = 8 + 7.6 * Math.max(2, digits);
            pseudoClassStateChanged(CURRENT, line.step() == model.moment().number());
            if (!line.equals(shown)) {
                shown = line;
                number.setText(Italian.number(line.step()));
                icon.setContent(Icon.of(line.tone()).path());
                words.setText(wording.apply(line.words()));
                setAccessibleText(words.getText());
                Ui.state(this, line.tone());
            }
        }

        @Override
        protected double computePrefHeight(double width) {
            words.setWrappingWidth(Math.max(1, width - numberWidth - 38));
            return words.getLayoutBounds().getHeight() + 8;
        }

        @Override
        public Orientation getContentBias() {
            return Orientation.HORIZONTAL;
        }

        @Override
        protected void layoutChildren() {
            number.relocate(
                    numberWidth - number.getLayoutBounds().getWidth(),
                    (getHeight() - number.getLayoutBounds().getHeight()) / 2);
            icon.setLayoutX(numberWidth + 9);
            icon.setLayoutY(getHeight() / 2 - 8);
            words.relocate(
                    numberWidth + 33, (getHeight() - words.getLayoutBounds().getHeight()) / 2);
        }
    }
}
