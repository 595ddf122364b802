package it.ottoregine.ui.code;

import it.ottoregine.board.Puzzle;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.workshop.ProgramMoment.Variable;
import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** The student's own variable as it really is: a line of cells, or a table of them. */
final class VariableView extends Region {
    private static final PseudoClass STALE = PseudoClass.getPseudoClass("stale");
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final int MOST_CELLS_A_SIDE = Puzzle.MAX_SIZE + 2;
    private static final double LINE_HEIGHT = 30;
    private static final double TABLE_LINE_HEIGHT = 17;
    private static final double TALLEST = 140;

    private final List<List<Label>> cells = new ArrayList<>();
    private int longestValue = 1;
    private double font;

    VariableView() {
        Ui.styled(Ui.withId(this, "variable"), "mono");
        setMinHeight(USE_PREF_SIZE);
    }

    void show(Variable variable, Names names) {
        List<List<String>> rows = variable.rows().stream()
                .limit(MOST_CELLS_A_SIDE)
                .map(row ->
                        row.stream().limit(MOST_CELLS_A_SIDE).map(names::hide).toList())
                .toList();
        if (!rows.stream()
                .map(List::size)
                .toList()
                .equals(cells.stream().map(List::size).toList())) {
            cells.clear();
            rows.forEach(row -> cells.add(row.stream()
                    .map(value -> Ui.styled(new Label(), "own-cell"))
                    .toList()));
            getChildren().setAll(cells.stream().flatMap(List::stream).toList());
        }
        longestValue = rows.stream()
                .flatMap(List::stream)
                .mapToInt(String::length)
                .max()
                .orElse(1);
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                Label cell = cells.get(row).get(column);
                cell.setText(rows.get(row).get(column));
                cell.pseudoClassStateChanged(
                        CHANGED, row == variable.changedRow() && column == variable.changedColumn());
                cell.pseudoClassStateChanged(
                        STALE, !variable.nested() && variable.staleCells().contains(column));
            }
        }
        requestLayout();
    }

    @Override
    protected double computePrefHeight(double width) {
        return Layout.clamp(cells.size() * TABLE_LINE_HEIGHT, LINE_HEIGHT, TALLEST);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        int columns = Math.max(1, cells.stream().mapToInt(List::size).max().orElse(1));
        double width = Math.min(Math.max(44, 11.0 * longestValue), getWidth() / columns);
        double height = getHeight() / Math.max(1, cells.size());
        double size = Math.max(5, Math.floor(Math.min(height * 0.68, Math.min(16, (width - 4) / longestValue / 0.62))));
        if (size != font) {
            font = size;
            setStyle("-fx-font-size:" + size + "px");
        }
        applyCss();
        for (int row = 0; row < cells.size(); row++) {
            for (int column = 0; column < cells.get(row).size(); column++) {
                cells.get(row).get(column).resizeRelocate(column * width, row * height, width - 1, height - 1);
            }
        }
    }
}
