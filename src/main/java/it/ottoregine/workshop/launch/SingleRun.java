package it.ottoregine.workshop.launch;

import it.ottoregine.text.BadInputException;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.program.CompileError;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.sandbox.Blocked;
import it.ottoregine.workshop.tape.Crash;
import it.ottoregine.workshop.tape.Tape;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** One copy of a program, built and run: how it ended, what it printed, and what its probe told. */
record SingleRun(
        Build build, Ending ending, Optional<Failure> failure, Output printed, Tape tape, Set<Blocked> blocked) {
    private static final Pattern READS_ARGUMENT = Pattern.compile("\\b(args\\s*\\[\\s*0|argv\\s*\\[\\s*1)\\s*]");
    private static final Pattern SYNTAX_ERROR = Pattern.compile("(Syntax|Indentation|Tab)Error");
    private static final Pattern OUT_OF_MEMORY = Pattern.compile("OutOfMemoryError|MemoryError|bad_alloc");

    /** A recording ends by counting events. This only stops one that hangs where the probe cannot see. */
    private static final Duration RECORDING_TIME = Duration.ofSeconds(10);

    static final SingleRun STOPPED = unstarted(Ending.STOPPED, Build.refused(List.of()));

    /** If the thread is interrupted the run stops at once, and the flag stays set. */
    static SingleRun of(Program program, Homework homework, Toolchain toolchain, Builder builder, boolean hooked) {
        try (RunFolder folder = new RunFolder()) {
            folder.write("input", homework.standardInput());
            Build build = builder.build(folder, hooked);
            if (build.command().isEmpty()) {
                return Thread.currentThread().isInterrupted()
                        ? STOPPED
                        : unstarted(build.errors().isEmpty() ? Ending.NO_MAIN : Ending.NOT_COMPILED, build);
            }
            List<String> command = new ArrayList<>(build.command());
            if (program.mentions(READS_ARGUMENT)) {
                command.add(Integer.toString(homework.offeredSize()));
            }
            Child.Exit exit = Child.run(
                    command, toolchain, folder, hooked ? RECORDING_TIME.plus(homework.time()) : homework.time());
            // Reading a file fails in an interrupted thread.
            boolean stopped = Thread.interrupted();
            try {
                return ended(program, build, exit, folder);
            } finally {
                if (stopped) {
                    Thread.currentThread().interrupt();
                }
            }
        } catch (IOException | InvalidPathException e) {
            if (Thread.currentThread().isInterrupted()) {
                return STOPPED;
            }
            throw new BadInputException("shop.cannot-run", String.valueOf(e.getMessage()));
        }
    }

    private static SingleRun unstarted(Ending ending, Build build) {
        return new SingleRun(build, ending, Optional.empty(), Output.NONE, Tape.EMPTY, Set.of());
    }

    private static SingleRun ended(Program program, Build build, Child.Exit exit, RunFolder folder) throws IOException {
        Tape tape = Tape.read(folder.file("tape"));
        Output output = Child.read(folder.file("output"));
        if (exit.ending() != Ending.FINISHED) {
            return new SingleRun(build, exit.ending(), Optional.empty(), output, tape, exit.blocked());
        }
        String complaints = Child.read(folder.file("errors")).text();
        if (exit.status() != 0 && !tape.start().next()) {
            throw new IOException(complaints.strip() + " (" + exit.status() + ")");
        }
        Optional<Crash> crash = tape.crash()
                .or(() -> exit.isViolent() && !tape.isClosed()
                        ? Optional.of(new Crash(0, 0, "SIGSEGV", ""))
                        : Optional.empty());
        if (crash.isPresent() && SYNTAX_ERROR.matcher(crash.get().name()).matches()) {
            Crash error = crash.get();
            String message = error.name() + ": " + error.message();
            return unstarted(
                    Ending.NOT_COMPILED,
                    Build.refused(List.of(new CompileError(
                            program.fileName(error.file()), error.line(), Glossary.PYTHON.explain(message), message))));
        }
        Optional<Failure> failure = crash.map(found -> Failure.of(program, found, complaints));
        Ending ending = failure.map(
                        found -> OUT_OF_MEMORY.matcher(found.name()).find() ? Ending.OUT_OF_MEMORY : Ending.CRASHED)
                .orElse(Ending.FINISHED);
        return new SingleRun(build, ending, failure, output, tape, exit.blocked());
    }
}
