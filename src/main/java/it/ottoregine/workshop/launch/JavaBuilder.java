package it.ottoregine.workshop.launch;

import static java.util.Objects.requireNonNull;

import it.ottoregine.workshop.probe.Launcher;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Project;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** Adds the hooks to a Java program's classes, and sets them beside the probe. */
final class JavaBuilder implements Builder {
    private static final List<String> PROBE = List.of(
            "Launcher",
            "Hooks",
            "Recorder",
            "Snapshot",
            "Watch",
            "Portrait",
            "StandIns",
            "ConsoleStandIn",
            "Terminal",
            "TapeWriter");

    private static @Nullable Map<String, byte[]> probe;

    private final Program program;
    private final Toolchain java;
    private final JavaClasses compiled;

    JavaBuilder(Program program, JavaClasses compiled, Toolchain java) {
        this.compiled = compiled;
        this.program = program;
        this.java = java;
    }

    @Override
    public Build build(RunFolder folder, boolean hooked) throws IOException {
        if (!compiled.errors().isEmpty()) {
            return Build.refused(compiled.errors());
        }
        List<ClassNode> mains = new ArrayList<>();
        for (JavaClasses.Compiled one : compiled.classes()) {
            ClassNode type = one.tree();
            if ((one.file == 0 || !Project.starts(program.file(0)))
                    && type.methods.stream()
                            .anyMatch(method -> method.name.equals("main")
                                    && method.desc.matches("\\((\\[Ljava/lang/String;)?\\)V"))) {
                mains.add(type);
            }
            folder.write(
                    "classes/" + type.name + ".class",
                    Instrumenter.rewritten(type, one.file, hooked, folder.wantsValues()));
        }
        // Of several, the one called Main is likeliest to be meant, and a test is least likely.
        Optional<String> main = mains.stream()
                .map(type -> type.name.replace('/', '.'))
                .min(Comparator.comparing(name -> name.endsWith("Main") ? 0 : name.contains("Test") ? 2 : 1));
        if (main.isEmpty()) {
            return Build.refused(List.of());
        }
        folder.write("main", main.get());
        for (Map.Entry<String, byte[]> file : probe().entrySet()) {
            folder.write(file.getKey(), file.getValue());
        }
        return Build.ready(List.of(
                java.tool().toString(),
                "-Dunconfined=" + !java.isConfined(),
                "-Xmx" + Child.MOST_MEMORY_MEGABYTES + "m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                // A recording is too short for the optimising compiler to repay the core that it takes.
                "-XX:TieredStopAtLevel=" + (hooked ? 1 : 4),
                "-XX:-OmitStackTraceInFastThrow",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + folder.file(""),
                "-Duser.home=" + folder.work(),
                "-cp",
                "../classes",
                Launcher.class.getName(),
                hooked ? "hooked" : "plain"));
    }

    @Override
    public boolean isHarmless() {
        return !compiled.errors().isEmpty()
                || AllowList.allows(compiled.classes().stream()
                        .map(JavaClasses.Compiled::tree)
                        .toList());
    }

    /** Returns the probe's class files, by their place in a run's folder. They are read once. */
    private static synchronized Map<String, byte[]> probe() throws IOException {
        if (probe == null) {
            probe = readProbe();
        }
        return probe;
    }

    private static Map<String, byte[]> readProbe() throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (String name : PROBE) {
            Class<?> host = requireNonNull(
                    Class.forName(Launcher.class.getModule(), Launcher.class.getPackageName() + "." + name));
            for (Class<?> type : host.getNestMembers()) {
                files.put("classes/" + type.getName().replace('.', '/') + ".class", JavaClasses.bytesOf(type));
            }
        }
        return files;
    }
}
