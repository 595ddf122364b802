package it.ottoregine.workshop.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import it.ottoregine.workshop.probe.Launcher;
import it.ottoregine.workshop.program.CompileError;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Project;
import it.ottoregine.workshop.program.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Compiles Java in memory with the app's own compiler, and adds the hooks to the classes that come out. */
final class JavaBuilder implements Builder {
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-nowarn", "-XDstringConcat=inline");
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

    private static final Pattern STRAY_IMPORT =
            Pattern.compile("(?m)^import (?:com|org|jdk|sun|javax|javafx|netscape)\\.[\\w.]*\\.(\\w+);");

    private final List<Compiled> classes = new ArrayList<>();

    private final Program program;
    private final Toolchain java;
    private @Nullable List<CompileError> refusal;

    JavaBuilder(Program program, Toolchain java) {
        this.program = program;
        this.java = java;
    }

    @Override
    public Build build(RunFolder folder, boolean hooked) throws IOException {
        List<CompileError> errors = compileOnce();
        if (!errors.isEmpty()) {
            return Build.refused(errors);
        }
        List<ClassNode> mains = new ArrayList<>();
        for (Compiled compiled : classes) {
            ClassNode type = compiled.tree();
            if ((compiled.file == 0 || !Project.starts(program.file(0)))
                    && type.methods.stream()
                            .anyMatch(method -> method.name.equals("main")
                                    && method.desc.matches("\\((\\[Ljava/lang/String;)?\\)V"))) {
                mains.add(type);
            }
            folder.write(
                    "classes/" + type.name + ".class",
                    Instrumenter.rewritten(type, compiled.file, hooked, folder.wantsValues()));
        }
        // Of several, the one called Main is likeliest to be meant, and a test is least likely.
        Optional<String> main = mains.stream()
                .map(type -> type.name.replace('/', '.'))
                .min(Comparator.comparing(name -> name.endsWith("Main") ? 0 : name.contains("Test") ? 2 : 1));
        if (main.isEmpty()) {
            return Build.refused(List.of());
        }
        folder.write("main", main.get());
        copyProbe(folder);
        return Build.ready(List.of(
                java.tool().toString(),
                "-Dunconfined=" + !java.isConfined(),
                "-Xmx" + Child.MOST_MEMORY_MEGABYTES + "m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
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
        try {
            return !compileOnce().isEmpty()
                    || AllowList.allows(classes.stream().map(Compiled::tree).toList());
        } catch (IOException compilerFailed) {
            return false;
        }
    }

    private synchronized List<CompileError> compileOnce() throws IOException {
        if (refusal == null) {
            classes.clear();
            refusal = compile();
        }
        return refusal;
    }

    private List<CompileError> compile() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<Text> sources = IntStream.range(0, program.sources().size())
                .filter(file -> program.sources()
                        .get(file)
                        .name()
                        .toLowerCase(Locale.ROOT)
                        .endsWith(".java"))
                .mapToObj(file -> new Text(program.sources().get(file), file))
                .toList();
        try (StandardJavaFileManager standard = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            standard.setLocation(StandardLocation.CLASS_PATH, List.of());
            JavaFileManager inMemory = new ForwardingJavaFileManager<>(standard) {
                @Override
                public JavaFileObject getJavaFileForOutput(
                        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                    Compiled compiled = new Compiled(sibling instanceof Text text ? text.file : 0);
                    classes.add(compiled);
                    return compiled;
                }
            };
            compiler.getTask(Writer.nullWriter(), inMemory, diagnostics, OPTIONS, null, sources)
                    .call();
        } catch (IllegalStateException compilerFailed) {
            throw new IOException(compilerFailed);
        }
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(diagnostic -> error(program, diagnostic))
                .toList();
    }

    private static CompileError error(Program program, Diagnostic<? extends JavaFileObject> diagnostic) {
        Source source = diagnostic.getSource() instanceof Text text
                ? text.source
                : program.sources().get(0);
        String message = diagnostic.getMessage(Locale.ROOT);
        int line = (int) Math.max(0, diagnostic.getLineNumber());
        return Advice.on(source, line, Glossary.JAVAC, diagnostic.getCode() + " " + message, message);
    }

    private static void copyProbe(RunFolder folder) throws IOException {
        for (String name : PROBE) {
            Class<?> host = requireNonNull(
                    Class.forName(Launcher.class.getModule(), Launcher.class.getPackageName() + "." + name));
            for (Class<?> type : host.getNestMembers()) {
                String file = type.getName().replace('.', '/') + ".class";
                try (InputStream in = requireNonNull(type.getResourceAsStream("/" + file))) {
                    folder.write("classes/" + file, in.readAllBytes());
                }
            }
        }
    }

    /** A source file that may hold a public class of any name. */
    private static final class Text extends SimpleJavaFileObject {
        final Source source;
        final int file;

        Text(Source source, int file) {
            super(URI.create("source:///Programma" + file + ".java"), Kind.SOURCE);
            this.source = source;
            this.file = file;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            // An editor adds such imports by itself, and they may be of a library that only its computer has.
            String bare = source.bare();
            return STRAY_IMPORT
                    .matcher(source.text())
                    .replaceAll(found -> Pattern.compile("\\b" + found.group(1) + "\\b")
                                            .matcher(bare)
                                            .results()
                                            .count()
                                    == 1
                            ? ""
                            : "$0");
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    private static final class Compiled extends SimpleJavaFileObject {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        final int file;

        Compiled(int file) {
            super(URI.create("class:///compiled"), Kind.CLASS);
            this.file = file;
        }

        ClassNode tree() {
            ClassNode type = new ClassNode();
            // ASM refuses a version newer than itself, though what javac writes for a beginner hardly changes.
            ByteBuffer code = ByteBuffer.wrap(bytes.toByteArray());
            int version = code.getInt(4);
            new ClassReader(code.putShort(6, (short) Opcodes.V17).array()).accept(type, 0);
            type.version = version;
            return type;
        }

        @Override
        public OutputStream openOutputStream() {
            return bytes;
        }
    }
}
