package it.ottoregine.ui.board;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Tone;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** The lesson's array, a cell for each row, with the cell that a step is about marked. */
public final class ArrayView extends VBox {
    private static final PseudoClass FILLED = PseudoClass.getPseudoClass("filled");
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final int MOST_IN_A_LINE = 16;
    private static final double WIDEST_CELL = 76;
    private static final double CELL_GAP = 4;

    private final Cells cells = new Cells();
    private final IntegerProperty litRow = new SimpleIntegerProperty(-1);
    private double cellHeight = 36;

    /** The cells light up with the rows of the board given, and the other way round. */
    public ArrayView(BoardView board) {
        FittedText rule = Ui.styled(FittedText.line(12.5, FontWeight.NORMAL), "muted");
        rule.set(text("board.array-rule"));
        getChildren().addAll(Layout.row(Ui.label(text("board.array"), "small-heading"), Layout.growing(rule)), cells);
        Ui.styled(Ui.withId(this, board.getId() + "-array"), "card-box", "array");
        setMinHeight(Region.USE_PREF_SIZE);
        litRow.bindBidirectional(board.litRowProperty());
        litRow.subscribe(
                lit -> cells.all.forEach(cell -> cell.pseudoClassStateChanged(LIT, cell.row == lit.intValue())));
    }

    public void show(Arrangement queens) {
        show(queens, Tone.PLAIN, Optional.empty());
    }

    public void show(Moment moment) {
        show(moment.queens(), moment.tone(), moment.square());
    }

    /** Makes the cells taller, to be read from far away. */
    public void setLarge(boolean large) {
        cellHeight = large ? 46 : 36;
        cells.requestLayout();
    }

    private void show(Arrangement queens, Tone tone, Optional<Square> about) {
        Square square = about.orElse(new Square(-1, -1));
        int[] values = queens.array();
        if (cells.all.size() != values.length) {
            cells.rebuild(values.length);
        }
        for (Cell cell : cells.all) {
            boolean marked = cell.row == square.row();
            cell.value.setText(Integer.toString(values[cell.row]));
            cell.showTrial(marked && tone == Tone.REFUSE ? square.column() + "?" : "");
            cell.pseudoClassStateChanged(FILLED, values[cell.row] != Arrangement.EMPTY);
            cell.setAccessibleText(text("board.cell", cell.row, cell.row + 1, values[cell.row]));
            Ui.state(cell, marked ? tone : Tone.PLAIN);
        }
    }

    /** One cell, with its index under it. */
    private final class Cell extends Region {
        final int row;
        final Region box = Ui.styled(new Region(), "box");
        final Text value = Ui.styled(new Text(), "value");
        /** A tag on the corner, so that the value on trial is never read as part of the one in the cell. */
        final Label trial = Ui.label("", "trial-value");

        final Text index;

        Cell(int row) {
            this.row = row;
            index = Ui.styled(new Text("[" + row + "]"), "index");
            Ui.styled(Ui.withId(this, "cell-" + row), "array-cell");
            getChildren().addAll(box, value, index);
            setAccessibleRole(AccessibleRole.TEXT);
            setOnMouseEntered(event -> litRow.set(row));
            setOnMouseExited(event -> litRow.set(-1));
        }

        /** The tag joins the cell when it first has words, since a label in a scene is slow to dress. */
        void showTrial(String words) {
            trial.setText(words);
            trial.setVisible(!words.isEmpty());
            if (trial.isVisible() && trial.getParent() == null) {
                getChildren().add(2, trial);
            }
        }

        @Override
        protected void layoutChildren() {
            double height = getHeight() - index.getLayoutBounds().getHeight() - 1;
            box.resizeRelocate(0, 0, getWidth(), height);
            trial.autosize();
            double valueWidth = value.getLayoutBounds().getWidth();
            // Where both do not fit in the box, the tag takes the place of the index.
            boolean below = trial.isVisible() && valueWidth + 8 + trial.getWidth() > getWidth();
            double room = getWidth() - (trial.isVisible() && !below ? trial.getWidth() : 0);
            value.relocate(
                    (room - valueWidth) / 2, (height - value.getLayoutBounds().getHeight()) / 2);
            trial.relocate(below ? (room - trial.getWidth()) / 2 : room, below ? height : 0);
            index.setVisible(!below);
            index.relocate((getWidth() - index.getLayoutBounds().getWidth()) / 2, height + 1);
        }
    }

    /** The cells, in one line or two. */
    private final class Cells extends Region {
        final List<Cell> all = new ArrayList<>();
        private double font;

        void rebuild(int n) {
            all.clear();
            IntStream.range(0, n).forEach(row -> all.add(new Cell(row)));
            getChildren().setAll(all);
        }

        private int lines() {
            return all.size() > MOST_IN_A_LINE ? 2 : 1;
        }

        private double lineHeight() {
            return Math.ceil((lines() == 1 ? cellHeight : cellHeight * 0.66) * 1.5);
        }

        @Override
        protected double computePrefHeight(double width) {
            return lines() * lineHeight() + (lines() - 1) * CELL_GAP;
        }

        @Override
        protected double computePrefWidth(double height) {
            return 0;
        }

        @Override
        protected void layoutChildren() {
            int perLine = Math.max(1, (all.size() + lines() - 1) / lines());
            double gap = perLine > 10 ? CELL_GAP / 2 : CELL_GAP;
            double width = Math.floor(Math.min(WIDEST_CELL * cellHeight / 36, (getWidth() + gap) / perLine - gap));
            double size = Math.max(8, Math.floor(Math.min(lineHeight() * 0.36, width * (perLine > 10 ? 0.5 : 0.31))));
            if (size != font) {
                font = size;
                setStyle("-fx-font-size:" + size + "px");
                applyCss();
            }
            for (Cell cell : all) {
                int line = cell.row / perLine;
                cell.resizeRelocate(
                        (cell.row % perLine) * (width + gap), line * (lineHeight() + CELL_GAP), width, lineHeight());
            }
        }
    }
}
