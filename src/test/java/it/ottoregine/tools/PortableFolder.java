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
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Turns the jar into a folder that carries its own runtime, a launcher and the licences. */
final class PortableFolder {
    static final String NAME = "otto-regine";
    static final Path SOURCES = Path.of("src", "packaging");

    private static final String MODULE = "it.ottoregine";
    private static final int TRAINING_SECONDS = 10;
    private static final List<String> JAVA_OPTIONS = Runtime.version().feature() < 24
            ? List.of()
            : List.of("--enable-native-access=" + MODULE, "--sun-misc-unsafe-memory-access=allow");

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
        // A macOS bundle is sealed by its signature, so there the licences go beside it.
        addLicences((MAC ? destination : folder).resolve("licenze"));
        return folder;
    }

    static Path launcher(Path folder) {
        return folder.resolve(WINDOWS ? NAME + ".exe" : MAC ? "Contents/MacOS/" + NAME : "bin/" + NAME);
    }

    private static Path module(Class<?> main, Path work) throws Exception {
        Path module = work.resolve("module");
        extract(Path.of("target", NAME + ".jar"), name -> !name.startsWith("META-INF/"), module::resolve);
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

    /** Opens the window once, at a step, to learn which classes it loads, and stores them ready to map into memory. */
    private static void archiveClasses(Path runtime, String entry, Path work) throws Exception {
        Path java = runtime.resolve("bin/java");
        Path list = work.resolve("classes.txt");
        ProcessBuilder training =
                command(java, "% % --module % --passo 28", JAVA_OPTIONS, "-XX:DumpLoadedClassList=" + list, entry);
        training.environment().put("OTTO_REGINE_CONFIG", work.resolve("config").toString());
        Process window = training.start();
        if (window.waitFor(TRAINING_SECONDS, TimeUnit.SECONDS)) {
            System.out.println(
                    "The window did not open, so this package will start more slowly. Build it with a display.");
        }
        window.destroyForcibly().waitFor();
        run(java, "% -Xshare:dump -Xlog:cds=off % --module %", JAVA_OPTIONS, "-XX:SharedClassListFile=" + list, entry);
    }

    private static Path addLaunchers(Path runtime, String entry, Path destination) throws Exception {
        List<Object> more = new ArrayList<>(List.of("--name", NAME, "--app-version", Texts.version()));
        more.addAll(List.of("--icon", SOURCES.resolve(WINDOWS ? "icon.ico" : MAC ? "icon.icns" : "icon.png")));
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
            // A script takes the launcher's place. The real one finds its settings by its own name.
            Files.move(launcher(folder), folder.resolve("bin/" + NAME + "-java"));
            Files.copy(folder.resolve("lib/app/" + NAME + ".cfg"), folder.resolve("lib/app/" + NAME + "-java.cfg"));
            Files.copy(SOURCES.resolve("launcher.sh"), launcher(folder))
                    .toFile()
                    .setExecutable(true, false);
        }
        return folder;
    }

    /** Copies the project's own notices, and those that the libraries carry in their jars. */
    private static void addLicences(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (File notice : SOURCES.resolve("licenze").toFile().listFiles()) {
            Files.copy(notice.toPath(), folder.resolve(notice.getName()));
        }
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            String jar = Path.of(entry).getFileName().toString();
            if (jar.matches("(pdfbox|fontbox|commons-logging|fastcsv|flatlaf-fonts)-.*\\.jar")) {
                extract(
                        Path.of(entry),
                        name -> name.matches(".*/(LICENSE|NOTICE)(\\.txt)?"),
                        name -> folder.resolve(
                                jar.replace(".jar", "-") + Path.of(name).getFileName()));
            }
        }
    }
}
