package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Sets a Python program beside {@code probe.py}, which compiles it, hooks it and runs it. */
final class PythonBuilder implements Builder {
    private static final List<String> PROBE = List.of("probe.py", "otto_cells.py", "otto_confine.py", "otto_loader.py");

    private final Program program;
    private final Path python;

    PythonBuilder(Program program, Path python) {
        this.program = program;
        this.python = python;
    }

    @Override
    public Build build(RunFolder folder, boolean hooked) throws IOException {
        folder.copyProbe(PROBE);
        List<Source> sources = program.sources();
        int first = IntStream.range(0, sources.size())
                .boxed()
                .max(Comparator.comparingInt(file -> likelihoodOfMain(program, sources.get(file))))
                .orElseThrow();
        StringJoiner names = new StringJoiner("\n").add(Integer.toString(first));
        for (int file = 0; file < sources.size(); file++) {
            folder.write("source/" + file, sources.get(file).text());
            names.add(sources.get(file).name());
        }
        folder.write("names", names.toString());
        return Build.ready(List.of(python.toString(), "-B", "../probe.py", hooked ? "hooked" : "plain"));
    }

    /** The file to start from is one that no other imports. */
    private static int likelihoodOfMain(Program program, Source source) {
        String module = source.name().replaceAll(".*/|\\.\\w+$", "");
        boolean imported =
                program.mentions(Pattern.compile("(?m)^\\s*(from|import) .*\\b" + Pattern.quote(module) + "\\b"));
        return (imported || module.equals("__init__") ? 0 : 4)
                + (module.contains("main") ? 2 : module.contains("test") ? -2 : 0)
                + (source.text().contains("__main__") ? 1 : 0);
    }
}
