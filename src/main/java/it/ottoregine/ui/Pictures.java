package it.ottoregine.ui;

import it.ottoregine.store.AtomicFile;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.Ui;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javax.imageio.ImageIO;

/** Turns what is on screen into PNG files. */
final class Pictures {
    private static final double BOARD_PIXELS = 1400;

    private Pictures() {}

    /** Returns a sharp picture of a board, on the colour behind it and with no empty margin. */
    static Image of(BoardView board, Region background) {
        SnapshotParameters parameters = new SnapshotParameters();
        Bounds drawn = board.getChildrenUnmodifiable().stream()
                .map(Node::getBoundsInParent)
                .reduce((a, b) -> new BoundingBox(
                        Math.min(a.getMinX(), b.getMinX()),
                        Math.min(a.getMinY(), b.getMinY()),
                        Math.max(a.getMaxX(), b.getMaxX()) - Math.min(a.getMinX(), b.getMinX()),
                        Math.max(a.getMaxY(), b.getMaxY()) - Math.min(a.getMinY(), b.getMinY())))
                .orElseThrow();
        Bounds area = board.localToParent(drawn);
        double scale = BOARD_PIXELS / area.getHeight();
        parameters.setTransform(new Scale(scale, scale));
        parameters.setViewport(new Rectangle2D(
                (area.getMinX() - Ui.GAP) * scale,
                (area.getMinY() - Ui.GAP) * scale,
                (area.getWidth() + 2 * Ui.GAP) * scale,
                (area.getHeight() + 2 * Ui.GAP) * scale));
        parameters.setFill(background.getBackground().getFills().get(0).getFill());
        return board.snapshot(parameters, null);
    }

    /** Encodes a finished picture; this part may run on any thread. */
    static void writePng(Image image, Path file) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels, 0, width);
        AtomicFile.write(file, out -> ImageIO.write(picture, "png", out));
    }
}
