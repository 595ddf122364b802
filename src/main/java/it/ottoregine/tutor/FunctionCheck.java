package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.workshop.LineRun;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import it.ottoregine.workshop.program.Tools;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Many calls of a student's function in one run. The program reads one call a line, and for each prints "=", what it
 * returned, and the numbers in the array or the matrix that it may have written.
 */
record FunctionCheck(Execution run, IntPredicate ownLines, List<Answer> answers) {
    private static final Pattern ANSWER = Pattern.compile("(?m)^=([^=\\s]+)(.*)\\R");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");
    private static final int LINES_QUOTED = 8;

    /** What one call returned, and what the student's own code printed during it. */
    record Answer(String returned, List<Integer> left, String printed) {
        boolean isTrue() {
            return returned.equalsIgnoreCase("true");
        }

        /** Returns so many of the numbers left, with −1 for any that the function has taken away. */
        List<Integer> numbers(int count) {
            return IntStream.range(0, count)
                    .mapToObj(i -> i < left.size() ? left.get(i) : -1)
                    .toList();
        }

        boolean isSet(int flag) {
            return numbers(flag + 1).get(flag) == 1;
        }

        /** Refutes the answer, in a sentence that begins with what the call returned. */
        Feedback wrong(String call, String why) {
            String said = switch (returned.toLowerCase(Locale.ROOT)) {
                case "true" -> text("lesson.returns", call, text("lesson.true"));
                case "false" -> text("lesson.returns", call, text("lesson.false"));
                case "none" -> text("lesson.returns.nothing", call);
                default -> text("lesson.returns", call, returned);
            };
            String quoted = printed.strip().lines().limit(LINES_QUOTED).collect(Collectors.joining("\n"));
            return Feedback.wrong(
                    said + " " + why + (quoted.isEmpty() ? "" : " " + text("lesson.printed") + Feedback.CODE + quoted));
        }
    }

    /** Runs the student's part under the main program that checks a function. */
    static FunctionCheck of(Sheet sheet, String part, String function, Stream<IntStream> calls, Tools tools) {
        Source source = sheet.with(part, function + "-check");
        String input = calls.map(numbers -> numbers.mapToObj(Integer::toString).collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
        Execution run = Workshop.execute(
                Program.of(List.of(source)), Challenge.QUICK.withInput(input).withValues(false), tools);
        String output = run.output();
        List<Answer> answers = new ArrayList<>();
        int from = 0;
        for (Matcher line = ANSWER.matcher(output); line.find(); from = line.end()) {
            answers.add(new Answer(
                    line.group(1),
                    NUMBER.matcher(line.group(2))
                            .results()
                            .map(found -> Integer.valueOf(found.group()))
                            .toList(),
                    output.substring(from, line.start())));
        }
        return new FunctionCheck(run, sheet.ownLines(part), answers);
    }

    /** Returns the same answers, without what the student's code printed. */
    FunctionCheck quiet() {
        return new FunctionCheck(
                run,
                ownLines,
                answers.stream()
                        .map(answer -> new Answer(answer.returned(), answer.left(), ""))
                        .toList());
    }

    /** Tells whether the program compiled, and was left to run. */
    boolean hasRun() {
        return run.errors().isEmpty() && run.ending() != Ending.STOPPED;
    }

    /** Refutes one call, if it got no answer or {@code fault} has something to say against the one that it got. */
    Optional<Feedback> check(int index, String call, Function<Answer, Optional<String>> fault) {
        return index < answers.size()
                ? fault.apply(answers.get(index)).map(why -> answers.get(index).wrong(call, why))
                : Optional.of(silence(call));
    }

    /** Returns a failed attempt, with a run of the failing call alone if the program got as far as making it. */
    Challenge.Attempt failed(Feedback feedback, Supplier<LineRun> alone) {
        return new Challenge.Attempt(
                feedback, run, Optional.empty(), hasRun() ? Optional.of(alone.get()) : Optional.empty());
    }

    private Feedback silence(String call) {
        if (!run.errors().isEmpty()) {
            return Challenge.notCompiled(run);
        }
        if (run.ending() == Ending.STOPPED) {
            return Feedback.hint(text("lesson.stopped"));
        }
        return Feedback.wrong(run.failure()
                .map(failure -> text(
                        ownLines.test(failure.line()) ? "lesson.crashes" : "lesson.crashes-outside",
                        call,
                        Integer.toString(failure.line()),
                        failure.explanation()))
                .orElseGet(() -> text(run.ending().isLimit() ? "lesson.endless" : "lesson.no-answer", call)));
    }
}
