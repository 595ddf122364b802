package it.ottoregine.workshop.launch;

import it.ottoregine.text.BadInputException;
import it.ottoregine.workshop.program.CompileError;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Task;
import it.ottoregine.workshop.program.Tools;
import it.ottoregine.workshop.tape.Crash;
import it.ottoregine.workshop.tape.Tape;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One run of a program, with no word on queens: how it ended, what it printed, and what its probe told. */
public record Execution(
        Program program,
        Ending ending,
        List<CompileError> errors,
        Optional<Failure> failure,
        Output printed,
        Tape tape) {
    private static final Pattern READS_ARGUMENT = Pattern.compile("\\b(args\\s*\\[\\s*0|argv\\s*\\[\\s*1)\\s*]");
    private static final Pattern SYNTAX_ERROR = Pattern.compile("(Syntax|Indentation|Tab)Error");
    private static final Pattern OUT_OF_MEMORY = Pattern.compile("OutOfMemoryError|MemoryError|bad_alloc");

    /** Compiles and runs a program. If the thread is interrupted the run stops at once, and the flag stays set. */
    public static Execution of(Program program, Task task, Tools tools) {
        Path tool = tools.require(program.language());
        try (RunFolder pit = new RunFolder()) {
            pit.write("input", task.standardInput());
            Build build = builder(program.language()).build(program, tool, pit);
            if (build.command().isEmpty()) {
                return unstarted(program, build.errors().isEmpty() ? Ending.NO_MAIN : Ending.NOT_COMPILED, build);
            }
            List<String> command = new ArrayList<>(build.command());
            if (program.mentions(READS_ARGUMENT)) {
                command.add(Integer.toString(task.offeredSize()));
            }
            Child.Exit exit = Child.run(command, tool, pit, task.time());
            // Reading a file fails in an interrupted thread.
            boolean stopped = Thread.interrupted();
            try {
                return ended(program, exit, pit);
            } finally {
                if (stopped) {
                    Thread.currentThread().interrupt();
                }
            }
        } catch (IOException | InvalidPathException e) {
            if (Thread.currentThread().isInterrupted()) {
                return unstarted(program, Ending.STOPPED, Build.refused(List.of()));
            }
            throw new BadInputException("shop.cannot-run", String.valueOf(e.getMessage()));
        }
    }

    /** Returns all that the program printed. */
    public String output() {
        return printed.text();
    }

    private static Builder builder(Language language) {
        return switch (language) {
            case JAVA -> new JavaBuilder();
            case PYTHON -> new PythonBuilder();
            case C, CPP -> new GccBuilder();
        };
    }

    private static Execution unstarted(Program program, Ending ending, Build build) {
        boolean stopped = Thread.currentThread().isInterrupted();
        return new Execution(
                program,
                stopped ? Ending.STOPPED : ending,
                stopped ? List.of() : build.errors(),
                Optional.empty(),
                Output.NONE,
                Tape.EMPTY);
    }

    private static Execution ended(Program program, Child.Exit exit, RunFolder pit) throws IOException {
        Tape tape = Tape.read(pit.file("tape"));
        Output output = Child.read(pit.file("output"));
        if (exit.ending() != Ending.FINISHED) {
            return new Execution(program, exit.ending(), List.of(), Optional.empty(), output, tape);
        }
        String complaints = Child.read(pit.file("errors")).text();
        if (exit.status() != 0 && !tape.start().next()) {
            throw new IOException(complaints.strip() + " (" + exit.status() + ")");
        }
        Optional<Failure> failure = tape.crash()
                .or(() -> exit.isViolent() ? Optional.of(new Crash(0, 0, "SIGSEGV", "")) : Optional.empty())
                .map(crash -> Failure.of(program, crash, complaints));
        Optional<Crash> syntax =
                tape.crash().filter(crash -> SYNTAX_ERROR.matcher(crash.name()).matches());
        if (syntax.isPresent()) {
            Crash error = syntax.get();
            String message = error.name() + ": " + error.message();
            return unstarted(
                    program,
                    Ending.NOT_COMPILED,
                    Build.refused(List.of(new CompileError(
                            program.fileName(error.file()), error.line(), Glossary.PYTHON.explain(message), message))));
        }
        Ending ending = failure.map(
                        found -> OUT_OF_MEMORY.matcher(found.name()).find() ? Ending.OUT_OF_MEMORY : Ending.CRASHED)
                .orElse(Ending.FINISHED);
        return new Execution(program, ending, List.of(), failure, output, tape);
    }
}
