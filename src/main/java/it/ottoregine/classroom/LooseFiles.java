package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the students' names in a flat folder, where they come before or after each file's own name. */
final class LooseFiles {
    private static final Pattern DASH = Pattern.compile(" - ");
    private static final Pattern ANY_GAP = Pattern.compile("[ _-]+");
    private static final Pattern PERSON = Pattern.compile("\\p{Lu}[\\p{L}'’]+( \\p{L}[\\p{L}'’]+)+");
    private static final Set<String> COMMON = Set.of(text("lab.common-words").split(" "));

    /** One way to read a file's name: whose it is, and what it was called. */
    record Owner(Item item, boolean before, String student, String file) {}

    private LooseFiles() {}

    /** Returns, by path, the owners that are plain to see. Any other file is a row of its own. */
    static Map<String, Owner> owners(List<Item> files) {
        Map<String, Owner> owners = new HashMap<>();
        List<Owner> dashed =
                files.stream().flatMap(file -> readings(file, DASH)).toList();
        int lead = dashed.stream()
                .mapToInt(owner -> (owner.before() ? 1 : -1) * likeness(owner))
                .sum();
        // "Carla - regine - copia.py" is read from the side of the name, so the shortest reading counts.
        dashed.stream()
                .filter(owner -> lead != 0 && owner.before() == lead > 0)
                .sorted(Comparator.comparingInt(owner -> owner.student().length()))
                .forEach(owner -> owners.putIfAbsent(owner.item().path(), owner));
        owners.values().removeIf(owner -> likeness(owner) < 0);
        // A word that all of them share may be the school's or the exercise's, unless they hold a single main program.
        List<Item> shared = owners.values().stream()
                .map(owner -> owner.item().named(owner.file()))
                .toList();
        if (owners.values().stream().map(Owner::student).distinct().count() == 1
                && shared.size() > 1
                && !Links.hasOneStart(shared)) {
            owners.clear();
        }
        // Whatever the names look like, files that need each other and share a word are one student's.
        files.stream()
                .filter(file -> file.isSource() && !owners.containsKey(file.path()))
                .flatMap(file -> readings(file, ANY_GAP))
                .collect(Collectors.groupingBy(
                        owner -> owner.before() + owner.student(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(group -> Links.isOneProgram(group.stream()
                        .map(owner -> owner.item().named(owner.file()))
                        .toList()))
                .forEach(group -> group.forEach(owner -> owners.merge(
                        owner.item().path(),
                        owner,
                        (one, other) ->
                                one.student().length() >= other.student().length() ? one : other)));
        return owners;
    }

    private static Stream<Owner> readings(Item item, Pattern gap) {
        // A second upload of one name gets a number.
        String stem = item.path().replaceFirst("( ?\\(\\d+\\))?\\.[^.]*$", "");
        String ending = item.path().substring(stem.length());
        return gap.matcher(stem)
                .results()
                .filter(cut -> cut.start() > 0 && cut.end() < stem.length())
                .flatMap(cut -> Stream.of(
                        new Owner(item, true, stem.substring(0, cut.start()), stem.substring(cut.end()) + ending),
                        new Owner(item, false, stem.substring(cut.end()), stem.substring(0, cut.start()) + ending)));
    }

    /** Says how much words look like a person (2), a single name (1), nothing sure (0), or a file (−2). */
    private static int likeness(Owner owner) {
        List<String> words = List.of(owner.student().toLowerCase(Locale.ROOT).split("\\P{L}+"));
        if (COMMON.contains(words.isEmpty() ? "" : words.get(0))
                && (words.size() == 1 || words.get(0).length() > "della".length())) {
            return -2;
        }
        return PERSON.matcher(owner.student()).matches() ? 2 : owner.student().matches("\\p{Lu}[\\p{L}'’]{2,}") ? 1 : 0;
    }
}
