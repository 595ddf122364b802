package it.ottoregine.workshop.launch;

import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.program.CompileError;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Project;
import it.ottoregine.workshop.program.Tools;
import it.ottoregine.workshop.tape.Tape;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A program that has been run twice, with no word on queens. The plain run, which has no hooks, gives the ending and the
 * output. The recorded run gives the tape.
 */
public final class Execution {
    private final Program program;
    private final SingleRun plain;
    private final SingleRun recorded;
    private final List<Hazard> warnings;
    private final boolean guessed;

    /** How many characters the two outputs begin with in common. */
    private final int shared;

    private Execution(Program program, SingleRun plain, SingleRun recorded, List<Hazard> warnings, boolean guessed) {
        this.guessed = guessed;
        this.program = program;
        this.plain = plain;
        this.recorded = recorded;
        this.warnings = warnings;
        String again = recorded.printed().text();
        String first = plain.printed().text();
        shared = (int) IntStream.range(0, Math.min(first.length(), again.length()))
                .takeWhile(at -> first.charAt(at) == again.charAt(at))
                .count();
    }

    /**
     * Compiles and runs a program. If the thread is interrupted both runs stop at once, and the flag stays set.
     *
     * @param early is given the output as soon as the plain run has ended
     * @throws UnprotectedException if it could do harm, no sandbox holds, and the tools are not {@link Tools#trusting}
     */
    public static Execution of(
            Program program, Homework homework, Tools tools, Optional<Person> person, Consumer<String> early) {
        return of(program, homework, tools, person, early, true);
    }

    private static Execution of(
            Program program,
            Homework homework,
            Tools tools,
            Optional<Person> person,
            Consumer<String> early,
            boolean records) {
        if (program.language() != Language.PYTHON && program.code().stream().noneMatch(Project::starts)) {
            return unrecorded(program, SingleRun.refused(Build.refused(List.of())));
        }
        Toolchain tool;
        Builder builder;
        try {
            Canary.Proof proof = Canary.begin(program.language(), tools);
            Function<Toolchain, Builder> ready = Builder.prepare(program);
            tool = proof.await();
            builder = ready.apply(tool);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return unrecorded(program, SingleRun.STOPPED);
        } catch (IOException e) {
            return unrecorded(program, SingleRun.failed(e));
        }
        if (!tool.isConfined() && !tools.isTrusting() && !builder.isHarmless()) {
            throw new UnprotectedException();
        }
        // With a person to ask, nothing is guessed. The recorded run gets the same answers, as they come.
        String prepared = person.isPresent() && homework.input().isEmpty() ? "" : homework.standardInput();
        BlockingQueue<Optional<String>> answers = new LinkedBlockingQueue<>();
        Conversation first = new Conversation(prepared, person.map(asked -> transcript -> {
            Optional<String> answer = asked.answer(transcript);
            answers.add(answer);
            return answer;
        }));
        if (!records) {
            return unrecorded(program, SingleRun.of(program, homework, tool, builder, false, first));
        }
        Conversation second = new Conversation(prepared, person.map(asked -> transcript -> answers.take()));
        FutureTask<SingleRun> recording =
                new FutureTask<>(() -> SingleRun.of(program, homework, tool, builder, true, second));
        Thread beside = new Thread(recording, "recording");
        beside.setDaemon(true);
        beside.start();
        SingleRun plain = SingleRun.STOPPED;
        SingleRun recorded;
        try {
            plain = SingleRun.of(program, homework, tool, builder, false, first);
            early.accept(plain.printed().text());
        } finally {
            answers.add(Optional.empty());
            if (plain.build().command().isEmpty()) {
                beside.interrupt();
            }
            recorded = await(recording, beside);
        }
        if (plain.build().command().isEmpty()) {
            return unrecorded(program, plain);
        }
        Execution both = new Execution(
                program,
                plain,
                recorded,
                plain.build().hazards(),
                person.isEmpty() && homework.input().isEmpty());
        return both.isRepeated() && plain.ending() == Ending.FINISHED ? both : both.inspected(builder);
    }

