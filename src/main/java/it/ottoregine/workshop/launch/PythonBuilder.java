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

    @Override
    public Build build(Program program, Path python, RunFolder pit) throws IOException {
        pit.copyProbe(PROBE);
        List<Source> sources = program.sources();
        int first = IntStream.range(0, sources.size())
                .boxed()
                .max(Comparator.comparingInt(file -> likelihoodOfMain(program, sources.get(file))))
                .orElseThrow();
        StringJoiner names = new StringJoiner("\n").add(Integer.toString(first));
        for (int file = 0; file < sources.size(); file++) {
            pit.write("source/" + file, sources.get(file).text());
            names.add(sources.get(file).name());
        }
        pit.write("names", names.toString());
        return Build.ready(List.of(python.toString(), "-B", "../probe.py"));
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
