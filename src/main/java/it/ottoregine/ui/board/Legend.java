package it.ottoregine.ui.board;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.explain.Diagram;
import it.ottoregine.text.Texts;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Tips;
import it.ottoregine.ui.kit.Ui;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;

/** Says what the marks mean, with the very shapes that the board draws. */
public final class Legend {
    private Legend() {}

    /** Returns a sample of a mark with its short name. */
    public static Node entry(Diagram.Kind kind) {
        Label entry = Ui.label(name(kind), "legend");
        entry.setGraphic(sample(kind, 20));
        Tips.explain(entry, meaning(kind));
        return entry;
    }

    /** Returns every mark with what it means. */
    public static VBox whole() {
        VBox legend = new VBox(4);
        for (Diagram.Kind kind : Diagram.Kind.values()) {
            legend.getChildren().add(0, Layout.row(sample(kind, 26), Ui.paragraph(meaning(kind))));
        }
        return legend;
    }

    static String name(Diagram.Kind kind) {
        return text("board.mark." + Texts.slug(kind));
    }

    private static String meaning(Diagram.Kind kind) {
        return text("board.meaning." + Texts.slug(kind));
    }

    private static Node sample(Diagram.Kind kind, double side) {
        Group sample =
                new Group(Ui.styled(new Rectangle(Marks.CELL, Marks.CELL), "light-square"), Marks.of(kind, List.of()));
        if (kind == Diagram.Kind.PLACED || kind == Diagram.Kind.SOLVED || kind == Diagram.Kind.ATTACKER) {
            sample.getChildren().add(Marks.of(Diagram.Kind.QUEEN, List.of()));
        }
        sample.getTransforms().add(new Scale(side / Marks.CELL, side / Marks.CELL));
        return new Group(sample);
    }
}
