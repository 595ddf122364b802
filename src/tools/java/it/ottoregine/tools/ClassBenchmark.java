package it.ottoregine.tools;

import static it.ottoregine.tools.Benchmarks.report;
import static it.ottoregine.tools.Benchmarks.seconds;

import it.ottoregine.Fixtures;
import it.ottoregine.classroom.Classroom;
import it.ottoregine.classroom.HandIn;
import it.ottoregine.classroom.Work;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import it.ottoregine.workshop.program.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Thirty hand-ins, marked, beside compiling and running them one after another with the plain tools. */
final class ClassBenchmark {
    private static final Pattern CLASS = Pattern.compile("class (\\w+)");

    private ClassBenchmark() {}

    static void run() throws IOException, InterruptedException {
        List<String> endless = Fixtures.table("programs/expected.tsv").stream()
                .filter(row -> row.get(4).contains("non-termina"))
                .map(row -> row.get(0))
                .toList();
        List<HandIn> handIns = Classroom.read(Fixtures.path("programs")).stream()
                .filter(handIn -> handIn.work() instanceof Work.Code code
                        && code.program().sources().size() == 1)
                .filter(handIn -> !endless.contains(handIn.name()))
                .limit(30)
                .toList();
        Path folder = Files.createTempDirectory(Path.of("target"), "class").toAbsolutePath();
        long start = System.nanoTime();
        for (HandIn handIn : handIns) {
            byHand(((Work.Code) handIn.work()).program(), Files.createDirectory(folder.resolve(handIn.name())));
        }
        double plain = (System.nanoTime() - start) / 1e9;
        double marked = seconds(
                30,
                () -> Classroom.mark(
                                handIns,
                                Homework.DEFAULT,
                                program -> Workshop.run(program, Homework.DEFAULT),
                                row -> {})
                        .size());
        report(
                "class: 30 hand-ins marked in %.1f s, %.2f times the %.1f s of compiling and running them",
                marked, marked / plain, plain);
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
