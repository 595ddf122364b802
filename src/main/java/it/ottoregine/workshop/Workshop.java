package it.ottoregine.workshop;

import it.ottoregine.notation.Reading;
import it.ottoregine.notation.TextFile;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.follow.Bounds;
import it.ottoregine.workshop.follow.Review;
import it.ottoregine.workshop.follow.Trail;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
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

    private static final String SAMPLE_OUTPUT =
            "Soluzione 1:\n[1, 3, 0, 2]\n. Q . .\n. . . Q\nQ . . .\n. . Q .\nTotale: 2";
    private static final AtomicBoolean READER_LOADED = new AtomicBoolean();

    private Workshop() {}

    public static Trial run(Program program, Homework homework) {
        return run(program, homework, Tools.system());
    }

    /** Runs a solver of the queens puzzle, and judges it. */
    public static Trial run(Program program, Homework homework, Tools tools) {
        if (!READER_LOADED.getAndSet(true)) {
            // The first reading loads a great deal, which can be done while the program compiles and runs.
            Thread loading = new Thread(
                    () -> Reading.of(TextFile.of(SAMPLE_OUTPUT), OptionalInt.empty(), OptionalInt.empty()), "warm-up");
            loading.setDaemon(true);
            loading.start();
        }
        return judge(execute(program, homework, tools), homework);
    }

    /** Judges a run again without running it: to follow another variable, say. */
    public static Trial judge(Execution run, Homework homework) {
        // The reader and the counter give up in an interrupted thread, but a stopped run must still be shown.
        boolean stopped = false;
        try {
            while (true) {
                stopped |= Thread.interrupted();
                try {
                    return new Trial(run, homework);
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
        return new LineRun(
                new Recording(run, new Review(Trail.none(1, List.of()), Bounds.NONE), Optional.empty()), lines);
    }

    /** Runs any program, for its output, its compiler's errors and its exception. */
    public static Execution execute(Program program, Homework homework, Tools tools) {
        return Execution.of(program, homework, tools);
    }

    /** Loads the Java compiler and the judge, so that the first real run need not. */
    public static void warmUp() {
        if (Tools.system().has(Language.JAVA)) {
            run(Program.of("A.java", SMALLEST), Homework.DEFAULT);
        }
    }
}
