package it.ottoregine.ui.kit;

import javafx.scene.layout.Region;

/** The layout of most screens: a board, as large as the height allows, and a panel in the rest of the width. */
public final class BoardBeside extends Region {
    private static final double PADDING = 12;

    private final Region board;
    private final Region panel;
    private double mostForBoard = 0.5;
    private boolean square = true;

    public BoardBeside(Region board, Region panel) {
        this.board = board;
        this.panel = panel;
        getChildren().addAll(board, panel);
        Layout.elastic(this);
    }

    /** Sets the largest share of the width that the board takes. */
    public void setShare(double share) {
        mostForBoard = share;
        requestLayout();
    }

    /** Says whether what stands in the board's place is square, and so has no use for more width than height. */
    public void setSquare(boolean isSquare) {
        square = isSquare;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double height = getHeight() - 2 * PADDING;
        double boardWidth = board.isManaged()
                ? Math.floor(Math.min(square ? height + PADDING : getWidth(), getWidth() * mostForBoard - PADDING))
                : -PADDING;
        board.resizeRelocate(PADDING, PADDING, Math.max(0, boardWidth), height);
        panel.resizeRelocate(boardWidth + 2 * PADDING, PADDING, getWidth() - boardWidth - 3 * PADDING, height);
    }
}
