package it.ottoregine.classroom;

import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which source files use which, going by the names that they declare and mention. It compiles nothing. */
final class Links {
    private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");
    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final Pattern TYPE = Pattern.compile("\\b(?:class|interface|enum|record)\\s+(\\w+)");
    private static final Pattern IMPORT = Pattern.compile("(?m)^[ \\t]*(?:from|import) .*");
    private static final Pattern FUNCTION = Pattern.compile(
            "\\b(?!(?:if|for|while|switch|main)\\b)(\\w++)\\s*+\\([^;{}()]*+\\)\\s*+(?:const\\s*+)?\\{");

    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s+([\\w.]+)\\s*;");

    private final List<Unit> units;

    /** A file, the names that it gives to others, and those that it may want from them. */
    private record Unit(Item item, boolean starts, Set<String> offers, Set<String> wants) {}

    Links(List<Item> sources) {
        units = sources.stream().map(Links::unit).toList();
    }

    /** Tells whether files are all sources, more than one, and all needed by a single program. */
    static boolean isOneProgram(List<Item> items) {
        if (items.size() < 2
                || items.size() > Program.MOST_FILES
                || !items.stream().allMatch(Item::isSource)) {
            return false;
        }
        Links links = new Links(items);
        return links.units.stream().anyMatch(unit -> links.reach(unit).size() == items.size());
    }

    static boolean hasOneStart(List<Item> items) {
        return items.stream().allMatch(Item::isSource)
                && items.stream().filter(Links::starts).count() == 1;
    }

    /** Tells whether a program can start from a file, as it can from any Python file that says something. */
    static boolean starts(Item source) {
        String code = source.source().code();
        return familyOf(source) == Language.PYTHON
                ? !code.isBlank()
                : MAIN.matcher(code).find();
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
     * Returns the programs: all the files if at most one starts a program, or else each start with what it uses. Where
     * those hold several versions of a file, each version makes a program. It stops at {@code most}.
     */
    List<List<Item>> programs(int most) {
        List<Unit> starts = units.stream()
                .filter(unit -> unit.starts()
                        && units.stream().noneMatch(other -> used(other).contains(unit)))
                .toList();
        return (starts.size() < 2 ? Stream.of(units) : starts.stream().map(this::reach))
                .flatMap(program -> versions(program, most).stream())
                .limit(most)
                .toList();
    }

    /** Python tells files of one name apart by their folders, so it has no versions. */
    private static List<List<Item>> versions(List<Unit> program, int most) {
        Map<String, List<Item>> byName = program.stream()
                .map(Unit::item)
                .collect(Collectors.groupingBy(
                        item -> familyOf(item) == Language.PYTHON
                                ? item.file()
                                : packageOf(item) + "/" + item.firstName(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<List<Item>> versions = List.of(List.of());
        for (List<Item> rivals : byName.values()) {
            versions = versions.stream()
                    .flatMap(rest -> rivals.stream()
                            .map(item -> Stream.concat(rest.stream(), Stream.of(item))
                                    .toList()))
                    .limit(most)
                    .toList();
        }
        return versions;
    }

    private List<Unit> reach(Unit start) {
        List<Unit> reached = new ArrayList<>(List.of(start));
        for (int i = 0; i < reached.size(); i++) {
            used(reached.get(i)).stream()
                    .filter(unit -> !reached.contains(unit))
                    .forEach(reached::add);
        }
        return reached;
    }

    /** Of several files that offer a name, only the nearest count: a draft in another folder is another program's. */
    private List<Unit> used(Unit user) {
        List<Unit> offering = units.stream()
                .filter(unit -> familyOf(unit.item()) == familyOf(user.item())
                        && !Collections.disjoint(user.wants(), unit.offers()))
                .toList();
        return offering.stream()
                .filter(unit -> offering.stream()
                        .noneMatch(rival -> !Collections.disjoint(rival.offers(), unit.offers())
                                && sharedFolders(rival, user) > sharedFolders(unit, user)))
                .toList();
    }

    private static int sharedFolders(Unit one, Unit other) {
        String[] folders = one.item().file().replaceFirst("[^/]*$", "").split("/", -1);
        int differ = Arrays.mismatch(
                folders, other.item().file().replaceFirst("[^/]*$", "").split("/", -1));
        return differ < 0 ? folders.length : differ;
    }

    private static Unit unit(Item item) {
        String code = item.source().code();
        String stem = item.name().replaceFirst("\\.[^.]*$", "");
        Language family = familyOf(item);
        Set<String> offers = family == Language.JAVA
                ? found(TYPE, 1, code)
                : family == Language.PYTHON || Language.of(item.file()).isEmpty()
                        ? Set.of(stem)
                        : found(FUNCTION, 1, code);
        Set<String> wants =
                found(WORD, 0, family == Language.PYTHON ? String.join("\n", found(IMPORT, 0, code)) : code);
        wants.removeAll(offers);
        return new Unit(item, starts(item), offers, wants);
    }

    private static Set<String> found(Pattern pattern, int group, String code) {
        return pattern.matcher(code)
                .results()
                .map(match -> match.group(group))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
