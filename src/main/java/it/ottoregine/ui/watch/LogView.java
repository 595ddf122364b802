package it.ottoregine.ui.watch;

import it.ottoregine.explain.Narrator;
import it.ottoregine.search.Step;
import it.ottoregine.text.Italian;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Frame;
import it.ottoregine.ui.model.LogPage;
import it.ottoregine.ui.model.Query;
import it.ottoregine.ui.model.SolverModel;
import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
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
final class LogView extends Region {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final double LINE_HEIGHT = 27;
    private static final double BAR_WIDTH = 12;
    private static final int LINES_PER_NOTCH = 3;

    private final SolverModel model;
    private final ScrollBar bar = Ui.named(new ScrollBar(), "watch.log");
    private final List<Row> rows = new ArrayList<>();
    private final Query query = new Query();
    private LogPage page;
    private boolean following;

    LogView(SolverModel model) {
        this.model = model;
        page = model.frame().log();
        Ui.styled(Ui.withId(this, "log"), "log");

        Layout.elastic(this);
        bar.setOrientation(Orientation.VERTICAL);
        Ui.claimKeys(bar);
        getChildren().add(bar);
        bar.valueProperty().subscribe((before, value) -> scrolled(Math.round(value.doubleValue())));
        setOnScroll(event -> bar.setValue(Layout.clamp(
                bar.getValue() - Math.signum(event.getDeltaY()) * LINES_PER_NOTCH, bar.getMin(), bar.getMax())));
        heightProperty().subscribe(this::follow);
        model.frameProperty().subscribe(frame -> follow());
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
        Frame frame = model.frame();
        if (following) {
            return;
        }
        if (last >= frame.log().last()) {
            query.cancel();
            show(frame.log());
        } else {
            query.run(() -> LogPage.endingAt(frame.timeline(), frame.log().listed(), last), this::show);
        }
    }

    private void show(LogPage other) {
        page = other;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() - BAR_WIDTH - 2;
        List<Step> lines = page.steps();
        double top = getHeight();
        int used = 0;
        for (; used < lines.size(); used++) {
            Row row = row(used);
            row.show(
                    lines.get(lines.size() - 1 - used),
                    Italian.number(lines.get(lines.size() - 1).number()).length());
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

    private Row row(int index) {
        if (index == rows.size()) {
            rows.add(new Row());
            getChildren().add(rows.get(index));
            rows.get(index).applyCss();
        }
        return rows.get(index);
    }

    /** One line, which goes to its step when clicked. */
    private final class Row extends Region {
        private final Text number = Ui.styled(new Text(), "step-number");
        private final SVGPath icon = Icon.FLAG.shape();
        private final Text words = Ui.styled(new Text(), "ink");
        private @Nullable Step shown;
        private double numberWidth;

        Row() {
            Ui.styled(this, "log-line").setManaged(false);
            getChildren().addAll(number, icon, words);
            setAccessibleRole(AccessibleRole.BUTTON);
        }

        void show(Step step, int digits) {
            numberWidth = 8 + 7.6 * Math.max(2, digits);
            pseudoClassStateChanged(
                    CURRENT, step.number() == model.frame().step().number());
            if (!step.equals(shown)) {
                shown = step;
                number.setText(Italian.number(step.number()));
                icon.setContent(Icon.of(step.action()).path());
                words.setText(Narrator.line(step));
                setAccessibleText(words.getText());
                setOnMouseClicked(event -> model.goTo(step.number()));
                Ui.state(this, step.action());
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
