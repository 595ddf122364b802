package it.ottoregine.tools;

import static it.ottoregine.tools.Chores.LINUX;
import static it.ottoregine.tools.Chores.MAC;
import static it.ottoregine.tools.Chores.WINDOWS;
import static it.ottoregine.tools.Chores.command;
import static it.ottoregine.tools.Chores.delete;
import static it.ottoregine.tools.Chores.extract;
import static it.ottoregine.tools.Chores.jdk;
import static it.ottoregine.tools.Chores.run;

import it.ottoregine.text.Texts;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Turns the jar into a folder that carries its own runtime, a launcher and the licences. */
final class PortableFolder {
    static final String NAME = "otto-regine";
    static final Path SOURCES = Path.of("src", "packaging");
    static final List<Object> IDENTITY = List.of(
            "--name",
            NAME,
            "--app-version",
            Texts.version(),
            "--vendor",
            "Otto Regine",
            "--description",
            "Otto Regine",
            "--icon",
            SOURCES.resolve(WINDOWS ? "icon.ico" : MAC ? "icon.icns" : "icon.png"));

    private static final String MODULE = "it.ottoregine";
    private static final Path JAR = Path.of("target", NAME + ".jar");
    private static final String NOTICES = "META-INF/licenze/";
    private static final Duration LONGEST_TRAINING = Duration.ofMinutes(3);
    private static final Duration QUIET = Duration.ofSeconds(3);
    /** The start is short of cores, so the optimising compiler waits for code that is really hot. */
    private static final List<String> LATE_OPTIMISER = List.of(
            "-XX:Tier4InvocationThreshold=60000",
            "-XX:Tier4MinInvocationThreshold=8000",
            "-XX:Tier4CompileThreshold=200000",
            "-XX:Tier4BackEdgeThreshold=400000");

    private static final List<String> NO_WARNINGS = Runtime.version().feature() < 24
            ? List.of()
            : List.of("--enable-native-access=" + MODULE, "--sun-misc-unsafe-memory-access=allow");
    private static final List<String> JAVA_OPTIONS =
            Stream.concat(LATE_OPTIMISER.stream(), NO_WARNINGS.stream()).toList();

    /** Java's ahead-of-time cache starts sooner than a class-data archive. It has been tried only on Linux. */
    private static final boolean AHEAD_OF_TIME = LINUX && Runtime.version().feature() >= 25;

    private static final String CACHE = "lib/" + NAME + ".aot";

    /** Cached machine code would fit only this processor, and a cache that does not fit must be dropped in silence. */
    private static final List<String> CACHE_OPTIONS =
            List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching", "-Xlog:aot*=off,cds*=off");

    private PortableFolder() {}

    /** Builds a folder whose launcher runs a main class, and returns it. */
    static Path build(Class<?> main, Path destination) throws Exception {
        Path work = Path.of(destination + "-work");
        delete(work);
        delete(destination);
        String entry = MODULE + "/" + main.getName();
        Path runtime = link(module(main, work), work.resolve("runtime"));
        archiveClasses(runtime, entry, work);
        Path folder = addLaunchers(runtime, entry, destination);
        // A macOS bundle is sealed by its signature, and of a Linux folder only bin and lib go into the .deb.
        Path notices = (MAC ? destination : LINUX ? folder.resolve("lib") : folder).resolve("licenze");
        extract(JAR, name -> name.startsWith(NOTICES), name -> notices.resolve(name.substring(NOTICES.length())));
        return folder;
    }

    static Path launcher(Path folder) {
        return folder.resolve(WINDOWS ? NAME + ".exe" : MAC ? "Contents/MacOS/" + NAME : "bin/" + NAME);
    }

    private static Path module(Class<?> main, Path work) throws Exception {
        Path module = work.resolve("module");
        extract(JAR, name -> !name.startsWith("META-INF/"), module::resolve);
        String mainFile = main.getName().replace('.', '/') + ".class";
        if (!Files.exists(module.resolve(mainFile))) {
            Files.createDirectories(module.resolve(mainFile).getParent());
            Files.copy(Path.of("target", "test-classes", mainFile), module.resolve(mainFile));
        }
        Path descriptor = Files.copy(SOURCES.resolve("module-info.java.txt"), work.resolve("module-info.java"));
        run(jdk("javac"), "--patch-module % -d % %", MODULE + "=" + module, module, descriptor);
        return module;
    }

