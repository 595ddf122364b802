package it.ottoregine.workshop.program;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The programs in a folder: each entry point with the files that it uses, going by the names that they mention. */
public final class Project {
    private static final Pattern MAIN = Pattern.compile("\\b(?:_t)?main\\s*\\(|\\b(?:void|int)\\s+main\\b");
    private static final Pattern WORD = Pattern.compile("(?U)(\\w+)");
    private static final Pattern TYPE = Pattern.compile("(?U)\\b(?:class|interface|enum|record)\\s+(\\w+)");
    private static final Pattern IMPORT = Pattern.compile("(?m)^(.{0,200}?\\bimport\\b(?:\\s*\\([^)]*+|.*+))");
    private static final Pattern INCLUDE = Pattern.compile("#\\s*include\\s*[\"<](?:[^\">\\n]*[/\\\\])?([^\">\\n]+)");
    private static final Pattern DEFINITION = Pattern.compile(
            "(?m)\\b(?!(?:if|for|while|switch|catch|main)\\b)(\\w++)\\s*+\\([^;{}()]*+\\)\\s*+(?:const\\s*+)?[{:]");
    private static final Pattern GLOBAL = Pattern.compile("(?m)^(?!extern|static|typedef|using)(\\w[^(){};\\n]*[=;])");
    private static final Pattern EXTERN = Pattern.compile("\\bextern\\b([^(){};]*+;)");
    private static final Pattern VARIABLE = Pattern.compile("\\b([A-Za-z_]\\w*+)\\s*+[\\[,;=]");
    private static final Pattern TEST = Pattern.compile("(?m)^\\s*(import|from) (unittest|pytest)\\b");
    private static final Pattern QUEENS = Pattern.compile("(?i)regin|queen|scacch");

    private final Program folder;
    private final List<Unit> units;

    /** A file, the names that it gives to others, and those that it may want from them. */
    private record Unit(Source source, boolean starts, Set<String> offers, Set<String> wants) {}

    public Project(Program folder) {
        this.folder = folder;
        units = folder.code().stream().map(this::unit).toList();
    }

    /** Tells whether a program can start from a file. */
    public static boolean starts(Source source) {
        Optional<Language> language = Language.of(source.name());
        String code = source.bare();
        return language.equals(Optional.of(Language.PYTHON))
                ? !code.isBlank()
                        && !source.name().endsWith("__init__.py")
                        && !TEST.matcher(code).find()
                : language.isPresent() && MAIN.matcher(code).find();
    }

    /** Leaves out the files in any language that has nothing about queens, as long as some language has. */
    static List<Source> ofOneLanguage(List<Source> sources) {
        Function<Source, Language> family = source -> Language.of(source.name())
                .filter(language -> language != Language.CPP)
                .orElse(Language.C);
        Set<Language> meant = sources.stream()
                .filter(source -> QUEENS.matcher(source.name() + source.code()).find())
                .map(family)
                .collect(Collectors.toSet());
        return sources.stream()
                .filter(source -> meant.isEmpty() || meant.contains(family.apply(source)))
                .toList();
    }

    /** Returns the entry points, the likeliest first. */
    public List<String> entries() {
        return units.stream()
                .filter(Unit::starts)
                .sorted(Comparator.comparing(this::isUsed)
                        .thenComparing(unit -> reach(unit).stream()
                                .noneMatch(part -> QUEENS.matcher(part.source().name()
                                                + part.source().code())
                                        .find()))
                        .thenComparing(unit -> -reach(unit).stream()
                                .mapToInt(part -> part.source().bare().length())
                                .sum()))
                .map(unit -> unit.source().name())
                .toList();
    }

    /** Tells whether an entry point is also a part of another's program. */
    public boolean isPart(String entry) {
        return isUsed(unitOf(entry));
    }

    /** Returns the program that starts from a file, which comes first in it. */
    public Program from(String entry) {
        return Program.of(Stream.concat(reach(unitOf(entry)).stream().map(Unit::source), folder.data().stream())
                .toList());
    }

    private Unit unitOf(String name) {
        return units.stream()
                .filter(unit -> unit.source().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private boolean isUsed(Unit unit) {
        return units.stream()
                .anyMatch(other ->
                        other.starts() && !other.equals(unit) && reach(other).contains(unit));
    }

    /** Of several files that offer a name only one is taken: the one named after it, then the nearest. */
    private List<Unit> reach(Unit start) {
        List<Unit> reached = new ArrayList<>(List.of(start));
        Set<String> offered = new HashSet<>(start.offers());
        for (int i = 0; i < reached.size(); i++) {
            Unit user = reached.get(i);
            List<Unit> candidates = units.stream()
                    .filter(unit -> !Collections.disjoint(unit.offers(), user.wants()))
                    .sorted(Comparator.<Unit, Boolean>comparing(
                                    unit -> !user.wants().contains(stem(unit.source())))
                            .thenComparing(unit -> -sharedFolders(unit, user))
                            .thenComparing(unit -> unit.source().name().length()))
                    .toList();
            for (Unit unit : candidates) {
                if (unit.offers().stream().anyMatch(name -> user.wants().contains(name) && !offered.contains(name))) {
                    reached.add(unit);
                    offered.addAll(unit.offers());
                }
            }
        }
        return reached;
    }

    private Unit unit(Source source) {
        String code = source.bare();
        Set<String> offers = new HashSet<>();
        Set<String> wants =
                found(WORD, folder.language() == Language.PYTHON ? String.join(" ", found(IMPORT, code)) : code);
        switch (folder.language()) {
            case JAVA -> offers.addAll(found(TYPE, code));
            case PYTHON -> offers.add(source.name().endsWith("/__init__.py") ? packageOf(source) : stem(source));
            default -> {
                offers.add("#" + source.name().replaceFirst(".*/", ""));
                found(INCLUDE, source.code()).forEach(header -> wants.add("#" + header));
                // Two mains cannot be linked, so a file with one is used only if it is included.
                if (starts(source)) {
                    wants.removeAll(found(DEFINITION, code));
                } else if (Language.of(source.name()).isPresent()) {
                    offers.addAll(found(DEFINITION, code));
                    found(GLOBAL, code)
                            .forEach(line -> found(VARIABLE, line).forEach(name -> offers.add("extern " + name)));
                }
                found(EXTERN, code).forEach(line -> found(VARIABLE, line).forEach(name -> wants.add("extern " + name)));
            }
        }
        return new Unit(source, starts(source), offers, wants);
    }

    private static String packageOf(Source source) {
        return source.name().replaceFirst("/[^/]*$", "").replaceFirst(".*/", "");
    }

    private static String stem(Source source) {
        return source.name().replaceAll(".*/|\\.[^./]*$", "");
    }

    private static int sharedFolders(Unit one, Unit other) {
        String[] folders = one.source().name().replaceFirst("[^/]*$", "").split("/", -1);
        int differ = Arrays.mismatch(
                folders, other.source().name().replaceFirst("[^/]*$", "").split("/", -1));
        return differ < 0 ? folders.length : differ;
    }

    private static Set<String> found(Pattern pattern, String code) {
        return pattern.matcher(code)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
