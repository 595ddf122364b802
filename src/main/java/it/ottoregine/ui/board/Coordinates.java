package it.ottoregine.ui.board;

import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.ui.kit.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.text.Text;

/** The labels around a board: row numbers and column letters, each with the array's index or value beside it. */
final class Coordinates extends Group {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass EMPTIED = PseudoClass.getPseudoClass("emptied");
    private static final double LEFT = 1.7;
    private static final double RIGHT = 2.5;
    private static final double COUNTS = 2.2;
    private static final double BELOW = 2.5;

    private final List<Text> numbers = new ArrayList<>();
    private final List<Text> indices = new ArrayList<>();
    private final List<Text> counts = new ArrayList<>();
    private final List<Text> letters = new ArrayList<>();
    private final List<Text> values = new ArrayList<>();
    private double fontSize;

    Coordinates() {
        setManaged(false);
    }

    /** Returns the room that the labels take around a board, at a font size. */
    static Insets margins(double font, boolean withCounts) {
        return new Insets(2, font * (withCounts ? RIGHT + COUNTS : RIGHT), font * BELOW, font * LEFT);
    }

    void update(Diagram diagram, int litRow) {
        if (numbers.size() != diagram.n()) {
            getChildren().clear();
            fontSize = 0;
            fill(numbers, diagram.n(), i -> Integer.toString(i + 1), "name");
            fill(indices, diagram.n(), i -> "[" + i + "]", "index");
            fill(counts, diagram.n(), i -> "", "count");
            fill(letters, diagram.n(), Square::columnName, "name");
            fill(values, diagram.n(), Integer::toString, "index");
        }
        for (int row = 0; row < diagram.n(); row++) {
            boolean current = row == diagram.currentRow() || row == litRow;
            numbers.get(row).pseudoClassStateChanged(CURRENT, current);
            indices.get(row).pseudoClassStateChanged(CURRENT, current);
            Integer left = diagram.squaresLeft().get(row);
            counts.get(row).setText(left == null ? "" : left.toString());
            counts.get(row).pseudoClassStateChanged(EMPTIED, left != null && left == 0);
        }
    }

    /** Puts the labels around a board whose top left corner is at this group's origin. */
    void arrange(double cell, double font, IntUnaryOperator lineOfRow) {
        if (font != fontSize) {
            fontSize = font;
            setStyle("-fx-font-size:" + font + "px");
            applyCss();
        }
        double side = cell * numbers.size();
        // Where squares are too small for a readable label each, every other one gets one.
        int every = cell < font * 1.55 ? 2 : 1;
        for (int i = 0; i < numbers.size(); i++) {
            for (List<Text> labels : List.of(numbers, indices, letters, values)) {
                labels.get(i).setVisible(i % every == 0);
            }
            double y = (lineOfRow.applyAsInt(i) + 0.5) * cell;
            centre(numbers.get(i), -font * LEFT / 2, y);
            centre(indices.get(i), side + font * RIGHT / 2 + 1, y);
            centre(counts.get(i), side + font * (RIGHT + COUNTS / 2), y);
            centre(letters.get(i), (i + 0.5) * cell, side + font * 0.85);
            centre(values.get(i), (i + 0.5) * cell, side + font * 1.95);
        }
    }

    private void fill(List<Text> labels, int n, IntFunction<String> words, String style) {
        labels.clear();
        IntStream.range(0, n).forEach(i -> labels.add(Ui.styled(new Text(words.apply(i)), "coordinate-" + style)));
        getChildren().addAll(labels);
    }

    private static void centre(Text label, double x, double y) {
        label.setTextOrigin(VPos.CENTER);
        label.setX(x - label.getLayoutBounds().getWidth() / 2);
        label.setY(y);
    }
}
