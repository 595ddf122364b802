package it.ottoregine.workshop.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.workshop.sandbox.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Finds the program that compiles or runs each language: the user's own choice, then the PATH, then the places where
 * the usual school installers put it. The first search for a tool starts it once, so it is not for the window's thread.
 */
public final class Tools {
    private static final int SECONDS_TO_ANSWER = 10;
    private static final List<String> ROOTS =
            List.of("LOCALAPPDATA", "ProgramFiles", "ProgramFiles(x86)", "SystemDrive", "USERPROFILE", "ProgramData");
    private static final List<String> PYTHON_FOLDERS = List.of(
            "Programs/Python/Launcher", "Programs/Python/Python3*", "Python3*", "Programs/Thonny", "Thonny", "*conda3");
    private static final List<String> GCC_FOLDERS = List.of(
            "CodeBlocks/MinGW/bin",
            "Dev-Cpp/MinGW*/bin",
            "Embarcadero/Dev-Cpp/TDM-GCC*/bin",
            "msys64/ucrt64/bin",
            "msys64/mingw64/bin",
            "MinGW*/bin",
            "TDM-GCC*/bin");
    private static final List<String> UNIX_FOLDERS = List.of("/usr/bin", "/usr/local/bin", "/opt/homebrew/bin");
    private static final String THONNY_ON_MAC = "Thonny.app/Contents/Frameworks/Python.framework/Versions/3*/bin";
    /** The interpreter behind a launcher or a shim, the user's modules, and its homes. A Mac's is inside a bundle. */
    private static final String WHERE = "import os, site, sys; assert sys.version_info >= (3, 6);"
            + " app = sys.prefix + '/Resources/Python.app/Contents/MacOS/Python';"
            + " sys.stdout.buffer.write('\\n'.join([app if os.path.exists(app) else sys.executable,"
            + " site.USER_SITE if site.ENABLE_USER_SITE else '', sys.prefix, sys.base_prefix]).encode())";

    /** What each tool that works has answered. */
    private static final Map<Path, String> WORKING = new ConcurrentHashMap<>();

    private final Map<String, String> environment;
    private final boolean trusting;

    /** Looks for tools as a process with these environment variables would. */
    public Tools(Map<String, String> environment) {
        this(environment, false);
    }

    private Tools(Map<String, String> environment, boolean trusting) {
        this.environment = environment;
        this.trusting = trusting;
    }

    public static Tools system() {
        return new Tools(System.getenv());
    }

    /** Returns the environment variable that points to a language's tool, such as {@code OTTO_REGINE_PYTHON}. */
    public static String variable(Language language) {
        return "OTTO_REGINE_" + language.name();
    }

    /** Returns these tools with the user's own choice for one language: the program, or its folder. */
    public Tools with(Language language, Path tool) {
        Map<String, String> changed = new HashMap<>(environment);
        changed.put(variable(language), tool.toString());
        return new Tools(changed, trusting);
    }

    /** Returns these tools for code that the user has typed, or vouched for: it runs even where no sandbox holds. */
    public Tools trusting() {
        return new Tools(environment, true);
    }

    public boolean isTrusting() {
        return trusting;
    }

    /** {@code OTTO_REGINE_SANDBOX=no} makes this a system with no sandbox, to try or to measure one. */
    public boolean hasSandbox() {
        return !setting("OTTO_REGINE_SANDBOX").equals("no");
    }

    public boolean has(Language language) {
        return find(language).isPresent();
    }

    /** Returns a language's tool, or refuses with a message that says what to install. */
    public Path require(Language language) {
        return find(language).orElseThrow(() -> {
            String chosen = setting(variable(language));
            return chosen.isEmpty() || language == Language.JAVA
                    ? new BadInputException("shop.install." + language.id())
                    : new BadInputException("shop.bad-tool", Italian.quoted(chosen), language.title());
        });
    }

    /** Returns a language's tool. Java's is always the app's own runtime, if that has a compiler. */
    public Optional<Path> find(Language language) {
        if (language == Language.JAVA) {
            return ModuleLayer.boot()
                    .findModule("jdk.compiler")
                    .flatMap(compiler -> inFolder(Path.of(System.getProperty("java.home"), "bin"), List.of("java"))
                            .findFirst());
        }
        List<String> names = switch (language) {
            case PYTHON -> List.of("python3", "python", "py");
            case C -> List.of("gcc");
            default -> List.of("g++");
        };
        String chosen = setting(variable(language));
        Stream<Path> candidates = chosen.isEmpty()
                ? folders(language).flatMap(folder -> inFolder(folder, names))
                : path(chosen).flatMap(path -> Files.isDirectory(path) ? inFolder(path, names) : Stream.of(path));
        return candidates
                .map(Path::toAbsolutePath)
                .filter(tool -> works(language, tool))
                .findFirst();
    }