    private static Path link(Path module, Path runtime) throws Exception {
        String slim = "--no-header-files --no-man-pages"
                + (LINUX ? " --strip-native-debug-symbols exclude-debuginfo-files" : "");
        run(jdk("jlink"), slim + " --module-path % --add-modules % --output %", module, MODULE, runtime);
        // Here JavaFX finds its native libraries without unpacking them into the user's home.
        Path natives = Files.createDirectories(runtime.resolve(WINDOWS ? "bin/javafx" : "lib"));
        for (File library : module.toFile().listFiles((folder, name) -> name.matches(".*\\.(so|dll|dylib)"))) {
            Files.copy(library.toPath(), natives.resolve(library.getName()));
        }
        return runtime;
    }

    /**
     * Opens the window once, at a step, to learn which classes it loads, and stores them ready to map into memory. The
     * workshop's probe must stay out: the child JVM shares the archive, and crashes on finding its own classes there.
     */
    private static void archiveClasses(Path runtime, String entry, Path work) throws Exception {
        Path java = runtime.resolve("bin/java");
        Path list = work.resolve("classes.txt");
        String notes = "-XX:AOTConfiguration=" + work.resolve("training.aotconf");
        List<String> recording = AHEAD_OF_TIME
                ? List.of("-XX:AOTMode=record", notes, "-Xlog:class+load:file=" + list + "::filesize=0")
                : List.of("-XX:DumpLoadedClassList=" + list);
        ProcessBuilder training = command(java, "% % --module % --passo 28", JAVA_OPTIONS, recording, entry);
        training.environment().put("OTTO_REGINE_CONFIG", work.resolve("config").toString());
        Process window = training.start();
        try {
            awaitFullWindow(window, list);
            // The cache's notes are written on the way out.
            window.destroy();
            window.waitFor(LONGEST_TRAINING.toSeconds(), TimeUnit.SECONDS);
        } finally {
            window.destroyForcibly().waitFor();
        }
        if (AHEAD_OF_TIME) {
            String cache = "-XX:AOTCache=" + runtime.resolve(CACHE);
            run(java, "% % -XX:AOTMode=create % % --module %", JAVA_OPTIONS, CACHE_OPTIONS, notes, cache, entry);
            // For students' programs.
            run(java, "-Xshare:dump -Xlog:cds=off");
            return;
        }
        run(java, "% -Xshare:dump -Xlog:cds=off % --module %", JAVA_OPTIONS, "-XX:SharedClassListFile=" + list, entry);
    }

    /** Waits until a frame has been painted and no more classes are loading, however slow the machine. */
    private static void awaitFullWindow(Process window, Path list) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(LONGEST_TRAINING);
        String before = "";
        while (!window.waitFor(QUIET.toMillis(), TimeUnit.MILLISECONDS)) {
            String loaded = Files.exists(list) ? Files.readString(list) : "";
            if (loaded.contains("PaintRenderJob") && loaded.equals(before)) {
                return;
            }
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("The window was still loading after " + LONGEST_TRAINING);
            }
            before = loaded;
        }
        System.out.println("The window did not open, so this package will start more slowly. Build it with a display.");
    }

    private static Path addLaunchers(Path runtime, String entry, Path destination) throws Exception {
        List<Object> more = new ArrayList<>(IDENTITY);
        JAVA_OPTIONS.forEach(option -> more.addAll(List.of("--java-options", option)));
        if (WINDOWS) {
            more.addAll(List.of("--add-launcher", NAME + "-console=" + SOURCES.resolve("console.properties")));
        }
        run(
                jdk("jpackage"),
                "--type app-image --runtime-image % --module % --dest % %",
                runtime,
                entry,
                destination,
                more);
        Path folder = destination.resolve(MAC ? NAME + ".app" : NAME);
        if (LINUX) {
            // A script takes the place of jpackage's launcher, which at every start asks dpkg who owns it.
            String cache = String.join(" ", CACHE_OPTIONS).replace("*", "\\*") + " \"-XX:AOTCache=$bin/../lib/runtime/"
                    + CACHE + "\" ";
            String options = (AHEAD_OF_TIME ? cache : "") + String.join(" ", JAVA_OPTIONS) + " --module " + entry;
            Files.writeString(
                    launcher(folder),
                    Files.readString(SOURCES.resolve("launcher.sh")).replace("@OPTIONS@", options));
        }
        return folder;
    }
}
