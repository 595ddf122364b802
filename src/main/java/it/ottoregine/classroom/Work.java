package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Transcript;
import it.ottoregine.tutor.Summary;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.program.Program;
import java.util.function.Function;

/** The kinds of thing that a student can hand in. Another kind is one more record here, and a case in {@link Roll}. */
public sealed interface Work {
    /** Marks it; {@code runner} runs and judges a program. */
    Mark mark(Homework homework, Function<Program, Trial> runner);

    /** A program, which is run. */
    record Code(Program program) implements Work {
        @Override
        public Mark mark(Homework homework, Function<Program, Trial> runner) {
            return Mark.of(runner.apply(program));
        }
    }

    /** What a program printed, which is read. */
    record Output(String file, String text) implements Work {
        @Override
        public Mark mark(Homework homework, Function<Program, Trial> runner) {
            return Mark.of(this, homework);
        }
    }

    /** A report of the course. There is nothing in it to mark, so it is only told. */
    record Course(Transcript report) implements Work {
        @Override
        public Mark mark(Homework homework, Function<Program, Trial> runner) {
            return Mark.unknown(text("class.is-report", String.join(" ", Summary.of(report.progress()))));
        }
    }

    /** Nothing that can be marked, and why, in Italian. */
    record Unusable(String cause) implements Work {
        @Override
        public Mark mark(Homework homework, Function<Program, Trial> runner) {
            return Mark.unknown(cause);
        }
    }
}
