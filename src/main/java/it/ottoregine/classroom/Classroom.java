package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Coursework;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.verdict.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Marks a class's hand-ins, and sums them up. */
public final class Classroom {
    private static final int MOST_ERRORS_NAMED = 3;
    private static final int MOST_AT_ONCE = 4;
    private static final long BYTES_FOR_A_RUN = 120L << 20;

    private Classroom() {}

    /**
     * Marks the rows of a book that are new or have changed, a few at a time, and returns the book with their marks. An
     * interrupt ends the running programs; the marks so far are returned, and the thread stays interrupted.
     *
     * @param roll what the book has last read
     * @param runner runs and judges one program, on any thread
     * @param finished is given each row as soon as it is ready, on the calling thread
     */
    public static MarkBook mark(
            MarkBook book, Roll roll, BiFunction<Work.Code, Coursework, Trials> runner, Consumer<Row> finished) {
        ExecutorService workers = Executors.newFixedThreadPool(atOnce(), job -> {
            Thread thread = new Thread(job, "marker");
            thread.setDaemon(true);
            return thread;
        });
        CompletionService<Row> done = new ExecutorCompletionService<>(workers);
        MarkBook marked = book;
        try {
            List<Future<Row>> jobs = book.unmarked().stream()
                    .flatMap(row -> roll.find(row.id()).stream()
                            .map(handIn -> done.submit(() -> marked(row, handIn, book.homework(), runner))))
                    .toList();
            for (int left = jobs.size(); left > 0; left--) {
                Row row = done.take().get();
                marked = marked.marked(row);
                finished.accept(row);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } finally {
            workers.shutdownNow();
        }
        return marked;
    }

    /** Counts the verdicts that count in one sentence. */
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
                .filter(row -> row.outcome() != Outcome.RIGHT)
                .map(Row::mark)
                .filter(mark -> mark.error().isPresent() || mark.outcome() == Outcome.NOT_COMPILED)
                .collect(Collectors.groupingBy(
                        mark -> mark.error().map(Mark.FirstError::title).orElseGet(mark::verdict),
                        TreeMap::new,
                        Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_ERRORS_NAMED)
                .map(error -> text("class.common", error.getKey(), error.getValue(), rows.size()))
                .toList();
    }

    private static long count(List<Row> rows, Outcome outcome) {
        return rows.stream().filter(row -> row.outcome() == outcome).count();
    }

    /** Whatever goes wrong with one hand-in costs only its row, which is tried again the next time. */
    private static Row marked(
            Row row, HandIn handIn, Coursework set, BiFunction<Work.Code, Coursework, Trials> runner) {
        try {
            List<Work> works = handIn.works(row.notes().chosen());
            List<Mark> marks = new ArrayList<>();
            List<Mark> fruitless = new ArrayList<>();
            for (Work work : works) {
                AtomicBoolean none = new AtomicBoolean();
                Mark mark = work.mark(row.homework(set), (code, homework) -> {
                    Trials trials = runner.apply(code, homework);
                    none.set(!trials.trial().hasResult());
                    return trials;
                });
                marks.add(mark);
                if (none.get()) {
                    fruitless.add(mark);
                }
            }
            // Beside an output, a text that holds no result is only a note.
            List<Mark> results = marks.stream()
                    .filter(mark -> !mark.language().isEmpty() || mark.outcome() != Outcome.UNKNOWN)
                    .toList();
            return row.with(
                    results.isEmpty() ? marks.get(0) : settingAside(row, results, fruitless), row.basisFor(set));
        } catch (BadInputException e) {
            return row.with(Mark.unknown(List.of(), e.getMessage()), "");
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            return row.with(Mark.unknown(List.of(), text("cli.unexpected", e)), "");
        }
    }

    /** Beside a program with a result, one that gives none is a greeting, a draft or another exercise. */
    private static Mark settingAside(Row row, List<Mark> marks, List<Mark> fruitless) {
        List<Mark> results =
                marks.stream().filter(mark -> !fruitless.contains(mark)).toList();
        if (results.isEmpty() || fruitless.isEmpty()) {
            return agreed(row, marks);
        }
        Mark mark = agreed(row, results);
        List<String> aside = fruitless.stream()
                .flatMap(other -> other.paths().stream()
                        .filter(path -> !mark.paths().contains(path))
                        .limit(1))
                .map(path -> Italian.quoted(row.shortName(path)))
                .toList();
        return aside.isEmpty() ? mark : mark.sharedBy(mark.paths(), text("trial.set-aside", aside));
    }

    /** Between works that disagree, only the teacher can choose. */
    private static Mark agreed(Row row, List<Mark> marks) {
        if (marks.size() == 1) {
            return marks.get(0);
        }
        List<String> paths =
                marks.stream().flatMap(mark -> mark.paths().stream()).distinct().toList();
        List<String> each = marks.stream()
                .map(mark -> text(
                        "class.one-of",
                        row.shortName(Work.telling(
                                mark.paths(), marks.stream().map(Mark::paths).toList())),
                        mark.verdict().toLowerCase(Locale.ROOT)))
                .toList();
        return marks.stream().map(Mark::outcome).distinct().count() == 1
                ? marks.get(0).sharedBy(paths, text("class.agree", each))
                : Mark.unknown(paths, text("class.disagree", each));
    }

    /** Each run has a core to itself, so that a crowd never makes a right program miss its time limit. */
    private static int atOnce() {
        Runtime machine = Runtime.getRuntime();
        int fitInMemory = (int) Math.min(MOST_AT_ONCE, machine.maxMemory() / BYTES_FOR_A_RUN);
        return Math.max(1, Math.min(machine.availableProcessors(), fitInMemory));
    }
}
