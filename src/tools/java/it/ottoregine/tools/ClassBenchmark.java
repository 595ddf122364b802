package it.ottoregine.tools;

import static it.ottoregine.tools.Benchmarks.quantile;
import static it.ottoregine.tools.Benchmarks.report;
import static it.ottoregine.tools.Benchmarks.seconds;
import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Fixtures;
import it.ottoregine.Main;
import it.ottoregine.classroom.BookFile;
import it.ottoregine.classroom.Classroom;
import it.ottoregine.classroom.HandIn;
import it.ottoregine.classroom.MarkBook;
import it.ottoregine.classroom.Roll;
import it.ottoregine.classroom.Trials;
import it.ottoregine.classroom.Work;
import it.ottoregine.search.Problem;
import it.ottoregine.store.ConfigFolder;
import it.ottoregine.store.Coursework;
import it.ottoregine.store.Lesson;
import it.ottoregine.ui.Driver;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import it.ottoregine.workshop.program.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Thirty hand-ins, marked, beside compiling and running them one after another with the plain tools. */
final class ClassBenchmark {
    private static final Pattern CLASS = Pattern.compile("class (\\w+)");

    private static final int ROUNDS = 3;

    private ClassBenchmark() {}

    static void run() throws IOException, InterruptedException {
        List<String> endless = Fixtures.table("programs/expected.tsv").stream()
                .filter(row -> row.get(4).contains("non-termina"))
                .map(row -> row.get(0))
                .toList();
        Path place = Fixtures.path("programs");
        List<HandIn> handIns = Roll.read(place, Map.of()).handIns().stream()
                .filter(handIn ->
                        handIn.items().size() == 1 && handIn.works(List.of()).get(0) instanceof Work.Code)
                .filter(handIn -> !endless.contains(handIn.name()))
                .limit(30)
                .toList();
        Path folder = Files.createTempDirectory(Path.of("target"), "class").toAbsolutePath();
        long start = System.nanoTime();
        for (HandIn handIn : handIns) {
            byHand(
                    ((Work.Code) handIn.works(List.of()).get(0)).program(),
                    Files.createDirectory(folder.resolve(handIn.name())));
        }
        double plain = (System.nanoTime() - start) / 1e9;
        double marked = seconds(
                30,
                () -> marked(place, new Roll(handIns, List.of())).rows().stream()
                        .filter(row -> !row.basis().isEmpty())
                        .count());
        report(
                "class: 30 hand-ins marked in %.1f s, %.2f times the %.1f s of compiling and running them",
                marked, marked / plain, plain);
        sandbox(handIns);
    }

    /** Whole commands, taking turns, so that the canaries and the loading of native code are counted. */
    private static void sandbox(List<HandIn> handIns) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(Path.of("target"), "class");
        for (HandIn handIn : handIns) {
            Files.copy(Fixtures.path("programs/" + handIn.name()), folder.resolve(handIn.name()));
        }
        List<Double> ratios = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            ratios.add(command(folder, "yes") / command(folder, "no"));
        }
        report(
                "class: the sandbox makes the command %.2f times as long (from %.2f to %.2f)",
                quantile(ratios, 0.5), Collections.min(ratios), Collections.max(ratios));
    }

    private static double command(Path folder, String sandbox) throws IOException, InterruptedException {
        ProcessBuilder command = Chores.command(
                        Chores.jdk("java"),
                        "-cp % % classe % --senza-protezione",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        folder)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        command.environment().put("OTTO_REGINE_SANDBOX", sandbox);
        long start = System.nanoTime();
        assertThat(command.start().waitFor()).as("some hand-ins are wrong").isOne();
        return (System.nanoTime() - start) / 1e9;
    }

    /** Reopens a book of 300 rows in a window that has shown none. */
    static void reopen() throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target"), "book").toAbsolutePath();
        Path place = Files.createDirectory(folder.resolve("4B"));
        for (int student = 0; student < Roll.MOST_HAND_INS; student++) {
            Files.writeString(
                    place.resolve("Studente " + student + ".txt"), student % 3 == 0 ? "[0, 1, 2, 3]" : "[1, 3, 0, 2]");
        }
        MarkBook book = marked(place, Roll.read(place, Map.of()));
        BookFile file = BookFile.create(new ConfigFolder(folder.resolve("config"), System.err::println), book);
        book.rows()
                .forEach(row -> file.change(
                        all -> all.noted(row, row.notes().withGrade("7").withComment("Bene. ".repeat(50)))));
        file.sync();
        try (Driver app = new Driver(folder.resolve("config"), Lesson.of(Problem.classic(8), 0))) {
            long before = System.nanoTime();
            app.click("#app-screen-lab");
            double workshop = (System.nanoTime() - before) / 1e9;
            // The workshop loads the compiler in the background, which a teacher would not race.
            app.await(() -> System.nanoTime() - before > (workshop + 2) * 1e9
                    && Thread.getAllStackTraces().keySet().stream()
                            .noneMatch(thread -> thread.getName().endsWith("warm-up")));
            long start = System.nanoTime();
            app.click("#lab-page-class", "#class-reopen");
            app.awaitText("#class-heading", "300 consegne: 200 giuste");
            app.awaitText("#class-table", "Studente 0");
            double seconds = (System.nanoTime() - start) / 1e9;
            report(
                    "book: 300 rows with comments listed and reopened in %.2f s, %.2f times the first opening of the workshop",
                    seconds, seconds / workshop);
        }
    }

    private static MarkBook marked(Path place, Roll roll) {
        return Classroom.mark(
                MarkBook.reading(place, roll).apply(MarkBook.of(place, Coursework.DEFAULT)),
                roll,
                (code, set) -> Trials.run(code.program(), set, Workshop::run),
                row -> {});
    }

    private static void byHand(Program program, Path folder) throws IOException, InterruptedException {
        Source source = program.sources().get(0);
        Matcher type = CLASS.matcher(source.text());
        String name =
                (type.find() ? type.group(1) : "main") + program.language().extension();
        Files.writeString(folder.resolve(name), source.text());
        Files.writeString(folder.resolve("input"), Homework.DEFAULT.standardInput());
        Path jdk = Path.of(System.getProperty("java.home"), "bin");
        List<List<String>> commands = switch (program.language()) {
            case JAVA ->
                List.of(
                        List.of(jdk.resolve("javac").toString(), name),
                        List.of(jdk.resolve("java").toString(), name.replace(".java", "")));
            case PYTHON -> List.of(List.of(tool(program), name));
            case C, CPP ->
                List.of(
                        List.of(tool(program), name, "-o", "main"),
                        List.of(folder.resolve("main").toString()));
        };
        for (List<String> command : commands) {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectInput(folder.resolve("input").toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            if (process.waitFor() != 0) {
                return;
            }
        }
    }

    private static String tool(Program program) {
        return Tools.system().require(program.language()).toString();
    }
}
