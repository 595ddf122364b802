package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.program.Program;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds a class's hand-ins, marks them, and sums them up. */
public final class Classroom {
    /** The most hand-ins in one folder or zip. */
    public static final int MOST_HAND_INS = 300;

    private static final int MOST_ERRORS_NAMED = 3;
    private static final int MOST_AT_ONCE = 4;
    private static final long BYTES_FOR_A_RUN = 120L << 20;

    private Classroom() {}

    /** Lists the hand-ins of a folder or a zip, in alphabetical order. It runs nothing. */
    public static List<HandIn> read(Path place) {
        List<HandIn> handIns = Roll.of(Delivery.read(place));
        if (handIns.isEmpty()) {
            throw new BadInputException("class.nobody", Italian.quoted(place));
        }
        if (handIns.size() > MOST_HAND_INS) {
            throw new BadInputException("class.too-many", handIns.size(), MOST_HAND_INS);
        }
        return handIns;
    }

    /**
     * Marks hand-ins, a few at a time, and returns their rows in the same order. An interrupt ends the running programs;
     * the rows so far are returned, and the thread stays interrupted.
     *
     * @param runner runs and judges one program, on any thread: {@code program -> Workshop.run(program, homework)}
     * @param finished is given each row as soon as it is ready, on the calling thread
     */
    public static List<Row> mark(
            List<HandIn> handIns, Homework homework, Function<Program, Trial> runner, Consumer<Row> finished) {
        ExecutorService workers = Executors.newFixedThreadPool(atOnce(), job -> {
            Thread thread = new Thread(job, "marker");
            thread.setDaemon(true);
            return thread;
        });
        CompletionService<Map.Entry<Integer, Row>> done = new ExecutorCompletionService<>(workers);
        Map<Integer, Row> rows = new TreeMap<>();
        try {
            var jobs = IntStream.range(0, handIns.size())
                    .mapToObj(i -> done.submit(() -> Map.entry(i, row(handIns.get(i), homework, runner))))
                    .toList();
            while (rows.size() < jobs.size()) {
                Map.Entry<Integer, Row> row = done.take().get();
                rows.put(row.getKey(), row.getValue());
                finished.accept(row.getValue());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } finally {
            workers.shutdownNow();
        }
        return List.copyOf(rows.values());
    }

    /** Counts the verdicts in one sentence. */
    public static String summary(List<Row> rows) {
        return text(
                "class.summary",
                rows.size(),
                count(rows, Outcome.RIGHT),
                count(rows, Outcome.WRONG),
                count(rows, Outcome.NOT_COMPILED),
                count(rows, Outcome.UNKNOWN));
    }

    /** Returns the commonest kinds of error, a sentence each. They name nobody, so they can be projected. */
    public static List<String> commonestErrors(List<Row> rows) {
        Map<String, Long> counts = rows.stream()
                .map(Row::mark)
                .filter(mark -> mark.fault().isPresent() || mark.outcome() == Outcome.NOT_COMPILED)
                .collect(Collectors.groupingBy(
                        mark -> mark.fault().map(fault -> fault.kind().title()).orElseGet(mark::verdict),
                        TreeMap::new,
                        Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_ERRORS_NAMED)
                .map(error -> text("class.common", error.getKey(), error.getValue(), rows.size()))
                .toList();
    }

    private static long count(List<Row> rows, Outcome outcome) {
        return rows.stream().filter(row -> row.mark().outcome() == outcome).count();
    }

    /** Whatever goes wrong with one hand-in costs only its row. */
    private static Row row(HandIn handIn, Homework homework, Function<Program, Trial> runner) {
        try {
            return new Row(handIn, handIn.work().mark(homework, runner));
        } catch (BadInputException e) {
            return new Row(handIn, Mark.unknown(e.getMessage()));
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            return new Row(handIn, Mark.unknown(text("cli.unexpected", e)));
        }
    }

    /** Each run has a core to itself, so that a crowd never makes a right program miss its time limit. */
    private static int atOnce() {
        Runtime machine = Runtime.getRuntime();
        int fitInMemory = (int) Math.min(MOST_AT_ONCE, machine.maxMemory() / BYTES_FOR_A_RUN);
        return Math.max(1, Math.min(machine.availableProcessors(), fitInMemory));
    }
}
