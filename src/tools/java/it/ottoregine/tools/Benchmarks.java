package it.ottoregine.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Runs the benchmarks named, one after another. Each ratio compares two things measured in this same run. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] arguments) throws Exception {
        report(
                "Java %s, %d cores, %d MB of heap",
                Runtime.version(),
                Runtime.getRuntime().availableProcessors(),
                Runtime.getRuntime().maxMemory() >> 20);
        // Once AWT has watched the screen for the start-up, JavaFX cannot load GTK, so that one goes last.
        for (String name : Stream.of(arguments[0].split(","))
                .sorted(Comparator.comparing("startup"::equals))
                .toList()) {
            switch (name) {
                case "search" -> EngineBenchmark.search();
                case "count" -> EngineBenchmark.count();
                case "reading" -> EngineBenchmark.reading();
                case "class" -> ClassBenchmark.run();
                case "book" -> ClassBenchmark.reopen();
                case "workshop" -> WorkshopBenchmark.run();
                case "hints" -> WorkshopBenchmark.hints();
                case "frames" -> FramesBenchmark.run();
                case "calls" -> FramesBenchmark.calls();
                case "rewind" -> RewindBenchmark.run();
                case "startup" -> StartupBenchmark.run();
                default -> throw new IllegalArgumentException(name);
            }
        }
        System.exit(0);
    }

    static void report(String format, Object... figures) {
        System.out.println(String.format(Locale.ROOT, format, figures));
    }

    /** Returns how long some work takes, in seconds, and fails unless it gives the answer expected. */
    static double seconds(long expected, LongSupplier work) {
        long start = System.nanoTime();
        long answer = work.getAsLong();
        double seconds = (System.nanoTime() - start) / 1e9;
        assertThat(answer).isEqualTo(expected);
        return seconds;
    }

    /** Returns the value below which a share of the samples lie. */
    static double quantile(List<Double> samples, double share) {
        return samples.stream().sorted().toList().get((int) Math.ceil(share * samples.size()) - 1);
    }

    static long heapMegabytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
    }
}
