package it.ottoregine.workshop;

import it.ottoregine.text.BadInputException;
import it.ottoregine.verdict.Conduct;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.verdict.Policy;
import it.ottoregine.verdict.Tally;
import it.ottoregine.verdict.Verdict.Doubt;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.mend.Suspects;
import it.ottoregine.workshop.mend.Suspects.Suspect;
import it.ottoregine.workshop.probe.Wire;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import it.ottoregine.workshop.program.Tools;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** Looks for one small edit that makes a program right, by running copies of it. The program itself is never touched. */
public final class Mender {
    /** With the last copies that are ended, the search stays within a minute. */
    public static final Duration PATIENCE = Duration.ofSeconds(55);

    private static final int MOST_THREADS = 4;
    private static final Set<Doubt> MAYBE_A_BUG =
            Set.of(Doubt.SLOW, Doubt.UNREAD, Doubt.NUMBER, Doubt.MISREAD, Doubt.CHANCE, Doubt.CONTRADICTED);

    private final Trial trial;
    private final Homework homework;
    private final Tools tools;
    private final BiPredicate<String, Integer> editable;
    private final Function<Program, Trial> judge;

    /**
     * @param editable tells, by its file and its number, whether a line is the student's own
     * @param judge gives the last word on a copy, by the whole homework
     */
    public Mender(
            Trial trial,
            Homework homework,
            Tools tools,
            BiPredicate<String, Integer> editable,
            Function<Program, Trial> judge) {
        this.trial = trial;
        this.tools = tools;
        this.editable = editable;
        this.judge = judge;
        this.homework = homework.withSize(trial.n());
    }

    /** Tells whether there is anything to look for: the program runs, and is wrong, may well be, or has a wrong step. */
    public static boolean applies(Trial trial) {
        return trial.outcome() == Outcome.WRONG
                || trial.cause().isPresent()
                || trial.doubt().filter(MAYBE_A_BUG::contains).isPresent();
    }

    /**
     * Returns the likeliest edit with which the program is right and makes no wrong step. It blocks, and gives up when its
     * thread is interrupted.
     *
     * @param progress is told how many edits have failed
     */
    public Optional<Suspect> search(IntConsumer progress) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        List<Suspect> suspects = Suspects.of(trial.execution(), trial.cause(), editable);
        ExecutorService pool = Executors.newFixedThreadPool(
                Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
        try {
            List<Future<Boolean>> results = suspects.stream()
                    .map(suspect -> pool.submit(() -> mends(suspect)))
                    .toList();
            for (int i = 0; i < results.size(); i++) {
                if (results.get(i).get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                    return Optional.of(suspects.get(i));
                }
                progress.accept(i + 1);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (TimeoutException late) {
            return Optional.empty();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof BadInputException bad ? bad : new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
        }
        return Optional.empty();
    }

    /** Most edits fail, and many never end: so each first gets one short run, with no recording. */
    private boolean mends(Suspect suspect) {
        Program program = trial.execution()
                .program()
                .with(new Source(suspect.file().name(), suspect.edit().source()));
        Homework brief = homework.withTime(Duration.ofSeconds(
                trial.execution().tape().work() < Wire.MOST_LINES
                                || trial.execution().ending().isLimit()
                        ? 1
                        : 4));
        Execution plain = Execution.plain(program, brief, tools);
        if (plain.ending() != Ending.FINISHED) {
            return false;
        }
        Tally result = Tally.read(plain.output(), homework.n(), homework.variant());
        boolean promising = Policy.judge(homework.all(), result, Conduct.UNSEEN).outcome() == Outcome.RIGHT
                || (result.boards() == 0
                        && result.reading()
                                .lastNumber()
                                .filter(last -> last.solutions() == result.count())
                                .isPresent());
        if (!promising) {
            return false;
        }
        Trial again = judge.apply(program);
        return again.isFlawless()
                && again.n() >= trial.n()
                && (again.variable().isPresent() || trial.variable().isEmpty());
    }
}
