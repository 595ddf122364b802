package it.ottoregine.workshop.launch;

import it.ottoregine.text.BadInputException;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.program.CompileError;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.tape.Crash;
import it.ottoregine.workshop.tape.Tape;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One copy of a program, built and run: how it ended, what it printed, and what its probe told. */
record SingleRun(Build build, Ending ending, Optional<Failure> failure, Output printed, Tape tape, Dealings dealings) {
    private static final Pattern SYNTAX_ERROR = Pattern.compile("(Syntax|Indentation|Tab)Error");
    private static final Pattern OUT_OF_MEMORY = Pattern.compile("OutOfMemoryError|MemoryError|bad_alloc");

    /** A recording ends by counting events. This only stops one that hangs where the probe cannot see. */
    private static final Duration RECORDING_TIME = Duration.ofSeconds(10);

    static final SingleRun STOPPED = unstarted(Ending.STOPPED, Build.refused(List.of()));

    /** Runs it on the homework's input, with nobody to ask. */
    static SingleRun of(Program program, Homework homework, Toolchain toolchain, Builder builder, boolean hooked) {
        return of(
                program,
                homework,
                toolchain,
                builder,
                hooked,
                new Conversation(homework.standardInput(), Optional.empty()));
    }

    /** If the thread is interrupted the run stops at once, and the flag stays set. */
    static SingleRun of(
            Program program,
            Homework homework,
            Toolchain toolchain,
            Builder builder,
            boolean hooked,
            Conversation talk) {
        try (RunFolder folder = new RunFolder()) {
            talk.begin(folder);
            if (hooked && homework.values()) {
                folder.write(RunFolder.VALUES, "");
            }
            DataFiles files = new DataFiles(program, folder);
            Build build = builder.build(folder, hooked);
            if (build.command().isEmpty()) {
                return Thread.currentThread().isInterrupted() ? STOPPED : refused(build);
            }
            List<String> command = new ArrayList<>(build.command());
            command.add(Integer.toString(homework.offeredSize()));
            Child.Exit exit = Child.run(
                    command, toolchain, folder, hooked ? RECORDING_TIME.plus(homework.time()) : homework.time(), talk);
            // Reading a file fails in an interrupted thread.
            boolean stopped = Thread.interrupted();
            try {
                Tape tape = Tape.read(folder.file("tape"));
                Output output = Child.read(folder.file("output"));
                Dealings dealings = Dealings.of(folder, talk, files, exit, tape, output);
                return new SingleRun(build, exit.ending(), Optional.empty(), output, tape, dealings)
                        .ended(program, exit, folder)
                        .cutWhereStarved();
            } finally {
                if (stopped) {
                    Thread.currentThread().interrupt();
                }
            }
        } catch (IOException | InvalidPathException e) {
            return failed(e);
        }
    }

    /** Files fail in a thread that has been interrupted. Any other failure is the machine's, and is told. */
    static SingleRun failed(Exception e) {
        if (Thread.currentThread().isInterrupted()) {
            return STOPPED;
        }
        throw new BadInputException("shop.cannot-run", String.valueOf(e.getMessage()));
    }

    /** Returns a run that did not start: for its errors or, with none, for want of a main. */
    static SingleRun refused(Build build) {
        boolean foreign = build.errors().stream().anyMatch(CompileError::foreign);
        return unstarted(
                foreign ? Ending.UNSUPPORTED : build.errors().isEmpty() ? Ending.NO_MAIN : Ending.NOT_COMPILED, build);
    }

    /** Returns this run as if it had printed what it wrote in files. */
    SingleRun withWritten() {
        Dealings rest = new Dealings(
                dealings.input(),
                dealings.turns(),
                dealings.starved(),
                dealings.window(),
                dealings.missing(),
                "",
                dealings.blocked());
        return new SingleRun(build, ending, failure, printed.plus(dealings.written()), tape, rest);
    }

    private static SingleRun unstarted(Ending ending, Build build) {
        return new SingleRun(build, ending, Optional.empty(), Output.NONE, Tape.EMPTY, Dealings.NONE);
    }

    /** A program that could not do without another answer has ended where it asked for it. */
    private SingleRun cutWhereStarved() {
        return tape.starvedAt()
                .filter(bytes -> ending == Ending.CRASHED || ending.isLimit())
                .map(bytes ->
                        new SingleRun(build, Ending.FINISHED, Optional.empty(), printed.cut(bytes), tape, dealings))
                .orElse(this);
    }

    private SingleRun ended(Program program, Child.Exit exit, RunFolder folder) throws IOException {
        if (ending != Ending.FINISHED) {
            return this;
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
            return refused(Build.refused(
                    List.of(Advice.on(program.file(error.file()), error.line(), Glossary.PYTHON, message, message))));
        }
        Optional<Failure> fatal = crash.map(found -> Failure.of(program, found, complaints));
        Ending how = fatal.map(
                        found -> OUT_OF_MEMORY.matcher(found.name()).find() ? Ending.OUT_OF_MEMORY : Ending.CRASHED)
                .orElse(Ending.FINISHED);
        return new SingleRun(build, how, fatal, printed, tape, dealings);
    }
}
