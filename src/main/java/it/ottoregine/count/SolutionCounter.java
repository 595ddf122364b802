package it.ottoregine.count;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Puzzle;
import it.ottoregine.search.Branch;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Search;
import it.ottoregine.search.Stops;
import it.ottoregine.search.Strategy;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts the solutions of a puzzle on several threads, by cutting it into many independent jobs. */
public final class SolutionCounter {
    /** The largest plain board that is counted. */
    public static final int MAX_PLAIN_SIZE = 22;

    private static final int JOBS_WANTED = 2000;
    private static final int REPORT_MILLIS = 200;

    /** The answer. Only a plain puzzle has the symmetries that make solutions fundamental. */
    public record Count(long solutions, OptionalLong fundamental) {
        /** Says it in Italian, for a board of side n. */
        public String words(int n) {
            return fundamental.isPresent() && solutions > 0
                    ? text("count.result-fundamental", n, solutions, fundamental.getAsLong())
                    : text("count.result", n, solutions);
        }
    }

    /** How far a count has got. */
    public record Progress(int done, int jobs, Duration elapsed) {
        /** Returns the share done and, once there is something to go by, the time left. */
        public String words() {
            String share = Italian.percent(BigInteger.valueOf(done), BigInteger.valueOf(jobs));
            return done == 0
                    ? text("count.started")
                    : text(
                            "count.progress",
                            share,
                            Italian.duration(elapsed.multipliedBy(jobs - done).dividedBy(done)));
        }
    }

    private SolutionCounter() {}

    /**
     * Counts, reporting progress on the calling thread.
     *
     * @throws CancellationException if that thread is interrupted
     */
    public static Count count(Puzzle puzzle, int threads, Consumer<Progress> progress) {
        int n = puzzle.n();
        if (!puzzle.isPlain()) {
            return new Count(
                    sum(smallerPuzzles(puzzle), () -> SolutionCounter::search, threads, progress),
                    OptionalLong.empty());
        }
        if (n > MAX_PLAIN_SIZE) {
            throw new BadInputException("count.limit", n, MAX_PLAIN_SIZE);
        }
        Tails tails = new Tails(n);
        Supplier<ToLongFunction<Split>> joiner = () -> {
            HalfJoin join = new HalfJoin(n, tails);
            return split -> split.weight() * join.count(split);
        };
        long solutions = sum(Split.all(n), joiner, threads, progress);
        return new Count(solutions, OptionalLong.of(Fundamentals.count(n, solutions)));
    }

    /** Returns the puzzles that fix the first few queens in every possible way. */
    private static List<Puzzle> smallerPuzzles(Puzzle puzzle) {
        List<Branch> level = List.of(Branch.root(new Problem(puzzle, Strategy.MRV, true)));
        while (!level.isEmpty() && level.size() < JOBS_WANTED && !level.get(0).isFull()) {
            level = level.stream()
                    .flatMap(branch -> branch.accepted().stream().map(branch::child))
                    .toList();
        }
        return level.stream()
                .map(branch -> puzzle.fixing(branch.queens()))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static long search(Puzzle puzzle) {
        Search search = new Search(new Problem(puzzle, Strategy.MRV, true));
        search.runTo(Long.MAX_VALUE, Stops.NONE);
        return search.counters().solutions();
    }

    private static <J> long sum(
            List<J> jobs, Supplier<ToLongFunction<J>> newWorker, int threads, Consumer<Progress> progress) {
        // Shuffled, the jobs done are a fair sample of those to come, which makes the time left a fair estimate.
        Collections.shuffle(jobs, new Random(0));
        AtomicInteger taken = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        Callable<Long> share = () -> {
            ToLongFunction<J> worker = newWorker.get();
            long subtotal = 0;
            for (int job = taken.getAndIncrement(); job < jobs.size(); job = taken.getAndIncrement()) {
                subtotal += worker.applyAsLong(jobs.get(job));
                done.incrementAndGet();
            }
            return subtotal;
        };
        long start = System.nanoTime();
        Runnable report = () ->
                progress.accept(new Progress(done.get(), jobs.size(), Duration.ofNanos(System.nanoTime() - start)));
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Future<Long>> shares =
                    Stream.generate(() -> pool.submit(share)).limit(threads).toList();
            return shares.stream().mapToLong(future -> await(future, report)).sum();
        } finally {
            pool.shutdownNow();
        }
    }

    private static long await(Future<Long> share, Runnable report) {
        while (true) {
            try {
                return share.get(REPORT_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                report.run();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            } catch (ExecutionException e) {
                if (e.getCause() instanceof OutOfMemoryError) {
                    throw new BadInputException("count.memory");
                }
                throw new IllegalStateException(e);
            }
        }
    }
}
