package it.ottoregine.workshop.launch;

import it.ottoregine.notation.TextFile;
import it.ottoregine.text.BadInputException;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files in a program's working folder: those that came with it, and those that it writes. */
final class DataFiles {
    private static final long UNTOUCHED = 1_000_000_000_000L;
    private static final int MOST_WRITTEN = 200;
    private static final Pattern NAMED = Pattern.compile("[\"']([^\"'%{}\\n]*[\\w)]\\.(?:txt|csv|dat|in|json))[\"']");
    private static final Pattern WRITES =
            Pattern.compile("[\"'][wax][bt+]*[\"']|ofstream|ios::(out|app)|(?i:writ|output|print|cout|puts)");

    private final Program program;
    private final Map<Path, String> given = new LinkedHashMap<>();
    private final RunFolder folder;

    /** A program may have been started from any folder between the project's and its own, so each view is offered. */
    DataFiles(Program program, RunFolder folder) throws IOException {
        this.program = program;
        this.folder = folder;
        String entry = program.fileName(0);
        for (int cut = 0; cut == 0 || entry.charAt(cut - 1) == '/'; cut = next(entry, cut)) {
            for (Source data : program.data()) {
                Path file = folder.work()
                        .resolve(data.name().substring(Math.min(cut, data.name().length())))
                        .normalize();
                if (data.name().startsWith(entry.substring(0, cut)) && file.startsWith(folder.work())) {
                    folder.write("work/" + folder.work().relativize(file), data.text());
                    file.toFile().setLastModified(UNTOUCHED);
                    given.put(file, data.text());
                }
            }
        }
    }

    /** Returns the text that the program has put in files, in the order of their names. */
    String written() throws IOException {
        StringBuilder all = new StringBuilder();
        for (Path file : touched()) {
            try {
                String text = new Source(
                                "",
                                TextFile.read(file, Child.MOST_OUTPUT_MEGABYTES).text())
                        .text();
                String before = given.getOrDefault(file, "");
                all.append(text.startsWith(before) && !text.equals(before) ? text.substring(before.length()) : text)
                        .append('\n');
            } catch (BadInputException notText) {
                continue;
            }
            if (all.length() > Child.MOST_OUTPUT_MEGABYTES << 20) {
                break;
            }
        }
        return all.toString();
    }

    /** Returns a file that the program names in order to read it, and that it neither had nor made. */
    Optional<String> missing() {
        return program.code().stream()
                .flatMap(source -> source.code().lines())
                .filter(line -> !WRITES.matcher(line).find())
                .flatMap(line -> NAMED.matcher(line).results().map(found -> found.group(1)))
                .filter(name -> !new File(folder.work().toFile(), name).exists())
                .map(name -> name.replaceFirst(".*[/\\\\]", ""))
                .findFirst();
    }

    private List<Path> touched() throws IOException {
        try (Stream<Path> all = Files.walk(folder.work(), 4)) {
            return all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .filter(file -> file.toFile().lastModified() != UNTOUCHED)
                    .limit(MOST_WRITTEN)
                    .sorted()
                    .toList();
        } catch (UncheckedIOException unlistable) {
            return List.of();
        }
    }

    private static int next(String path, int from) {
        int slash = path.indexOf('/', from);
        return slash < 0 ? path.length() : slash + 1;
    }
}
