package it.ottoregine.worksheet;

import static java.util.Objects.requireNonNull;

import it.ottoregine.explain.QueenShape;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;

/** A4 pages to write and draw on, in black only. Coordinates are in points, from the top left corner. */
final class Paper implements Closeable {
    static final float MARGIN = 42;
    static final float WIDTH = PDRectangle.A4.getWidth() - 2 * MARGIN;
    static final float BOTTOM = PDRectangle.A4.getHeight() - MARGIN;
    static final float LEADING = 1.3f;

    private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
    private static final int CIRCLE_SIDES = 16;

    private final PDDocument document = new PDDocument();
    private final PDFont font;
    private @Nullable PDPageContentStream page;

    Paper(String title) throws IOException {
        // An embedded font prints the same everywhere, and spares PDFBox a search through the system's fonts.
        try (InputStream in = Paper.class.getResourceAsStream(FONT)) {
            font = PDType0Font.load(document, in);
        }
        document.getDocumentInformation().setTitle(title);
        document.getDocumentCatalog().setLanguage("it-IT");
    }

    /** Tells whether a character can be printed as it is meant to be read. */
    boolean canPrint(int character) throws IOException {
        try {
            font.encode(Character.toString(character));
            return !Bidi.requiresBidi(Character.toChars(character), 0, Character.charCount(character));
        } catch (IllegalArgumentException noGlyph) {
            return false;
        }
    }

    void newPage() throws IOException {
        endPage();
        PDPage sheet = new PDPage(PDRectangle.A4);
        document.addPage(sheet);
        page = new PDPageContentStream(document, sheet);
    }

    float widthOf(String words, float size) throws IOException {
        return font.getStringWidth(words) * size / 1000;
    }

    /** Breaks words into lines, and a word that is too long for one into pieces. */
    List<String> wrap(String words, float size, float width) throws IOException {
        List<String> lines = new ArrayList<>();
        String rest = words;
        while (widthOf(rest, size) > width) {
            int fits = 1;
            while (widthOf(rest.substring(0, fits + 1), size) <= width) {
                fits++;
            }
            int space = rest.lastIndexOf(' ', fits);
            lines.add(rest.substring(0, space > 0 ? space : fits));
            rest = rest.substring(space > 0 ? space + 1 : fits);
        }
        lines.add(rest);
        return lines;
    }

    /** Writes a paragraph and returns where it ends. */
    float paragraph(String words, float size, float x, float top, float width) throws IOException {
        float y = top;
        for (String line : wrap(words, size, width)) {
            write(line, size, x, y + size);
            y += size * LEADING;
        }
        return y;
    }

    void write(String words, float size, float x, float baseline) throws IOException {
        PDPageContentStream out = requireNonNull(page);
        out.beginText();
        out.setFont(font, size);
        out.newLineAtOffset(x, flipped(baseline));
        out.showText(words);
        out.endText();
    }

    void line(float thickness, double x1, double y1, double x2, double y2) throws IOException {
        trace(List.of(new QueenShape.Point(x1, y1), new QueenShape.Point(x2, y2)), thickness)
                .stroke();
    }

    void box(float thickness, double x, double y, double width, double height) throws IOException {
        PDPageContentStream out = requireNonNull(page);
        out.setLineWidth(thickness);
        out.addRect((float) x, flipped(y + height), (float) width, (float) height);
        out.stroke();
    }

    /** Draws a closed shape, black or white inside. */
    void polygon(List<QueenShape.Point> corners, boolean black) throws IOException {
        requireNonNull(page).setNonStrokingColor(black ? 0f : 1f);
        trace(corners, 0.4f).closeAndFillAndStroke();
        requireNonNull(page).setNonStrokingColor(0f);
    }

    void disc(double x, double y, double radius, boolean black) throws IOException {
        polygon(
                IntStream.range(0, CIRCLE_SIDES)
                        .mapToDouble(i -> 2 * Math.PI * i / CIRCLE_SIDES)
                        .mapToObj(angle ->
                                new QueenShape.Point(x + radius * Math.cos(angle), y + radius * Math.sin(angle)))
                        .toList(),
                black);
    }

    byte[] finish() throws IOException {
        endPage();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        document.save(bytes);
        return bytes.toByteArray();
    }

    @Override
    public void close() throws IOException {
        endPage();
        document.close();
    }

    private PDPageContentStream trace(List<QueenShape.Point> points, float thickness) throws IOException {
        PDPageContentStream out = requireNonNull(page);
        out.setLineWidth(thickness);
        out.moveTo((float) points.get(0).x(), flipped(points.get(0).y()));
        for (QueenShape.Point point : points.subList(1, points.size())) {
            out.lineTo((float) point.x(), flipped(point.y()));
        }
        return out;
    }

    private void endPage() throws IOException {
        if (page != null) {
            page.close();
            page = null;
        }
    }

    private static float flipped(double y) {
        return PDRectangle.A4.getHeight() - (float) y;
    }
}
