package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.program.CompileError;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import it.ottoregine.workshop.sandbox.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Compiles a C or C++ program together with {@code probe.c}. The plain copy is built as the student would build it. The
 * hooked one also traps an index that leaves its array, and fills unset variables with a pattern.
 */
final class GccBuilder implements Builder {

    private static final Pattern ERROR = Pattern.compile(
            "(?m)^(?:(\\d+):(\\d+):(?:\\d+:)? (?:fatal )?error: (.*)|.*((?:undefined reference to|multiple definition of) [^;\\n]*))");
    private static final Pattern LIBRARY_ERROR =
            Pattern.compile("(?s)(?:^|\\n|from )(\\d+):(\\d+)[:,].*?error: ([^\\n]*)");
    private static final Pattern WARNING = Pattern.compile(
            "(?m)^(\\d+):(\\d+):(?:\\d+:)? warning: (?:.*(?:end of non-void|no return statement|does not return a value)|.*?'(\\w+)' is (?:used )?uninitialized)");
    private static final Pattern NO_MAIN = Pattern.compile("undefined reference to .(main|WinMain)\\b");

    /** How Apple's linker says it. */
    private static final Pattern UNDEFINED = Pattern.compile("(?m)^\\s*\"_?([^\"(]+)[^\"]*\", referenced from:");

    private final Program program;
    private final Toolchain toolchain;
    private final Path gcc;

    GccBuilder(Program program, Toolchain toolchain) {
        this.program = program;
        this.toolchain = toolchain;
        gcc = toolchain.tool();
    }

    @Override
    public boolean shows(Path file, String text) throws IOException {
        try (RunFolder folder = new RunFolder()) {
            Child.compile(List.of(gcc.toString(), "-E", "-x", "c", file.toString()), toolchain, folder);
            return Child.read(folder.file("output")).text().contains(text);
        }
    }

    @Override
    public Build build(RunFolder folder, boolean hooked) throws IOException {
        List<String> flags = new ArrayList<>(List.of(hooked ? "-w" : "-Wuninitialized"));
        if (hooked) {
            flags.addAll(List.of(
                    "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS", "-DOR_HOOKED"));
            flags.addAll(
                    Gcc.of(toolchain, folder).fillsUnset() ? List.of("-ftrivial-auto-var-init=pattern") : List.of());
        }
        boolean built = compile(folder, hooked, flags);
        if (!built && folder.wantsValues()) {
            // The rewriter knows little of types, and a run without values is better than none.
            Files.delete(folder.file(RunFolder.VALUES));
            built = compile(folder, hooked, flags);
        }
        String log = log(folder);
        if (built) {
            return new Build(List.of(folder.file("program.exe").toString()), List.of(), hazards(log));
        }
        if (NO_MAIN.matcher(log).find()) {
            return Build.refused(List.of());
        }
        List<CompileError> errors = new ArrayList<>();
        for (Matcher found = ERROR.matcher(log); found.find(); ) {
            errors.add(
                    found.group(1) == null
                            ? error("0", "0", found.group(4))
                            : error(found.group(1), found.group(2), found.group(3)));
        }
        Matcher inLibrary = LIBRARY_ERROR.matcher(log);
        if (errors.isEmpty() && !inLibrary.find()) {
            throw new IOException(log.lines().findFirst().orElse(gcc.toString()));
        }
        return Build.refused(
                errors.isEmpty() ? List.of(error(inLibrary.group(1), inLibrary.group(2), inLibrary.group(3))) : errors);
    }

    /** GCC sees most unset variables only while it optimises. */
    @Override
    public List<Hazard> inspect(RunFolder folder) throws IOException {
        compile(folder, false, List.of("-O1", "-Wuninitialized"));
        return hazards(log(folder));
    }

    private boolean compile(RunFolder folder, boolean hooked, List<String> flags) throws IOException {
        folder.copyProbe(List.of("probe.h", "probe.c", "confine.h", "terminal.h"));
        // Learners on Windows include these for calls that the stand-ins replace.
        folder.write("windows/conio.h", "");
        folder.write("windows/windows.h", "#include <stdlib.h>\n");
        // Visual Studio begins every program with one of these, and keeps it in the project.
        for (String precompiled : List.of("stdafx.h", "pch.h")) {
            folder.write("windows/" + precompiled, "#include <stdio.h>\n#define _tmain main\n#define _TCHAR char\n");
        }
        List<String> command =
                new ArrayList<>(List.of(gcc.toString(), "-Wreturn-type", "-pipe", "-o", "../program.exe"));
        command.addAll(flags);
        if (folder.wantsValues()) {
            folder.copyProbe(List.of("values.h", "values.c"));
            command.add("-DOR_VALUES");
        }
        command.addAll(Gcc.of(toolchain, folder).dialect(program));
        command.addAll(List.of("-include", "../probe.h", "-idirafter", "../windows", "../probe.c"));
        for (int file = 0; file < program.code().size(); file++) {
            Source source = program.sources().get(file);
            boolean unit = Language.of(source.name()).isPresent() && !isIncluded(source);
            // The compiler knows each file by its number, so that no name can confuse it or us.
            String name = unit ? "source/" + file + program.language().extension() : "source/" + source.name();
            folder.write(
                    name,
                    "#line 1 \"" + file + "\"\n" + CRewriter.rewrite(source.text(), file, hooked, folder.wantsValues())
                            + "\n");
            command.addAll(List.of("-iquote", "../source/" + source.name().replaceFirst("[^/]*$", ".")));
            if (unit) {
                command.add("../" + name);
            }
        }
        command.addAll(Platform.CURRENT == Platform.WINDOWS ? List.of("-static") : List.of("-lm", "-pthread"));
        // The sandbox keeps the linker from changing a file's permissions.
        return Child.compile(command, toolchain, folder)
                && folder.file("program.exe").toFile().setExecutable(true);
    }

    private static String log(RunFolder folder) throws IOException {
        String log = Child.read(folder.file("errors")).text().replaceAll("[‘’]", "'");
        return UNDEFINED.matcher(log).replaceAll("undefined reference to `$1'");
    }

    private List<Hazard> hazards(String log) {
        return WARNING.matcher(log)
                .results()
                .map(found -> new Hazard(
                        found.group(3) == null ? Hazard.Kind.RETURN : Hazard.Kind.UNSET,
                        program.fileName(Integer.parseInt(found.group(1))),
                        Integer.parseInt(found.group(2)),
                        found.group(3) == null ? "" : found.group(3)))
                .toList();
    }

    private boolean isIncluded(Source source) {
        String name = source.name().replaceFirst(".*/", "");
        return program.mentions(Pattern.compile("#\\s*include\\s*\"([^\"]*/)?" + Pattern.quote(name) + "\""));
    }

    private CompileError error(String file, String line, String message) {
        return Advice.on(program.file(Integer.parseInt(file)), Integer.parseInt(line), Glossary.GCC, message, message);
    }
}
