package it.ottoregine.classroom;

import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Project;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sorts delivered source files into programs, by what {@link Project} says that they use. It compiles nothing. */
final class Links {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s+([\\w.]+)\\s*;");

    private Links() {}

    /** Tells whether files are all sources, more than one, and all needed by a single program. */
    static boolean isOneProgram(List<Item> items) {
        return items.size() > 1
                && items.size() <= Program.MOST_FILES
                && items.stream().allMatch(Item::isSource)
                && items.stream().map(Links::familyOf).distinct().count() == 1
                && rooted(items).stream().anyMatch(program -> program.size() == items.size());
    }

    static boolean hasOneStart(List<Item> items) {
        return items.stream().allMatch(Item::isSource)
                && items.stream().map(Item::source).filter(Project::starts).count() == 1;
    }

    /** Returns a Java file's package; empty if it has none. */
    static String packageOf(Item source) {
        return PACKAGE.matcher(source.source().code())
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse("");
    }

    /** Returns what can be compiled together with a file: C, C++ and their headers are one family. */
    static Language familyOf(Item source) {
        return Language.of(source.file())
                .filter(language -> language != Language.C)
                .orElse(Language.CPP);
    }

    /**
     * Returns the programs in the files of one family: all of them if at most one starts a program, or else each start
     * with what it uses. Where those hold several versions of a file, each version makes a program. It stops at {@code most}.
     */
    static List<List<Item>> programs(List<Item> family, int most) {
        List<List<Item>> rooted = rooted(family);
        List<Item> spare = family.stream()
                .filter(item -> rooted.stream().noneMatch(program -> program.contains(item)))
                .toList();
        return (rooted.size() < 2 ? Stream.of(family) : rooted.stream().map(program -> withRivals(program, spare)))
                .flatMap(program -> versions(program, most).stream())
                .distinct()
                .limit(most)
                .toList();
    }

    /** Returns each entry point that is no part of another's program, with what it uses. */
    private static List<List<Item>> rooted(List<Item> family) {
        if (family.stream().noneMatch(item -> Language.of(item.file()).isPresent())) {
            return List.of();
        }
        Project project =
                new Project(Program.of(family.stream().map(Item::source).toList()));
        return project.entries().stream()
                .filter(entry -> !project.isPart(entry))
                .map(entry -> project.from(entry).sources().stream()
                        .flatMap(source -> family.stream()
                                .filter(item -> item.file().equals(source.name()))
                                .limit(1))
                        .toList())
                .toList();
    }

    private static List<Item> withRivals(List<Item> program, List<Item> spare) {
        List<String> names = program.stream().map(Links::roleOf).toList();
        return Stream.concat(program.stream(), spare.stream().filter(item -> names.contains(roleOf(item))))
                .toList();
    }

    private static List<List<Item>> versions(List<Item> program, int most) {
        List<List<Item>> versions = List.of(List.of());
        for (List<Item> rivals : program.stream()
                .collect(Collectors.groupingBy(Links::roleOf, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            versions = versions.stream()
                    .flatMap(rest -> rivals.stream()
                            .map(item -> Stream.concat(rest.stream(), Stream.of(item))
                                    .toList()))
                    .limit(most)
                    .toList();
        }
        return versions;
    }

    /** Returns what two versions of a file have in common. Python tells files of one name apart by their folders. */
    private static String roleOf(Item item) {
        return familyOf(item) == Language.PYTHON ? item.file() : packageOf(item) + "/" + item.firstName();
    }
}
