package it.ottoregine.tools;

import it.ottoregine.Main;
import it.ottoregine.text.Texts;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Builds, in {@code target/dist}, a portable folder that carries its own runtime, its archive and on Linux a .deb. */
public final class Packager {
    static final String NAME = "otto-regine";

    private static final String OS = System.getProperty("os.name");
    private static final boolean WINDOWS = OS.startsWith("Windows");
    private static final boolean MAC = OS.startsWith("Mac");
    private static final Path SOURCES = Path.of("src", "packaging");
    private static final String MODULE = "it.ottoregine";
    private static final int TRAINING_SECONDS = 10;

    private Packager() {}

    public static void main(String[] arguments) throws Exception {
        Path dist = Path.of("target", "dist");
        Path image = image(Main.class, dist);
        String archive = NAME + "-" + Texts.version() + "-" + (WINDOWS ? "windows" : MAC ? "macos" : "linux")
                + (WINDOWS ? ".zip" : ".tar.gz");
        if (WINDOWS) {
            run(
                    jdk("jar"),
                    "--create",
                    "--no-manifest",
                    "--file",
                    dist.resolve(archive),
                    "-C",
                    dist,
                    image.getFileName());
        } else {
            run(
                    "tar",
                    "-czf",
                    dist.resolve(archive),
                    "-C",
                    dist,
                    image.getFileName(),
                    MAC ? List.of("licenze") : List.of());
        }
        if (!WINDOWS && !MAC) {
            run(
                    jdk("jpackage"),
                    "--type",
                    "deb",
                    "--app-image",
                    image,
                    "--name",
                    NAME,
                    "--app-version",
                    Texts.version(),
                    "--vendor",
                    "Otto Regine",
                    "--description",
                    "Il backtracking spiegato con il rompicapo delle otto regine",
                    "--icon",
                    SOURCES.resolve("icon.png"),
                    "--linux-package-deps",
                    "libgtk-3-0",
                    "--linux-shortcut",
                    "--linux-menu-group",
                    "Education",
                    "--dest",
                    dist);
        }
        System.out.println(
                "Built in " + dist + ": " + String.join(", ", dist.toFile().list()));
    }

    /** Builds a portable folder whose launcher runs a main class, and returns it. */
    static Path image(Class<?> main, Path destination) throws Exception {
        Path work = Path.of(destination + "-work");
        delete(work);
        delete(destination);
        Path module = work.resolve("module");
        String entry = MODULE + "/" + main.getName();
        buildModule(main, module, work);
        Path runtime = work.resolve("runtime");
        run(
                jdk("jlink"),
                "--module-path",
                module,
                "--add-modules",
                MODULE,
                "--no-header-files",
                "--no-man-pages",
                "--output",
                runtime,
                WINDOWS || MAC ? List.of() : List.of("--strip-native-debug-symbols", "exclude-debuginfo-files"));
        // Here JavaFX finds its native libraries without unpacking them into the user's home.
        Path natives = Files.createDirectories(runtime.resolve(WINDOWS ? "bin/javafx" : "lib"));
        for (File library : module.toFile().listFiles((folder, name) -> name.matches(".*\\.(so|dll|dylib)"))) {
            Files.copy(library.toPath(), natives.resolve(library.getName()));
        }
        List<String> options = Runtime.version().feature() < 24
                ? List.of()
                : List.of("--enable-native-access=" + MODULE, "--sun-misc-unsafe-memory-access=allow");
        archiveClasses(runtime, entry, options, work);
        run(
                jdk("jpackage"),
                "--type",
                "app-image",
                "--name",
                NAME,
                "--app-version",
                Texts.version(),
                "--runtime-image",
                runtime,
                "--module",
                entry,
                "--icon",
                SOURCES.resolve(WINDOWS ? "icon.ico" : MAC ? "icon.icns" : "icon.png"),
                "--dest",
                destination,
                options.stream()
                        .flatMap(option -> Stream.of("--java-options", option))
                        .toList(),
                WINDOWS
                        ? List.of("--add-launcher", NAME + "-console=" + SOURCES.resolve("console.properties"))
                        : List.of());
        Path image = destination.resolve(MAC ? NAME + ".app" : NAME);
        if (!WINDOWS && !MAC) {
            // The real launcher finds its settings by its own name.
            Files.move(launcher(image), image.resolve("bin/" + NAME + "-java"));
            Files.copy(image.resolve("lib/app/" + NAME + ".cfg"), image.resolve("lib/app/" + NAME + "-java.cfg"));
            Files.copy(SOURCES.resolve("launcher.sh"), launcher(image)).toFile().setExecutable(true, false);
        }
        // A macOS bundle is sealed by its signature, so there the licences go beside it.
        addLicences((MAC ? destination : image).resolve("licenze"));
        return image;
    }

    static Path launcher(Path image) {
        return image.resolve(WINDOWS ? NAME + ".exe" : MAC ? "Contents/MacOS/" + NAME : "bin/" + NAME);
    }

    private static void buildModule(Class<?> main, Path module, Path work) throws Exception {
        extract(Path.of("target", NAME + ".jar"), name -> !name.startsWith("META-INF/"), module::resolve);
        String mainFile = main.getName().replace('.', '/') + ".class";
        if (!Files.exists(module.resolve(mainFile))) {
            Files.createDirectories(module.resolve(mainFile).getParent());
            Files.copy(Path.of("target", "test-classes", mainFile), module.resolve(mainFile));
        }
        Path descriptor = Files.copy(SOURCES.resolve("module-info.java.txt"), work.resolve("module-info.java"));
        run(jdk("javac"), "--patch-module", MODULE + "=" + module, "-d", module, descriptor);
    }

    /** Opens the window once to learn which classes a start loads, and stores them ready to map into memory. */
    private static void archiveClasses(Path runtime, String entry, List<String> options, Path work) throws Exception {
        Path java = runtime.resolve("bin/java");
        Path list = work.resolve("classes.txt");
        ProcessBuilder training = command(java, options, "-XX:DumpLoadedClassList=" + list, "--module", entry);
        training.environment().put("OTTO_REGINE_CONFIG", work.resolve("config").toString());
        Process window = training.start();
        if (window.waitFor(TRAINING_SECONDS, TimeUnit.SECONDS)) {
            System.out.println(
                    "The window did not open, so this package will start more slowly. Build it with a display.");
        }
        window.destroyForcibly().waitFor();
        run(java, options, "-Xshare:dump", "-Xlog:cds=off", "-XX:SharedClassListFile=" + list, "--module", entry);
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

    private static void extract(Path jar, Predicate<String> wanted, Function<String, Path> target) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory() && wanted.test(entry.getName())) {
                    Path file = target.apply(entry.getName());
                    Files.createDirectories(file.getParent());
                    Files.copy(zip.getInputStream(entry), file);
                }
            }
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    // The class-data archive is read-only, and Windows will not delete it as it is.
                    path.toFile().setWritable(true);
                    Files.delete(path);
                }
            }
        }
    }

    private static Path jdk(String tool) {
        return Path.of(System.getProperty("java.home"), "bin", tool);
    }

    private static ProcessBuilder command(Object... words) {
        return new ProcessBuilder(Arrays.stream(words)
                        .flatMap(word -> word instanceof List<?> several ? several.stream() : Stream.of(word))
                        .map(Object::toString)
                        .toList())
                .inheritIO();
    }

    private static void run(Object... words) throws IOException, InterruptedException {
        if (command(words).start().waitFor() != 0) {
            throw new IllegalStateException("Failed: " + List.of(words));
        }
    }
}
