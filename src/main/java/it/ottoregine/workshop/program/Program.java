package it.ottoregine.workshop.program;

import it.ottoregine.notation.TextFile;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A student's program: one or more files in one language. */
public record Program(Language language, List<Source> sources) {
    public static final int MOST_FILES = 50;
    public static final int MOST_MEGABYTES = 1;

    private static final int MOST_ENTRIES = 5_000;
    private static final int DEEPEST_FOLDER = 10;
    private static final Pattern HEADER = Pattern.compile("(?i).*\\.(h|hpp)");
    /** What systems, editors and build tools leave in a project's folder. */
    private static final Pattern LITTER =
            Pattern.compile("(^|/)(\\.|(__MACOSX|__pycache__|venv|CMakeFiles|cmake-build-[^/]*)/|module-info\\.java$)");

    public Program {
        sources = List.copyOf(sources);
    }

    /** Returns a program of one file, whose name gives the language and need not match any class. */
    public static Program of(String name, String text) {
        return of(List.of(new Source(name, text)));
    }

    /** Returns the program made of these files. C and C++ together count as C++. */
    public static Program of(List<Source> sources) {
        Set<Language> languages = EnumSet.noneOf(Language.class);
        sources.forEach(source -> Language.of(source.name()).ifPresent(languages::add));
        if (languages.contains(Language.CPP)) {
            languages.remove(Language.C);
        }
        if (languages.isEmpty()) {
            throw new BadInputException("shop.no-source");
        }
        if (languages.size() > 1) {
            throw new BadInputException(
                    "shop.mixed", languages.stream().map(Language::title).toList());
        }
        return new Program(languages.iterator().next(), sources);
    }

    /** Reads a file, or all the source files in a folder and below it. */
    public static Program read(Path path) {
        if (!Files.isDirectory(path)) {
            String name = String.valueOf(path.getFileName());
            if (Files.exists(path) && Language.of(name).isEmpty()) {
                throw new BadInputException("shop.not-a-program", Italian.quoted(path));
            }
            return of(name, textOf(path));
        }
        List<String> names = sourcesIn(path);
        if (names.size() > MOST_FILES) {
            throw new BadInputException("shop.too-many-files", Italian.quoted(path), MOST_FILES);
        }
        return of(names.stream()
                .map(name -> new Source(name, textOf(path.resolve(name))))
                .toList());
    }

    /** Returns the name of the file that a probe knows by this number. */
    public String fileName(int number) {
        return sources.get(number >= 0 && number < sources.size() ? number : 0).name();
    }

    /** Tells whether the pattern occurs in any of the files, outside their comments. */
    public boolean mentions(Pattern pattern) {
        return sources.stream()
                .anyMatch(source -> pattern.matcher(source.code()).find());
    }

    private static List<String> sourcesIn(Path folder) {
        try (Stream<Path> walk = Files.walk(folder, DEEPEST_FOLDER)) {
            List<Path> entries = walk.limit(MOST_ENTRIES + 1).toList();
            if (entries.size() > MOST_ENTRIES) {
                throw new BadInputException("shop.too-many-files", Italian.quoted(folder), MOST_FILES);
            }
            return entries.stream()
                    .filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> Language.of(name).isPresent()
                            || HEADER.matcher(name).matches())
                    .filter(name -> !LITTER.matcher(name).find())
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException("file.unreadable", Italian.quoted(folder));
        }
    }

    private static String textOf(Path file) {
        return TextFile.read(file, MOST_MEGABYTES).text();
    }
}
