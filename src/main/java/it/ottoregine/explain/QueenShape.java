package it.ottoregine.explain;

import java.util.List;
import java.util.stream.IntStream;

/** The queen as plain geometry in a square of side 100, y downward, for the screen and for print. */
public final class QueenShape {
    /** The side of the square that she is drawn in. */
    public static final double SIDE = 100;

    /** The radius of the pearls on the crown. */
    public static final double PEARL_RADIUS = 5;

    /** The centres of the pearls. */
    public static final List<Point> PEARLS = points(17, 33, 32, 23, 50, 19, 68, 23, 83, 33);

    /** The crown, the band and the base. */
    public static final List<List<Point>> POLYGONS = List.of(
            points(28, 66, 18, 37, 34, 53, 33, 27, 44, 50, 50, 23, 56, 50, 67, 27, 66, 53, 82, 37, 72, 66),
            points(29, 69.5, 71, 69.5, 70, 75, 30, 75),
            points(28, 78.5, 72, 78.5, 77, 83, 77, 86, 23, 86, 23, 83));

    /** A point of the shape. */
    public record Point(double x, double y) {}

    private QueenShape() {}

    /** Returns an SVG path of a queen in the square whose top left corner is given. */
    public static String svg(double x, double y) {
        StringBuilder path = new StringBuilder();
        for (List<Point> polygon : POLYGONS) {
            path.append('M');
            polygon.forEach(point ->
                    path.append(x + point.x()).append(' ').append(y + point.y()).append(' '));
            path.append('Z');
        }
        for (Point pearl : PEARLS) {
            path.append('M').append(x + pearl.x() - PEARL_RADIUS).append(' ').append(y + pearl.y());
            String arc = "a" + PEARL_RADIUS + " " + PEARL_RADIUS + " 0 1 1 ";
            path.append(arc)
                    .append(2 * PEARL_RADIUS)
                    .append(" 0")
                    .append(arc)
                    .append(-2 * PEARL_RADIUS)
                    .append(" 0Z");
        }
        return path.toString();
    }

    private static List<Point> points(double... xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Point(xy[2 * i], xy[2 * i + 1]))
                .toList();
    }
}
