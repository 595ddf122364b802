package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Coursework;
import it.ottoregine.store.Transcript;
import it.ottoregine.text.Texts;
import it.ottoregine.tutor.Summary;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The kinds of thing that a student can hand in. Another kind is one more record here, and a case in {@link HandIn}. */
public sealed interface Work {
    /** Returns the delivered files that it is made of. */
    List<String> paths();

    /** Returns the file that best tells one work from the others: the first of those that the fewest have. */
    static String telling(List<String> own, List<List<String>> all) {
        return Collections.min(
                own,
                Comparator.comparingLong(path ->
                        all.stream().filter(paths -> paths.contains(path)).count()));
    }

    /** Marks it; {@code runner} runs and judges a program. */
    Mark mark(Coursework set, BiFunction<Code, Coursework, Trials> runner);

    /** A program, which is run. Its paths are in the order of its files. */
    record Code(List<String> paths, Program program) implements Work {
        @Override
        public Mark mark(Coursework set, BiFunction<Code, Coursework, Trials> runner) {
            Trials trials = runner.apply(this, set);
            List<String> ran = trials.trial().execution().program().sources().stream()
                    .map(Source::name)
                    .toList();
            // A lone file may have run under the skeleton's name.
            List<String> used = IntStream.range(0, paths.size())
                    .filter(i -> ran.contains(program.fileName(i)))
                    .mapToObj(paths::get)
                    .toList();
            Mark mark = Mark.of(used.isEmpty() ? paths : used, trials);
            // A page's text may have a greeting around the code, or have lost its indentation on the way.
            return mark.outcome() == Outcome.NOT_COMPILED && paths.stream().anyMatch(path -> path.endsWith(".html"))
                    ? Mark.unknown(paths, text("class.pasted", mark.firstError()))
                    : mark;
        }
    }

    /** What a program printed, which is read. */
    record Output(List<String> paths, String file, String text) implements Work {
        @Override
        public Mark mark(Coursework set, BiFunction<Code, Coursework, Trials> runner) {
            return set.sizes().size() > 1
                    ? Mark.unknown(List.of(), Texts.text("class.needs-program", set.sizes()))
                    : Mark.of(this, set.runs().get(0));
        }
    }

    /** A report of the course. There is nothing in it to mark, so it is only told. */
    record Course(List<String> paths, Transcript report) implements Work {
        @Override
        public Mark mark(Coursework set, BiFunction<Code, Coursework, Trials> runner) {
            return Mark.unknown(paths, text("class.is-report", String.join(" ", Summary.of(report.progress()))));
        }
    }

    /** Nothing that can be marked, and why, in Italian. */
    record Unusable(String cause) implements Work {
        @Override
        public List<String> paths() {
            return List.of();
        }

        @Override
        public Mark mark(Coursework set, BiFunction<Code, Coursework, Trials> runner) {
            return Mark.unknown(paths(), cause);
        }
    }
}