    /** Runs a program once, with no recording. */
    public static Execution plain(Program program, Homework homework, Tools tools) {
        return of(program, homework, tools, Optional.empty(), output -> {}, false);
    }

    private static Execution unrecorded(Program program, SingleRun plain) {
        return new Execution(program, plain, SingleRun.STOPPED, List.of(), false);
    }

    /** Returns this run as if it had printed what it wrote in files. */
    public Execution withWritten() {
        return new Execution(program, plain.withWritten(), recorded.withWritten(), warnings, guessed);
    }

    /** Returns the program that ran. Its first file is its entry point. */
    public Program program() {
        return program;
    }

    public Ending ending() {
        return plain.ending();
    }

    public List<CompileError> errors() {
        return ending() == Ending.NOT_COMPILED ? plain.build().errors() : List.of();
    }

    /** Returns what keeps it from compiling here, though it may elsewhere. */
    public Optional<CompileError> unsupported() {
        return plain.build().errors().stream().filter(CompileError::foreign).findFirst();
    }

    /** Returns what ended the program. A plain run of C cannot tell the line, so the recorded one does. */
    public Optional<Failure> failure() {
        return plain.failure()
                .map(own -> own.line() > 0 ? own : recorded.failure().orElse(own));
    }

    public Dealings dealings() {
        return plain.dealings();
    }

    /** Tells whether its input was only the size, which nobody had written as the answer to its question. */
    public boolean isGuessed() {
        return guessed;
    }

    /** Returns all that the program printed. */
    public String output() {
        return plain.printed().text();
    }

    public Tape tape() {
        return recorded.tape();
    }

    /** Returns what the recorded run printed. */
    public Output printed() {
        return recorded.printed();
    }

    /** Returns how much of the output the recorded run had printed by so many bytes, as far as the two are the same. */
    public int printedBy(int bytes) {
        return Math.min(printed().characters(bytes), shared);
    }

    /** Tells whether the recorded run reached the program's own end. */
    public boolean isWhole() {
        return !tape().isFull()
                && (recorded.ending() == Ending.FINISHED
                        || (recorded.ending() == Ending.CRASHED && ending() == Ending.CRASHED));
    }

    /** Tells whether a crash, other than for depth, ended only the recorded run. In C and C++ its checks do that. */
    public boolean isCaught() {
        return ending() != Ending.CRASHED
                && recorded.ending() == Ending.CRASHED
                && !recorded.failure().orElseThrow().name().equals("StackOverflowError");
    }

    /** Tells whether the two runs printed the very same text, as far as both went. */
    public boolean isRepeated() {
        return !isCaught()
                && (shared == output().length() || !isWhole())
                && (shared == printed().text().length() || ending() != Ending.FINISHED)
                && shared == Math.min(output().length(), printed().text().length());
    }

    /** Returns what the compiler and the recorded run's checks have shown to be left to chance. */
    public List<Hazard> hazards() {
        Optional<Hazard> index = recorded.failure()
                .filter(failure -> failure.name().equals(Failure.OFF_ARRAY) && ending() != Ending.CRASHED)
                .map(failure -> new Hazard(Hazard.Kind.INDEX, failure.file(), failure.line(), ""));
        return Stream.concat(warnings.stream(), index.stream()).distinct().toList();
    }

    private Execution inspected(Builder builder) {
        try (RunFolder folder = new RunFolder()) {
            List<Hazard> more = Thread.currentThread().isInterrupted() ? List.of() : builder.inspect(folder);
            return new Execution(
                    program,
                    plain,
                    recorded,
                    Stream.concat(warnings.stream(), more.stream()).toList(),
                    guessed);
        } catch (IOException stoppedOrFailed) {
            return this;
        }
    }

    /** Waits for the recorded run, passing an interruption on to it. Its failure only costs the recording. */
    private static SingleRun await(FutureTask<SingleRun> recording, Thread beside) {
        boolean stopped = false;
        try {
            while (true) {
                try {
                    return recording.get();
                } catch (InterruptedException e) {
                    stopped = true;
                    beside.interrupt();
                }
            }
        } catch (ExecutionException e) {
            return SingleRun.STOPPED;
        } finally {
            if (stopped) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
