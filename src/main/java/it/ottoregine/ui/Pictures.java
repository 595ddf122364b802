package it.ottoregine.ui;

import it.ottoregine.explain.Diagram;
import it.ottoregine.store.AtomicFile;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.UserState;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javafx.geometry.Insets;
import javafx.geometry.Rectangle2D;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Scale;
import javax.imageio.ImageIO;

/** Turns what is on screen into PNG files. */
final class Pictures {
    private static final double SIDE = 640;
    private static final double SHARPNESS = 2;

    private Pictures() {}

    /** Returns a sharp picture of a diagram, the same in any window. It takes its theme from {@code host}. */
    static Image of(Diagram diagram, UserState user, Pane host) {
        BoardView board = new BoardView("picture", user, true);
        board.show(diagram);
        StackPane page = Ui.styled(new StackPane(board), "frame");
        page.setPadding(new Insets(Layout.GAP));
        page.setManaged(false);
        page.resize(diagram.squaresLeft().isEmpty() ? SIDE + 30 : SIDE + 65, SIDE);
        host.getChildren().add(page);
        page.applyCss();
        page.layout();
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setTransform(new Scale(SHARPNESS, SHARPNESS));
        parameters.setViewport(new Rectangle2D(0, 0, page.getWidth() * SHARPNESS, page.getHeight() * SHARPNESS));
        Image picture = page.snapshot(parameters, null);
        host.getChildren().remove(page);
        return picture;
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
