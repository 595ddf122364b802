package it.ottoregine.workshop.program;

import it.ottoregine.notation.TextFile;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A student's program: one or more files in one language, and then the text files that it may read. */
public record Program(Language language, List<Source> sources) {
    public static final int MOST_FILES = 50;
    public static final int MOST_MEGABYTES = 1;

    private static final int MOST_ENTRIES = 5_000;
    private static final int DEEPEST_FOLDER = 10;
    private static final int NOTEBOOK_MEGABYTES = 16;
    private static final Pattern NAMED_ENDING = Pattern.compile("(\\.[A-Za-z]\\w{0,9})[\"']");
    /** What systems, editors and build tools leave in a project's folder. */
    private static final Pattern LITTER =
            Pattern.compile("(^|/)(\\.|(__MACOSX|__pycache__|venv|CMakeFiles|cmake-build-[^/]*)/|module-info\\.java$)");

    public Program {
        sources = sources.stream()
                .sorted(Comparator.comparing(source -> !source.isCode()))
                .toList();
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

    /** Reads a file, or all the source files in a folder and below it, with their data. */
    public static Program read(Path path) {
        if (!Files.isDirectory(path)) {
            String name = String.valueOf(path.getFileName());
            if (Files.exists(path) && Language.of(name).isEmpty() && !Notebook.isNamed(name)) {
                throw new BadInputException("shop.not-a-program", Italian.quoted(path));
            }
            return of(List.of(source(name, path)));
        }
        List<String> all = filesIn(path);
        List<String> names = all.stream()
                .filter(name ->
                        new Source(name, "").isCode() || (Notebook.isNamed(name) && !all.contains(asPython(name))))
                .toList();
        if (names.size() > MOST_FILES) {
            throw new BadInputException("shop.too-many-files", Italian.quoted(path), MOST_FILES);
        }
        return of(Project.ofOneLanguage(names.stream()
                        .map(name -> source(name, path.resolve(name)))
                        .toList()))
                .withData(all, name -> dataOf(path.resolve(name)));
    }

    /** Adds those of some files that it may read: the texts whose ending, such as {@code .txt}, ends one of its strings. */
    public Program withData(List<String> names, Function<String, Optional<String>> texts) {
        List<String> endings = code().stream()
                .flatMap(source -> NAMED_ENDING.matcher(source.code()).results())
                .map(found -> found.group(1))
                .distinct()
                .toList();
        Stream<Source> data = names.stream()
                .filter(name -> endings.stream().anyMatch(name::endsWith)
                        && !new Source(name, "").isCode()
                        && !Notebook.isNamed(name))
                .limit(MOST_FILES)
                .flatMap(name -> texts.apply(name).stream().map(text -> new Source(name, text)));
        return new Program(language, Stream.concat(sources.stream(), data).toList());
    }

    public List<Source> code() {
        return sources.stream().filter(Source::isCode).toList();
    }

    public List<Source> data() {
        return sources.stream().filter(source -> !source.isCode()).toList();
    }

    /** Returns the file that a probe knows by this number. */
    public Source file(int number) {
        return sources.get(number >= 0 && number < sources.size() ? number : 0);
    }

    /** Returns the same program with another text in one of its files. */
    public Program with(Source changed) {
        return new Program(
                language,
                sources.stream()
                        .map(source -> source.name().equals(changed.name()) ? changed : source)
                        .toList());
    }

    /** Returns the name of the file that a probe knows by this number. */
    public String fileName(int number) {
        return file(number).name();
    }

    /** Tells whether the pattern occurs in any of the files, outside their comments. */
    public boolean mentions(Pattern pattern) {
        return code().stream().anyMatch(source -> pattern.matcher(source.code()).find());
    }

    /** Tells whether reading a folder would give source files besides these. */
    public static boolean hasOthers(Path folder, Set<String> names) {
        return filesIn(folder).stream()
                .anyMatch(name -> !names.contains(name) && (new Source(name, "").isCode() || Notebook.isNamed(name)));
    }

    private static List<String> filesIn(Path folder) {
        try (Stream<Path> walk = Files.walk(folder, DEEPEST_FOLDER)) {
            List<Path> entries = walk.limit(MOST_ENTRIES + 1).toList();
            if (entries.size() > MOST_ENTRIES) {
                throw new BadInputException("shop.too-many-files", Italian.quoted(folder), MOST_FILES);
            }
            return entries.stream()
                    .filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> !LITTER.matcher(name).find())
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException("file.unreadable", Italian.quoted(folder));
        }
    }

    private static Source source(String name, Path file) {
        if (!Notebook.isNamed(name)) {
            return new Source(name, TextFile.read(file, MOST_MEGABYTES).text());
        }
        return Notebook.code(TextFile.read(file, NOTEBOOK_MEGABYTES).text())
                .filter(code -> code.length() <= MOST_MEGABYTES << 20)
                .map(code -> new Source(asPython(name), code))
                .orElseThrow(() -> new BadInputException("shop.not-a-notebook", Italian.quoted(file)));
    }

    private static String asPython(String notebook) {
        return notebook.replaceFirst("\\.\\w+$", ".py");
    }

    /** A link could lead to any file of the user's. */
    private static Optional<String> dataOf(Path file) {
        try {
            return Files.isSymbolicLink(file)
                    ? Optional.empty()
                    : Optional.of(TextFile.read(file, MOST_MEGABYTES).text());
        } catch (BadInputException notASmallText) {
            return Optional.empty();
        }
    }
}
