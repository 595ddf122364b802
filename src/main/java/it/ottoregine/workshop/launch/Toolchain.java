package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Tools;
import it.ottoregine.workshop.sandbox.Platform;
import it.ottoregine.workshop.sandbox.Request;
import it.ottoregine.workshop.sandbox.Sandbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A language's tool, all that it must be able to read, and the sandbox that it runs in.
 *
 * @param libraries Python's folder of the modules that the user has installed, or empty
 */
record Toolchain(Language language, Path tool, List<Path> readable, String libraries, Sandbox sandbox) {
    /** Of a home such as {@code /usr} or {@code ~/.local}, only these belong to a tool. */
    private static final String PARTS =
            "bin|lib|lib32|lib64|libexec|include|conf|release|ssl|Frameworks|Resources|Python|pyvenv.cfg|.*-linux-gnu";

    private static final String SETTINGS =
            "ld\\.so\\..*|localtime|timezone|locale\\.alias|java.*|python3.*|crypto-policies|fonts";
    private static final List<String> SYSTEM = List.of(
            "/usr/share",
            "/etc/ssl/openssl.cnf",
            "/etc/pki/tls/openssl.cnf",
            "/dev/null",
            "/dev/urandom",
            "/dev/random",
            "/sys/devices/system/cpu",
            "/proc/cpuinfo",
            "/proc/meminfo");
    private static final List<String> MAC = List.of(
            "/Library/Developer/CommandLineTools",
            "/Applications/Xcode.app",
            "/opt/homebrew/Cellar",
            "/usr/local/Cellar");

    static Toolchain of(Language language, Path found, Sandbox sandbox) throws IOException {
        Path tool = found;
        String libraries = "";
        List<Path> homes = new ArrayList<>();
        if (language == Language.PYTHON) {
            List<String> lines = Tools.placesOf(found);
            if (lines.size() != 4) {
                throw new IOException(found.toString());
            }
            tool = Path.of(lines.get(0));
            libraries = new File(lines.get(1)).isDirectory() ? lines.get(1) : "";
            homes.addAll(List.of(Path.of(lines.get(2)), Path.of(lines.get(3))));
        } else {
            homes.add(found.toRealPath().resolveSibling("..").normalize());
        }
        Stream<Path> places = Platform.CURRENT == Platform.WINDOWS ? homes.stream() : onUnix(homes);
        List<Path> readable = Stream.concat(
                        places, libraries.isEmpty() ? Stream.empty() : Stream.of(Path.of(libraries)))
                .flatMap(Toolchain::real)
                .distinct()
                .toList();
        return new Toolchain(language, tool, readable, libraries, sandbox);
    }

    boolean isConfined() {
        return !sandbox.equals(Sandbox.NONE);
    }

    Toolchain unconfined() {
        return new Toolchain(language, tool, readable, libraries, Sandbox.NONE);
    }

    /** Nothing of the user's environment goes in. Compilers speak English, and find their libraries beside them. */
    Request request(List<String> command, RunFolder folder, boolean compiler, Duration time) {
        Map<String, String> environment = new HashMap<>();
        for (String name : List.of("HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP")) {
            environment.put(name, folder.file("").toString());
        }
        String system = "/usr/bin:/bin";
        if (Platform.CURRENT == Platform.WINDOWS) {
            environment.put("SystemRoot", System.getenv().getOrDefault("SystemRoot", "C:\\Windows"));
            system = tool.resolveSibling("Library/bin") + ";" + environment.get("SystemRoot") + "\\System32";
        }
        environment.put("PATH", tool.getParent() + File.pathSeparator + system);
        environment.put("LC_CTYPE", Platform.CURRENT == Platform.MAC ? "UTF-8" : "C.UTF-8");
        if (!libraries.isEmpty()) {
            environment.put("PYTHONPATH", libraries);
        }
        return new Request(command, environment, folder.file(""), readable, compiler, time);
    }

    private static Stream<Path> onUnix(List<Path> homes) {
        Stream<Path> all = Stream.concat(
                homes.stream(), Stream.of("/", "/usr", "/usr/local").map(Path::of));
        return Stream.of(
                        all.flatMap(home -> children(home, PARTS)),
                        children(Path.of("/etc"), SETTINGS),
                        Stream.concat(SYSTEM.stream(), MAC.stream()).map(Path::of))
                .flatMap(places -> places);
    }

    private static Stream<Path> children(Path folder, String names) {
        Pattern wanted = Pattern.compile(names);
        String[] found =
                folder.toFile().list((parent, name) -> wanted.matcher(name).matches());
        return found == null ? Stream.empty() : Stream.of(found).map(folder::resolve);
    }

    private static Stream<Path> real(Path path) {
        try {
            return Stream.of(path.toRealPath());
        } catch (IOException notThere) {
            return Stream.empty();
        }
    }
}
