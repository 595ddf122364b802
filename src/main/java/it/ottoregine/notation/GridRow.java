package it.ottoregine.notation;

/**
 * One line of a grid, with one char for each cell. Its first and last cells may turn out to be labels.
 *
 * @param source the text that it came from
 * @param first the number or letter in the first cell, as a number; {@link #NO_LABEL} if it is neither
 * @param heading 1 or −1 if the cells count up or down, like the names of the columns; otherwise 0
 */
record GridRow(int line, String source, String cells, int first, int last, int heading) {
    static final int NO_LABEL = -9;
    /** In order of trust: an X may well be an empty square where there is a Q. */
    static final String KNOWN_QUEENS = "♛QqRrDd1Xx";

    private static final String SHADES = "░▒▓█■□▪▫◼◻⬛⬜#";

    /** Tells whether a line is only blanks, shades and queens, so that where a queen stands is all that counts. */
    static boolean isPicture(String text) {
        return text.chars()
                .dropWhile(c -> c == ' ')
                .dropWhile(Character::isDigit)
                .allMatch(c ->
                        c == ' ' || c == '|' || SHADES.indexOf(c) >= 0 || (c != '1' && KNOWN_QUEENS.indexOf(c) >= 0));
    }

    int width() {
        return cells.length();
    }

    boolean hasOneNonZero() {
        return cells.chars().filter(c -> c != '0' && c != ' ').count() == 1;
    }

    boolean isNumeric() {
        return !cells.isBlank() && cells.chars().allMatch(c -> c == ' ' || (c >= '0' && c <= '9'));
    }

    boolean hasKnownQueen() {
        return cells.chars().anyMatch(c -> KNOWN_QUEENS.indexOf(c) >= 0);
    }

    /** Tells whether every cell is alike: an empty row, or a line drawn between two boards. */
    boolean isUniform() {
        return cells.chars().allMatch(c -> c == cells.charAt(0));
    }

    GridRow at(int otherLine) {
        return new GridRow(otherLine, source, cells, first, last, heading);
    }

    GridRow withoutLabels(boolean left, boolean right) {
        int from = left ? 1 : 0;
        return withCells(cells.substring(from, Math.max(from, width() - (right ? 1 : 0))));
    }

    GridRow withCells(String other) {
        return new GridRow(line, source, other, first, last, heading);
    }
}
