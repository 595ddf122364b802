package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.program.CompileError;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Compiles a hooked copy of a C or C++ program together with {@code probe.c}. If that fails it compiles the program as
 * it is: so the errors shown are the student's own, and a program that the hooks do not suit still runs.
 */
final class GccBuilder implements Builder {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Pattern ERROR = Pattern.compile(
            "(?m)^(?:(\\d+):(\\d+):(?:\\d+:)? (?:fatal )?error: (.*)|.*((?:undefined reference to|multiple definition of) [^;\\n]*))");
    private static final Pattern LIBRARY_ERROR =
            Pattern.compile("(?s)(?:^|\\n|from )(\\d+):(\\d+)[:,].*?error: ([^\\n]*)");
    private static final Pattern NO_MAIN = Pattern.compile("undefined reference to .(main|WinMain)\\b");
    /** The versions that made C++11 the default, and that stopped accepting old C unless asked to. */
    private static final int MODERN_CPP = 6;

    private static final int STRICT_C = 14;
    private static final Map<Path, Integer> VERSIONS = new ConcurrentHashMap<>();

    @Override
    public Build build(Program program, Path gcc, RunFolder pit) throws IOException {
        pit.copyProbe(List.of("probe.h", "probe.c", "confine.h"));
        // Learners on Windows include these for calls that the hooks replace.
        pit.write("windows/conio.h", "");
        pit.write("windows/windows.h", "#include <stdlib.h>\n");
        if (compile(program, gcc, pit, true) || compile(program, gcc, pit, false)) {
            return Build.ready(List.of(pit.file("program.exe").toString()));
        }
        String log = Child.read(pit.file("errors")).text().replaceAll("[‘’]", "'");
        if (NO_MAIN.matcher(log).find()) {
            return Build.refused(List.of());
        }
        List<CompileError> errors = new ArrayList<>();
        for (Matcher found = ERROR.matcher(log); found.find(); ) {
            errors.add(
                    found.group(1) == null
                            ? error(program, "0", "0", found.group(4))
                            : error(program, found.group(1), found.group(2), found.group(3)));
        }
        Matcher inLibrary = LIBRARY_ERROR.matcher(log);
        if (errors.isEmpty() && !inLibrary.find()) {
            throw new IOException(log.lines().findFirst().orElse(gcc.toString()));
        }
        return Build.refused(
                errors.isEmpty()
                        ? List.of(error(program, inLibrary.group(1), inLibrary.group(2), inLibrary.group(3)))
                        : errors);
    }

    private static boolean compile(Program program, Path gcc, RunFolder pit, boolean hooked) throws IOException {
        List<String> command = new ArrayList<>(List.of(gcc.toString(), "-w", "-pipe", "-o", "../program.exe"));
        command.addAll(dialect(program.language(), version(gcc, pit)));
        command.addAll(List.of("-include", "../probe.h", "-idirafter", "../windows", "../probe.c"));
        for (int file = 0; file < program.sources().size(); file++) {
            Source source = program.sources().get(file);
            boolean unit = Language.of(source.name()).isPresent() && !isIncluded(program, source);
            // The compiler knows each file by its number, so that no name can confuse it or us.
            String name = unit ? "source/" + file + program.language().extension() : "source/" + source.name();
            pit.write(name, "#line 1 \"" + file + "\"\n" + CRewriter.rewrite(source.text(), file, hooked) + "\n");
            command.addAll(List.of("-iquote", "../source/" + source.name().replaceFirst("[^/]*$", ".")));
            if (unit) {
                command.add("../" + name);
            }
        }
        command.addAll(
                System.getProperty("os.name").startsWith("Windows") ? List.of("-static") : List.of("-lm", "-pthread"));
        Child.Exit exit = Child.run(command, gcc, pit, PATIENCE);
        if (exit.ending() == Ending.STOPPED || exit.ending() == Ending.OUT_OF_TIME) {
            throw new IOException(gcc.getFileName() + ": " + PATIENCE.toSeconds() + " s");
        }
        return exit.ending() == Ending.FINISHED && exit.status() == 0;
    }

    private static List<String> dialect(Language language, int version) {
        if (language == Language.CPP) {
            return version < MODERN_CPP ? List.of("-std=gnu++11") : List.of();
        }
        return version < STRICT_C ? List.of("-std=gnu99") : List.of("-std=gnu17", "-fpermissive");
    }

    private static int version(Path gcc, RunFolder pit) throws IOException {
        Integer known = VERSIONS.get(gcc);
        if (known != null) {
            return known;
        }
        Child.run(List.of(gcc.toString(), "-dumpversion"), gcc, pit, PATIENCE);
        Matcher number = Pattern.compile("\\d{1,3}")
                .matcher(Child.read(pit.file("output")).text());
        if (!number.find()) {
            return MODERN_CPP;
        }
        VERSIONS.put(gcc, Integer.parseInt(number.group()));
        return Integer.parseInt(number.group());
    }

    private static boolean isIncluded(Program program, Source source) {
        String name = source.name().replaceFirst(".*/", "");
        return program.mentions(Pattern.compile("#\\s*include\\s*\"([^\"]*/)?" + Pattern.quote(name) + "\""));
    }

    private static CompileError error(Program program, String file, String line, String message) {
        return new CompileError(
                program.fileName(Integer.parseInt(file)),
                Integer.parseInt(line),
                Glossary.GCC.explain(message),
                message);
    }
}