    /** Returns what a Python that has been found says of itself: its interpreter, the user's modules, and two homes. */
    public static List<String> placesOf(Path python) {
        return WORKING.getOrDefault(python, "").lines().toList();
    }

    private Stream<Path> folders(Language language) {
        Stream<Path> onPath =
                Stream.of(setting("PATH").split(File.pathSeparator, -1)).flatMap(Tools::path);
        Stream<Path> installed = ROOTS.stream()
                .map(this::setting)
                .filter(root -> !root.isEmpty())
                .flatMap(root -> path(root + File.separator))
                .flatMap(root -> (language == Language.PYTHON ? PYTHON_FOLDERS : GCC_FOLDERS)
                        .stream().flatMap(pattern -> matching(root, pattern)));
        // An app opened from the Finder gets a PATH without Homebrew.
        Stream<Path> usual = setting("HOME").isEmpty()
                ? Stream.empty()
                : Stream.concat(UNIX_FOLDERS.stream().map(Path::of), matching(Path.of("/Applications"), THONNY_ON_MAC));
        return Stream.of(onPath, installed, usual).flatMap(folders -> folders);
    }

    /** Windows spells its variables in any case. */
    private String setting(String name) {
        return environment.entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase(name))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("");
    }

    private static Stream<Path> path(String typed) {
        try {
            return typed.isBlank() ? Stream.empty() : Stream.of(Path.of(typed.replace("\"", "")));
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }

    private static Stream<Path> matching(Path root, String pattern) {
        Stream<Path> found = Stream.of(root);
        for (String glob : pattern.split("/", -1)) {
            found = found.flatMap(folder -> children(folder, glob));
        }
        return found;
    }

    private static Stream<Path> children(Path folder, String glob) {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            entries.forEach(children::add);
        } catch (IOException notThere) {
            return Stream.empty();
        }
        return children.stream().sorted(Comparator.reverseOrder());
    }

    private static Stream<Path> inFolder(Path folder, List<String> names) {
        return names.stream()
                .flatMap(name -> Stream.of(folder.resolve(name + ".exe"), folder.resolve(name)))
                .filter(tool -> Files.exists(tool, LinkOption.NOFOLLOW_LINKS));
    }

    /** Asks the tool a question that Python 2, and the stub that only opens the Windows Store, both fail. */
    private static boolean works(Language language, Path tool) {
        if (WORKING.containsKey(tool)) {
            return true;
        }
        List<String> command = language == Language.PYTHON
                ? List.of(tool.toString(), "-E", "-c", WHERE)
                : List.of(tool.toString(), "-dumpversion");
        // On a Mac with no developer tools, those in /usr/bin only raise a dialog that offers to install them.
        boolean stub = Platform.CURRENT == Platform.MAC
                && tool.startsWith("/usr/bin")
                && answerTo(List.of("/usr/bin/xcode-select", "-p")).isEmpty();
        Optional<String> answer = stub ? Optional.empty() : answerTo(command);
        answer.ifPresent(text -> WORKING.put(tool, text));
        return answer.isPresent();
    }

    /** Returns the few lines that a command prints, if it succeeds. It runs in its own folder, away from any hand-in. */
    private static Optional<String> answerTo(List<String> command) {
        try {
            Process process = new ProcessBuilder(command)
                    .directory(new File(command.get(0)).getParentFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            process.getOutputStream().close();
            // This wait ignores an interruption: a stopped run must not be told that its tool is missing.
            process.onExit()
                    .completeOnTimeout(process, SECONDS_TO_ANSWER, TimeUnit.SECONDS)
                    .join();
            Optional<String> answer = !process.isAlive() && process.exitValue() == 0
                    ? Optional.of(new String(process.getInputStream().readAllBytes(), UTF_8))
                    : Optional.empty();
            process.destroyForcibly();
            return answer;
        } catch (IOException cannotStart) {
            return Optional.empty();
        }
    }
}
