package it.ottoregine.workshop;

import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Tally;
import it.ottoregine.workshop.diagnose.Checks;
import it.ottoregine.workshop.follow.Bounds;
import it.ottoregine.workshop.follow.Review;
import it.ottoregine.workshop.follow.Trail;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.launch.Person;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Project;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntPredicate;

/**
 * Runs students' programs. Every method blocks, and may be called from several threads at once. Interrupting the thread
 * ends the program at once: the run so far is returned, and the thread stays interrupted. A missing tool or an unknown
 * variable is a {@code BadInputException}.
 */
public final class Workshop {
    private static final String SMALLEST =
            "class A { public static void main(String[] a) { int[] q = {0}; System.out.println(\"[1, 3, 0, 2]\"); } }";

    private static final int WARM_UP_READ = 5_000;
    private static final AtomicBoolean READER_LOADED = new AtomicBoolean();

    private Workshop() {}

    public static Trial run(Program program, Homework homework) {
        return run(program, homework, Tools.system());
    }

    public static Trial run(Program program, Homework homework, Tools tools) {
        return run(program, homework, tools, Optional.empty());
    }

    /** Runs a solver of the queens puzzle, and judges it. A person is asked for whatever the homework's input lacks. */
    public static Trial run(Program program, Homework homework, Tools tools, Optional<Person> person) {
        return Entries.tried(
                program,
                entry -> judge(
                        Execution.of(entry, homework, tools, person, output -> loadReader(output, homework)),
                        homework));
    }

    /** The first reading loads a great deal, which can be done while the recorded run goes on. */
    private static void loadReader(String output, Homework homework) {
        if (!READER_LOADED.getAndSet(true)) {
            String start = output.substring(0, Math.min(output.length(), WARM_UP_READ));
            Thread loading = new Thread(() -> Tally.read(start, homework.n(), homework.variant()), "warm-up");
            loading.setDaemon(true);
            loading.start();
        }
    }

    /** Judges a run again without running it: to follow another variable, say. */
    public static Trial judge(Execution run, Homework homework) {
        return judge(run, homework, Optional.empty());
    }

    static Trial judge(Execution run, Homework homework, Optional<Hindrance> known) {
        // The reader and the counter give up in an interrupted thread, but a stopped run must still be shown.
        boolean stopped = false;
        try {
            while (true) {
                stopped |= Thread.interrupted();
                try {
                    return new Trial(withResult(run, homework), homework, known);
                } catch (CancellationException interrupted) {
                    stopped = true;
                }
            }
        } finally {
            if (stopped) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Makes a run of any program ready to be stepped through, with no board and no verdict. */
    public static LineRun watch(Execution run) {
        return watch(run, line -> true);
    }

    /** Does the same for the lines whose numbers pass a test. */
    public static LineRun watch(Execution run, IntPredicate lines) {
        Review none = new Review(Trail.none(1, List.of()), Bounds.NONE);
        return new LineRun(new Recording(run, none, new Checks(run.tape(), none), Optional.empty()), lines);
    }

    /** Runs any program, for its output, its compiler's errors and its exception. */
    public static Execution execute(Program program, Homework homework, Tools tools) {
        return execute(program, homework, tools, Optional.empty());
    }

    /** Does the same with a person to ask. With no result to go by, a folder starts from its likeliest entry point. */
    public static Execution execute(Program folder, Homework homework, Tools tools, Optional<Person> person) {
        Project project = new Project(folder);
        Program program =
                project.entries().stream().findFirst().map(project::from).orElse(folder);
        return Execution.of(program, homework, tools, person, output -> {});
    }

    /** Files count as output only if no board was printed: a program that does both has not found its solutions twice. */
    private static Execution withResult(Execution run, Homework homework) {
        return run.dealings().written().isBlank()
                        || Tally.read(run.output(), homework.n(), homework.variant())
                                        .boards()
                                > 0
                ? run
                : run.withWritten();
    }

    /** Loads the Java compiler and the judge, so that the first real run need not. */
    public static void warmUp() {
        if (Tools.system().has(Language.JAVA)) {
            run(Program.of("A.java", SMALLEST), Homework.DEFAULT);
        }
    }
}
