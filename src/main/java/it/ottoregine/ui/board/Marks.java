package it.ottoregine.ui.board;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.QueenShape;
import it.ottoregine.ui.kit.Ui;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws each kind of mark in a square of side 100. No two kinds share a shape, so none relies on colour. */
final class Marks {
    static final double CELL = QueenShape.SIDE;

    private static final String QUEEN = QueenShape.svg(0, 0);
    private static final String TILE = "M4 4H96V96H4Z";
    private static final String DISC = "M4 50A46 46 0 1 1 96 50A46 46 0 1 1 4 50Z";
    private static final double NOTE_WIDTH = 82;
    private static final double NOTE_CHARACTER = 17;
    private static final double ARROW = 17;

    private Marks() {}

    static Group of(Diagram.Kind kind, List<Square> causes) {
        return switch (kind) {
            case BARRED -> new Group(path("M0 0H100V100H0Z", "barred"), path("M26 43H74V57H26Z", "barred-sign"));
            case ATTACKED -> new Group(path("M41 50A9 9 0 1 1 59 50A9 9 0 1 1 41 50Z", "attacked"));
            case STRUCK -> new Group(path("M0 0H100V100H0Z", "struck-veil"), path("M28 72L72 28", "cross"));
            case PLACED -> new Group(path(TILE, "placed"));
            case SOLVED -> new Group(path("M24 4H76L96 24V76L76 96H24L4 76V24Z", "solved"));
            case HINT -> new Group(path(TILE, "hinted"));
            case REFUSED ->
                causes.isEmpty()
                        ? new Group(path("M32 32L68 68M68 32L32 68", "cross"))
                        : new Group(path("M35 16L65 46M65 16L35 46", "cross"), note(causes));
            case LEFT -> new Group(path(QUEEN, "left"));
            case GHOST ->
                new Group(path(TILE, "trial"), path(QUEEN, "ghost"), path("M74 11L89 26M89 11L74 26", "cross"));
            case ATTACKER -> new Group(path(DISC, "attacker"));
            case QUEEN -> new Group(path(QUEEN, "queen"));
            case FIXED ->
                new Group(
                        path("M16 6H84Q94 6 94 16V84Q94 94 84 94H16Q6 94 6 84V16Q6 6 16 6Z", "plinth"),
                        path(QUEEN, "fixed-queen"));
            case COUNT -> new Group(path("M56 2H98V44H56Z", "count-tag"), count(causes.size()));
            case STOP ->
                new Group(path("M12 4H24L32 12V24L24 32H12L4 24V12Z", "stop"), path("M15 12V24M21 12V24", "stop-sign"));
        };
    }

    /** Draws a line of attack, or an arrow, between the centres of two squares. On large boards it is thicker. */
    static Shape link(Point2D from, Point2D to, boolean move, int n) {
        Point2D along = to.subtract(from).normalize();
        Point2D start = from.add(along.multiply(move ? 30 : 46));
        // A line stops at the edge of its target's square; along a diagonal that is at the corner.
        Point2D end = to.subtract(along.multiply(46 / Math.max(Math.abs(along.getX()), Math.abs(along.getY()))));

        String line = "M" + at(start) + "L" + at(end);
        if (move) {
            Point2D back = end.subtract(along.multiply(ARROW));
            line += "M" + at(back.add(0, -ARROW * 0.7)) + "L" + at(end) + "L" + at(back.add(0, ARROW * 0.7));
        }
        SVGPath path = path(line, move ? "move" : "attack");
        // The arrow passes between the crosses on its way and the notes under them.
        path.setTranslateY(move ? 7 : 0);
        path.setStrokeWidth(Math.max(4.5, n * 0.45));
        return path;
    }

    private static Text count(int attackers) {
        Text count = Ui.styled(new Text(56, 36, Integer.toString(attackers)), "cause", "count");
        count.setWrappingWidth(42);
        count.setTextAlignment(TextAlignment.CENTER);
        return count;
    }

    private static Text note(List<Square> causes) {
        String names = Square.join(",", causes);
        Text note = Ui.styled(new Text(causes.size() > 1 ? names : text("board.from", names)), "cause");
        note.setWrappingWidth(2 * CELL);
        note.setTextAlignment(TextAlignment.CENTER);
        note.setX(-CELL / 2);
        note.setY(91);
        note.setScaleX(Math.min(1, NOTE_WIDTH / (note.getText().length() * NOTE_CHARACTER)));
        return note;
    }

    private static SVGPath path(String content, String style) {
        SVGPath path = Ui.styled(new SVGPath(), style);
        path.setContent(content);
        return path;
    }

    private static String at(Point2D point) {
        return point.getX() + " " + point.getY();
    }
}
