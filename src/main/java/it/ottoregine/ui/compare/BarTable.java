package it.ottoregine.ui.compare;

import it.ottoregine.ui.kit.Ui;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A table in which each row ends with a bar, on a shared log scale. */
final class BarTable extends GridPane {
    private final int cells;
    private final DoubleProperty longest = new SimpleDoubleProperty(1);
    private final Map<Integer, List<Node>> rows = new HashMap<>();

    /** The first column holds words; the others hold figures and are aligned to the right. */
    BarTable(String id, List<String> headings) {
        setId(id);
        cells = headings.size() - 1;
        setHgap(14);
        setVgap(5);
        for (int column = 0; column <= cells; column++) {
            ColumnConstraints constraints = new ColumnConstraints();
            constraints.setHalignment(column > 0 && column < cells ? HPos.RIGHT : HPos.LEFT);
            constraints.setHgrow(column == cells ? Priority.ALWAYS : Priority.NEVER);
            getColumnConstraints().add(constraints);
            add(Ui.label(headings.get(column), "small-heading"), column, 0);
        }
    }

    /** Forgets the scale, for figures of another size. */
    void rescale() {
        longest.set(1);
    }

    /** Fills a row, from 0. An open bar is one whose true length is greater. */
    void set(int row, List<String> words, BigInteger value, boolean open) {
        getChildren().removeAll(rows.getOrDefault(row, List.of()));
        double digits = value.signum() == 0 ? 0 : Math.log10(value.doubleValue());
        longest.set(Math.max(longest.get(), digits));
        Region bar = Ui.styled(new Region(), open ? "open-bar" : "solid-bar");
        Pane track = new Pane(bar);
        track.setPrefSize(0, 16);
        bar.setPrefHeight(16);
        bar.prefWidthProperty().bind(track.widthProperty().multiply(digits).divide(longest));
        List<Node> nodes = new ArrayList<>();
        for (int column = 0; column < cells; column++) {
            nodes.add(Ui.withId(Ui.label(words.get(column)), getId() + "-" + row + "-" + column));
        }
        nodes.add(track);
        for (int column = 0; column <= cells; column++) {
            add(nodes.get(column), column, row + 1);
        }
        rows.put(row, nodes);
    }
}
