package it.ottoregine.worksheet;

import static it.ottoregine.text.Texts.text;
import static it.ottoregine.worksheet.Paper.MARGIN;
import static it.ottoregine.worksheet.Paper.WIDTH;
import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Narrator;
import it.ottoregine.explain.StepDiagram;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Step;
import it.ottoregine.search.Strategy;
import it.ottoregine.store.AtomicFile;
import it.ottoregine.store.Lesson;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** Writes a worksheet as two PDF files: trace tables to fill in, and the same tables filled in. */
public final class Worksheet {
    /** The sizes of print. The exercises are the same in both. */
    public enum Print {
        NORMAL(9.5f, 8.5f, 22),
        /** For students who read with difficulty; it also has its first row worked. */
        LARGE(14, 13, 54);

        private final float body;
        private final float cell;
        private final float row;

        Print(float body, float cell, float row) {
            this.body = body;
            this.cell = cell;
            this.row = row;
        }
    }

    private final Paper paper;
    private final Print print;
    private final Table table;

    private Worksheet(Paper paper, Print print) {
        this.paper = paper;
        this.print = print;
        table = new Table(paper, print.cell, print.row);
    }

    /** Returns where the answer key of a worksheet goes: {@code NAME-soluzioni.pdf}, beside it. */
    public static Path keyOf(Path sheet) {
        return sheet.resolveSibling(
                String.valueOf(sheet.getFileName()).replaceFirst("(?i)\\.pdf$", "") + "-soluzioni.pdf");
    }

    public static void write(Assignment assignment, Path sheet) {
        write(assignment, Print.NORMAL, sheet);
    }

    /** Writes the worksheet and its key. Both are made before either file is touched. */
    public static void write(Assignment assignment, Print print, Path sheet) {
        refuseOtherKinds(sheet);
        int n = assignment.problem().n();
        List<Assignment.Stretch> exercises = assignment.exercises(n <= 16 ? 20 : n <= 24 ? 14 : 8);
        byte[] blank = Paper.print(assignment.printedTitle(), PDRectangle.A4, paper -> {
            Worksheet worksheet = new Worksheet(paper, print);
            for (int i = 0; i < exercises.size(); i++) {
                worksheet.print(exercises.get(i), assignment.problem(), assignment.variant(i));
            }
        });
        byte[] filled = Paper.print(assignment.printedTitle(), PDRectangle.A4, paper -> {
            Key key = new Key(paper);
            for (int i = 0; i < exercises.size(); i++) {
                key.print(exercises.get(i), assignment.variant(i));
            }
        });
        AtomicFile.write(Map.of(sheet, out -> out.write(blank), keyOf(sheet), out -> out.write(filled)));
    }

    /** A slip in the name must not turn a lesson, or any other work, into a PDF. */
    public static void refuseOtherKinds(Path sheet) {
        String name = sheet.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(Lesson.EXTENSION) || (!name.endsWith(".pdf") && holdsOtherThanPdf(sheet))) {
            throw new BadInputException("file.not-pdf", Italian.quoted(sheet));
        }
    }

    private static boolean holdsOtherThanPdf(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return !"%PDF".startsWith(new String(in.readNBytes(4), UTF_8));
        } catch (IOException e) {
            throw new BadInputException("file.unreadable", Italian.quoted(file));
        }
    }

    private void print(Assignment.Stretch exercise, Problem problem, String variant) throws IOException {
        boolean large = print == Print.LARGE;
        float y = heading(variant);
        float side = problem.n() <= 16 && !large ? 168 : 250;
        new PrintedBoard(paper, StepDiagram.bare(exercise.start()), MARGIN + 12, y, side).draw();
        float x = large ? MARGIN : MARGIN + side + 46;
        float end = large ? y + side + 34 : y;
        for (String paragraph : instructions(exercise, problem)) {
            end = paper.paragraph(paragraph, print.body, x, end, MARGIN + WIDTH - x) + 5;
        }
        y = table.header(Math.max(end + 4, y + side + 30));
        // Every row is as tall as the longest array could be, so that its height gives nothing away.
        float least = table.heightOf(
                List.of("", "", "", "", Arrangement.empty(problem.n()).arrayText()));
        for (Step step : exercise.steps()) {
            long number = exercise.numberOf(step);
            boolean worked = large && step.number() == exercise.start().number() + 1;
            List<String> cells = worked ? Table.answer(step, number) : List.of(Italian.number(number), "", "", "", "");
            float height = Math.max(least, table.heightOf(cells));
            if (y + height > Paper.BOTTOM) {
                y = table.header(heading(variant));
            }
            y = table.row(cells, y, height, 0.5f);
        }
    }

    private float heading(String variant) throws IOException {
        return paper.heading(
                text(print == Print.LARGE ? "sheet.name-short" : "sheet.name"), variant, print.body + 0.5f);
    }

    private List<String> instructions(Assignment.Stretch exercise, Problem problem) {
        Step start = exercise.start();
        Puzzle puzzle = problem.puzzle();
        Strategy strategy = problem.strategy();
        return Stream.of(
                        text("sheet.strategy", strategy.title(), strategy.summary()),
                        text(strategy == Strategy.MRV ? "sheet.order-mrv" : "sheet.order")
                                + (problem.all() ? " " + text("sheet.all") : ""),
                        start.number() == 0
                                ? ""
                                : text(
                                        exercise.renumbered() ? "sheet.last-done" : "sheet.last-step",
                                        start.number(),
                                        Narrator.line(start)),
                        text("sheet.array", start.queens().arrayText()),
                        text(strategy.looksAhead() ? "sheet.task-look-ahead" : "sheet.task")
                                + (print == Print.LARGE ? " " + text("sheet.worked") : ""),
                        puzzle.fixed().isEmpty() ? "" : text("sheet.fixed"),
                        puzzle.barred().isEmpty() ? "" : text("sheet.barred"),
                        StepDiagram.bare(start).squares(Diagram.Kind.LEFT).isEmpty() ? "" : text("sheet.left"))
                .filter(paragraph -> !paragraph.isEmpty())
                .toList();
    }
}
