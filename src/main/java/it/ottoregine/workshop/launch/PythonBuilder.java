package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;

/** Sets a Python program beside {@code probe.py}, which compiles it, hooks it and runs it. */
final class PythonBuilder implements Builder {
    private static final List<String> PROBE = List.of(
            "probe.py",
            "otto_cells.py",
            "otto_confine.py",
            "otto_loader.py",
            "otto_terminal.py",
            "otto_values.py",
            "otto_windows.py");

    private final Program program;
    private final Path python;

    PythonBuilder(Program program, Path python) {
        this.program = program;
        this.python = python;
    }

    @Override
    public Build build(RunFolder folder, boolean hooked) throws IOException {
        folder.copyProbe(PROBE);
        List<Source> sources = program.code();
        StringJoiner names = new StringJoiner("\n").add("0");
        for (int file = 0; file < sources.size(); file++) {
            folder.write("source/" + file, sources.get(file).text());
            names.add(sources.get(file).name());
        }
        folder.write("names", names.toString());
        return Build.ready(List.of(python.toString(), "-B", "../probe.py", hooked ? "hooked" : "plain"));
    }
}
