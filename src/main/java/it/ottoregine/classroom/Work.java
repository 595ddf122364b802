package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Coursework;
import it.ottoregine.store.Transcript;
import it.ottoregine.text.Texts;
import it.ottoregine.tutor.Summary;
import it.ottoregine.workshop.program.Program;
import java.util.List;
import java.util.function.BiFunction;

/** The kinds of thing that a student can hand in. Another kind is one more record here, and a case in {@link HandIn}. */
public sealed interface Work {
    /** Returns the delivered files that it is made of. */
    List<String> paths();

    /** Marks it; {@code runner} runs and judges a program. */
    Mark mark(Coursework set, BiFunction<Code, Coursework, Trials> runner);

    /** A program, which is run. */
    record Code(List<String> paths, Program program) implements Work {
        @Override
        public Mark mark(Coursework set, BiFunction<Code, Coursework, Trials> runner) {
            return Mark.of(paths, runner.apply(this, set));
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
