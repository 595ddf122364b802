package it.ottoregine.tools;

import static it.ottoregine.tools.Benchmarks.quantile;
import static it.ottoregine.tools.Benchmarks.report;
import static it.ottoregine.tools.Chores.command;
import static it.ottoregine.tools.Chores.jdk;
import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Fixtures;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.Mender;
import it.ottoregine.workshop.Recording;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Times {@code prova} on all of n = 8 beside a plain compile and run, and scrubs through a million steps. */
final class WorkshopBenchmark {
    private static final Path PROGRAMS = Path.of("src", "test", "resources", "programs");
    private static final int ROUNDS = 15;
    private static final int JUMPS = 2_000;

    private WorkshopBenchmark() {}

    static void run() throws Exception {
        Path built = Path.of("target", "plain.exe").toAbsolutePath();
        Path java = resized("p15.java", "misura = 6", "misura = 8");
        Path python = resized("p20.py", "1, 5)", "1, 8)");
        Path c = PROGRAMS.resolve("p28.c");
        Path cpp = resized("p35.cpp", "M = 5", "M = 8");
        Tools tools = Tools.system();
        ProcessBuilder plainJava = command(jdk("java"), "%", java);
        ProcessBuilder start = new ProcessBuilder(built.toString());
        List<Race> races = List.of(
                new Race(java, plainJava),
                new Race(python, command(tools.require(Language.PYTHON), "%", python)),
                new Race(c, command(tools.require(Language.C), "% -o %", c, built), start),
                new Race(cpp, command(tools.require(Language.CPP), "% -o %", cpp, built), start));
        // In turns, so that a slow minute of the machine falls on all the languages alike.
        for (int round = 0; round < ROUNDS; round++) {
            for (Race race : races) {
                race.run();
            }
        }
        races.forEach(Race::tell);
        runAgain(Program.read(java), plainJava);
        scrub(Program.read(resized("p15.java", "misura = 6", "misura = 11")));
    }

    /** Times the search for a mend on each faulty sample, from the request to the answer, found or not. */
    static void hints() {
        List<Double> waits = new ArrayList<>();
        List<List<String>> bugs = Fixtures.table("programs/causes.tsv");
        int mended = 0;
        for (List<String> bug : bugs) {
            Homework homework = Homework.DEFAULT
                    .withSize(Integer.parseInt(bug.get(1).split(" ")[1]))
                    .withAll(bug.get(1).contains("--tutte"));
            Trial trial = Workshop.run(Program.read(PROGRAMS.resolve(bug.get(0))), homework);
            long start = System.nanoTime();
            boolean found = new Mender(
                            trial, homework, Tools.system(), (file, line) -> true, copy -> Workshop.run(copy, homework))
                    .search(count -> {})
                    .isPresent();
            waits.add((System.nanoTime() - start) / 1e9);
            mended += found && bug.get(4).equals("yes") ? 1 : 0;
        }
        report(
                "hints: %d of %d small bugs mended; over all %d, a median of %.1f s and at most %.1f s",
                mended,
                bugs.stream().filter(bug -> bug.get(4).equals("yes")).count(),
                bugs.size(),
                quantile(waits, 0.5),
                quantile(waits, 1));
    }

    /** One program's times, by {@code prova} and by plain commands. */
    private record Race(Path source, List<ProcessBuilder> plain, List<Double> ours, List<Double> theirs) {
        Race(Path source, ProcessBuilder... plain) {
            this(source, List.of(plain), new ArrayList<>(), new ArrayList<>());
        }

        void run() throws Exception {
            ours.add(seconds(
                    command(jdk("java"), "-jar % prova % -n 8 --tutte", Path.of("target", "otto-regine.jar"), source)));
            theirs.add(seconds(plain.toArray(ProcessBuilder[]::new)));
        }

        void tell() {
            double own = quantile(ours, 0.5);
            double other = quantile(theirs, 0.5);
            report(
                    "prova %s: %.2f s against %.2f s: %.2f times, %+.2f s",
                    source.getFileName(), own, other, own / other, own - other);
        }
    }

    /** Times what the window does for every Esegui but the first. */
    private static void runAgain(Program program, ProcessBuilder plain) throws Exception {
        Workshop.warmUp();
        Workshop.run(program, Homework.DEFAULT);
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            ours.add(Benchmarks.seconds(
                    92, () -> Workshop.run(program, Homework.DEFAULT).solutions()));
            theirs.add(seconds(plain));
        }
        double other = quantile(theirs, 0.5);
        report(
                "A second run: %.2f s, %.2f times the plain one; median of later runs %.2f times",
                ours.get(0), ours.get(0) / other, quantile(ours, 0.5) / other);
    }

    private static void scrub(Program program) {
        Recording recording = Workshop.run(program, Homework.DEFAULT).recording();
        Random random = new Random(1);
        List<Double> jumps = new ArrayList<>();
        for (int jump = 0; jump < JUMPS; jump++) {
            int move = random.nextInt(recording.lastMove());
            jumps.add(1e3 * Benchmarks.seconds(move, () -> recording.at(move).number()));
        }
        long heap = Benchmarks.heapMegabytes();
        report(
                "%d steps in %d MB; a jump takes %.2f ms, and 99%% under %.2f ms",
                recording.lastMove(), heap, quantile(jumps, 0.5), quantile(jumps, 0.99));
    }

    private static Path resized(String name, String size, String larger) throws Exception {
        return Files.writeString(
                Path.of("target", name),
                Files.readString(PROGRAMS.resolve(name)).replace(size, larger));
    }

    private static double seconds(ProcessBuilder... commands) throws Exception {
        long start = System.nanoTime();
        for (ProcessBuilder command : commands) {
            assertThat(command.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor())
                    .isZero();
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
