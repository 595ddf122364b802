package it.ottoregine.worksheet;

import static java.util.Objects.requireNonNull;

import it.ottoregine.explain.QueenShape;
import it.ottoregine.store.Seal;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;

/** Pages to write and draw on, in black only; the constants are for A4. Coordinates are in points, from the top left corner. */
final class Paper implements Closeable {
    static final float MARGIN = 42;
    static final float WIDTH = PDRectangle.A4.getWidth() - 2 * MARGIN;
    static final float BOTTOM = PDRectangle.A4.getHeight() - MARGIN;
    static final float LEADING = 1.3f;

    private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
    private static final int LONGEST_TITLE = 120;
    private static final int CIRCLE_SIDES = 16;

    private final PDDocument document = new PDDocument();
    private final Map<Character, Float> widths = new HashMap<>();
    private final String title;
    private final PDRectangle format;
    private final PDFont font;
    private @Nullable PDPageContentStream page;
    private float pen;

    /** What goes on the pages. */
    interface Content {
        void printOn(Paper paper) throws IOException;
    }

    private Paper(String title, PDRectangle format) throws IOException {
        this.title = title;
        this.format = format;
        // An embedded font prints the same everywhere, and spares PDFBox a search through the system's fonts.
        try (InputStream in = Paper.class.getResourceAsStream(FONT)) {
            TrueTypeFont face = new TTFParser().parse(new RandomAccessReadBuffer(in));
            // Looking for ligatures would take most of the time.
            face.setEnableGsub(false);
            font = PDType0Font.load(document, face, true);
        }
        document.getDocumentInformation().setTitle(title);
        document.getDocumentCatalog().setLanguage("it-IT");
    }

    /** Returns the bytes of a PDF; refuses a title that cannot be printed. */
    static byte[] print(String title, PDRectangle format, Content content) {
        try (Paper paper = new Paper(title, format)) {
            paper.checkTitle();
            content.printOn(paper);
            return paper.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void checkTitle() throws IOException {
        if (title.length() > LONGEST_TITLE) {
            throw new BadInputException("sheet.long-title", title.length(), LONGEST_TITLE);
        }
        for (int character : title.codePoints().toArray()) {
            if (!canPrint(character)) {
                throw new BadInputException(
                        "sheet.unprintable",
                        Italian.quoted(Character.toString(character)),
                        String.format(Locale.ROOT, "U+%04X", character));
            }
        }
    }

    /** Tells whether a character can be printed as it is meant to be read. */
    private boolean canPrint(int character) throws IOException {
        try {
            font.encode(Character.toString(character));
            return !Bidi.requiresBidi(Character.toChars(character), 0, Character.charCount(character));
        } catch (IllegalArgumentException noGlyph) {
            return false;
        }
    }

    void newPage() throws IOException {
        endPage();
        PDPage sheet = new PDPage(format);
        document.addPage(sheet);
        pen = 0;
        page = new PDPageContentStream(document, sheet);
    }

    /** Begins an A4 page with the title and a line of words at each side; returns where they end. */
    float heading(String left, String right, float size) throws IOException {
        newPage();
        float y = paragraph(title, 16, MARGIN, MARGIN - 8, WIDTH) + size + 4;
        write(left, size, MARGIN, y);
        write(right, size, MARGIN + WIDTH - widthOf(right, size), y);
        line(0.8f, MARGIN, y + 8, MARGIN + WIDTH, y + 8);
        return y + 20;
    }

    float widthOf(String words, float size) throws IOException {
        float width = 0;
        for (int i = 0; i < words.length(); i++) {
            Float known = widths.get(words.charAt(i));
            if (known == null) {
                known = font.getStringWidth(words.substring(i, i + 1));
                widths.put(words.charAt(i), known);
            }
            width += known;
        }
        return width * size / 1000;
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
        return write(wrap(words, size, width), size, x, top);
    }

    /** Writes lines one under the other and returns where they end. */
    float write(List<String> lines, float size, float x, float top) throws IOException {
        float y = top;
        for (String line : lines) {
            write(line, size, x, y + size);
            y += size * LEADING;
        }
        return y;
    }

    void write(String words, float size, float x, float baseline) throws IOException {
        if (words.isEmpty()) {
            return;
        }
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
        pen(thickness);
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

    private byte[] finish() throws IOException {
        endPage();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        document.save(bytes);
        return Seal.onPdf(bytes.toByteArray());
    }

    @Override
    public void close() throws IOException {
        endPage();
        document.close();
    }

    private PDPageContentStream trace(List<QueenShape.Point> points, float thickness) throws IOException {
        PDPageContentStream out = requireNonNull(page);
        pen(thickness);
        out.moveTo((float) points.get(0).x(), flipped(points.get(0).y()));
        for (QueenShape.Point point : points.subList(1, points.size())) {
            out.lineTo((float) point.x(), flipped(point.y()));
        }
        return out;
    }

    private void pen(float thickness) throws IOException {
        if (thickness != pen) {
            requireNonNull(page).setLineWidth(thickness);
            pen = thickness;
        }
    }

    private void endPage() throws IOException {
        if (page != null) {
            page.close();
            page = null;
        }
    }

    private float flipped(double y) {
        return format.getHeight() - (float) y;
    }
}
