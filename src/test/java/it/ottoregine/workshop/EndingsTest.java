package it.ottoregine.workshop;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.Main;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.workshop.diagnose.Fault;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that do not compile, crash, never end, or are stopped. */
@Timeout(120)
class EndingsTest {
    private final String marker = UUID.randomUUID().toString();

    @TempDir
    Path folder;

    static List<List<String>> endings() {
        return Fixtures.table("endings/expected.tsv");
    }

    @ParameterizedTest
    @MethodSource("endings")
    void isExplainedWithItsLine(List<String> row) {
        Program program = Program.of(row.get(0), row.get(4).replace("¶", "\n"));
        assumeTrue(Tools.system().has(program.language()));
        Homework homework = Homework.DEFAULT
                .withSize(4)
                .withTime(Duration.ofSeconds(row.get(3).contains("gira a vuoto") ? 1 : 60));

        Trial trial = Workshop.run(program, homework);

        String said = row + " " + trial.sentences() + trial.compileErrors();
        assertThat(trial.fault()
                        .map(fault -> fault.kind().id())
                        .orElse(trial.outcome().id()))
                .as(said)
                .isEqualTo(row.get(1));
        int line = trial.compileErrors().isEmpty()
                ? trial.fault().map(Fault::line).orElse(0)
                : trial.compileErrors().get(0).line();
        assertThat(line).as(said).isEqualTo(Integer.parseInt(row.get(2)));
        assertThat(trial.sentences().get(0)).as(said).contains(row.get(3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Spin.java", "spin.py", "spin.c"})
    void anInterruptionEndsTheProgramAndKeepsItsRun(String name) throws Exception {
        Program program = Program.read(Fixtures.path("endings/" + name));
        assumeTrue(Tools.system().has(program.language()));
        Homework homework = Homework.DEFAULT.withInput(marker).withTime(Duration.ofMinutes(5));
        CompletableFuture<Trial> trial = new CompletableFuture<>();
        Thread thread = new Thread(() -> trial.complete(Workshop.run(program, homework)));
        thread.start();
        List<ProcessHandle> children =
                onceRunning(ProcessHandle.current(), Path.of(System.getProperty("java.io.tmpdir")));

        thread.interrupt();

        assertThat(trial.get(60, SECONDS).outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(trial.get().sentences().get(0)).contains("fermato");
        assertThat(trial.get().recording().lastPoint()).isGreaterThan(1_000);
        assertThat(children).noneMatch(ProcessHandle::isAlive);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Spin.java", "spin.py", "spin.c"})
    void noProgramOutlivesAKilledApp(String name) throws Exception {
        Path source = Fixtures.path("endings/" + name);
        assumeTrue(Tools.system().has(Program.read(source).language()));
        Process app = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "prova",
                        source.toString(),
                        "--tempo=300",
                        "--ingresso=" + marker)
                .start();
        List<ProcessHandle> children = onceRunning(app.toHandle(), folder);

        app.destroyForcibly();

        // A process that has died, but that nobody has collected yet, has no command.
        while (children.stream()
                .anyMatch(child -> child.isAlive() && child.info().command().isPresent())) {
            pause();
        }
    }

    /** Waits for both runs to make the marker, each in its own folder, and returns the processes under a parent. */
    private List<ProcessHandle> onceRunning(ProcessHandle parent, Path temporary) throws InterruptedException {
        while (temporary.toFile().list((in, run) -> new File(in, run + "/work/" + marker).exists()).length < 2) {
            pause();
        }
        List<ProcessHandle> children = parent.descendants().toList();
        assertThat(children).isNotEmpty();
        return children;
    }

    private static void pause() throws InterruptedException {
        LockSupport.parkNanos(10_000_000);
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }
}
