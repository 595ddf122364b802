package it.ottoregine.workshop.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import it.ottoregine.workshop.program.CompileError;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** What the app's own compiler makes of a Java program, in memory. Nothing of the program runs, so it needs no sandbox. */
record JavaClasses(List<JavaClasses.Compiled> classes, List<CompileError> errors) {
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-nowarn", "-XDstringConcat=inline");
    private static final Pattern STRAY_IMPORT =
            Pattern.compile("(?m)^import (?:com|org|jdk|sun|javax|javafx|netscape)\\.[\\w.]*\\.(\\w+);");

    static JavaClasses compile(Program program) throws IOException {
        List<Compiled> classes = new ArrayList<>();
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
        return new JavaClasses(
                classes,
                diagnostics.getDiagnostics().stream()
                        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                        .map(diagnostic -> error(program, diagnostic))
                        .toList());
    }

    /** Returns one of the app's own classes as if it were a program. */
    static JavaClasses of(Class<?> type) throws IOException {
        Compiled compiled = new Compiled(0);
        compiled.bytes.writeBytes(bytesOf(type));
        return new JavaClasses(List.of(compiled), List.of());
    }

    static byte[] bytesOf(Class<?> type) throws IOException {
        try (InputStream in =
                requireNonNull(type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class"))) {
            return in.readAllBytes();
        }
    }

    private static CompileError error(Program program, Diagnostic<? extends JavaFileObject> diagnostic) {
        Source source = diagnostic.getSource() instanceof Text text
                ? text.source
                : program.sources().get(0);
        String message = diagnostic.getMessage(Locale.ROOT);
        int line = (int) Math.max(0, diagnostic.getLineNumber());
        return Advice.on(source, line, Glossary.JAVAC, diagnostic.getCode() + " " + message, message);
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

    /** A class, and the number of the file that it comes from. */
    static final class Compiled extends SimpleJavaFileObject {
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
