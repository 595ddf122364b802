package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Digest;
import it.ottoregine.store.Transcript;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What one student delivered.
 *
 * @param id what tells this row from the others, today and tomorrow
 * @param name the name of the file or folder
 * @param student the same, less its extension and whatever a school's platform added
 */
public record HandIn(String id, String name, String student, List<Item> items) {
    /** Teams keeps each version of an assignment in a folder of its own. */
    private static final Pattern VERSION = Pattern.compile("(?i)^([^/]+)/Versione? (\\d{1,6})/");

    private static final Pattern NAMED_OUTPUT = Pattern.compile("(?i)out|risult|soluz|stamp");
    private static final Pattern NOTES = Pattern.compile("(?i)readme|leggimi|requirements|licen[sz]|\\.json$|\\.md$");
    private static final int MOST_PROGRAMS = 6;

    /** Returns something that changes whenever the files do. */
    public String digest() {
        return Digest.of(items.stream()
                .collect(Collectors.toMap(Item::path, item -> item.text().orElse(Long.toString(item.size())))));
    }

    /**
     * Returns what there is to mark: the programs or, with none, the printed outputs. It is never empty.
     *
     * @param chosen the paths of the files that the teacher wants marked; with none, those of the latest version
     */
    public List<Work> works(List<String> chosen) {
        List<Item> picked =
                items.stream().filter(item -> chosen.contains(item.path())).toList();
        List<Item> own = picked.isEmpty() ? latest() : picked;
        List<Item> opened = own.stream()
                .filter(item -> !isReport(item))
                .filter(item -> item.isSource()
                        || own.size() == 1
                        || !picked.isEmpty()
                        || !NOTES.matcher(item.name()).find())
                .map(Pasted::opened)
                .toList();
        List<Work> works = programs(opened.stream().filter(Item::isSource).toList());
        works = works.isEmpty()
                ? outputs(opened)
                : works.stream().map(work -> withData(work, own)).toList();
        works = works.isEmpty() ? reports() : works;
        return works.isEmpty() ? List.of(new Work.Unusable(whyNothing(opened.isEmpty() ? own : opened))) : works;
    }

    /** Returns its reports of the course, each of them readable or not. */
    List<Work> reports() {
        return items.stream().filter(HandIn::isReport).map(HandIn::report).toList();
    }

    private static Work withData(Work work, List<Item> items) {
        Map<String, Optional<String>> texts = new TreeMap<>();
        items.forEach(item -> texts.put(item.file(), item.text()));
        return work instanceof Work.Code code
                ? new Work.Code(
                        code.paths(),
                        code.program()
                                .withData(
                                        List.copyOf(texts.keySet()),
                                        name -> texts.getOrDefault(name, Optional.empty())))
                : work;
    }

    private static boolean isReport(Item item) {
        return item.text().isPresent() && item.name().toLowerCase(Locale.ROOT).endsWith(Transcript.EXTENSION);
    }

    private static Work report(Item item) {
        try {
            return new Work.Course(
                    List.of(item.path()),
                    Transcript.parse(item.name(), item.text().orElseThrow()));
        } catch (BadInputException e) {
            return new Work.Unusable(e.getMessage());
        }
    }

    private List<Item> latest() {
        Map<String, Integer> highest = new HashMap<>();
        items.stream()
                .flatMap(item -> VERSION.matcher(item.file()).results())
                .forEach(version -> highest.merge(version.group(1), Integer.valueOf(version.group(2)), Math::max));
        return items.stream()
                .filter(item -> VERSION.matcher(item.file())
                        .results()
                        .allMatch(version -> Integer.valueOf(version.group(2)).equals(highest.get(version.group(1)))))
                .toList();
    }

    private static List<Work> programs(List<Item> sources) {
        Optional<String> trouble = sources.stream()
                .flatMap(item -> item.trouble().stream())
                .findFirst()
                .or(() -> Optional.of(text("class.many-sources", Program.MOST_FILES))
                        .filter(words -> sources.size() > Program.MOST_FILES));
        if (trouble.isPresent()) {
            return List.of(new Work.Unusable(trouble.get()));
        }
        // The same file uploaded twice counts once, under its plainer name.
        Set<List<String>> seen = new HashSet<>();
        List<List<Item>> programs = sources.stream()
                .sorted(Comparator.<Item>comparingInt(item -> item.file().length())
                        .thenComparing(Item::file))
                .filter(item -> seen.add(List.of(
                        item.file().replaceFirst("[^/]*$", ""),
                        item.firstName(),
                        item.source().text())))
                .collect(Collectors.groupingBy(Links::familyOf, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(family -> family.stream()
                        .anyMatch(item -> Language.of(item.file()).isPresent()))
                .flatMap(family -> Links.programs(family, MOST_PROGRAMS + 1).stream())
                .toList();
        if (programs.size() > MOST_PROGRAMS) {
            return List.of(new Work.Unusable(text("class.many-programs", MOST_PROGRAMS)));
        }
        return programs.stream()
                .map(files ->
                        files.stream().sorted(Comparator.comparing(Item::file)).toList())
                .<Work>map(files -> new Work.Code(
                        files.stream().map(Item::path).toList(),
                        Program.of(files.stream().map(Item::source).toList())))
                .toList();
    }

    private static List<Work> outputs(List<Item> items) {
        List<Item> texts = items.stream()
                .filter(item -> item.text().isPresent() && !item.isSource())
                .toList();
        List<Item> named = texts.stream()
                .filter(item -> NAMED_OUTPUT.matcher(item.name()).find())
                .toList();
        return (named.isEmpty() ? texts : named)
                .stream()
                        .<Work>map(item -> new Work.Output(
                                List.of(item.path()), item.name(), item.text().orElseThrow()))
                        .toList();
    }

    private static String whyNothing(List<Item> items) {
        return items.stream()
                .flatMap(item -> item.trouble().stream())
                .findFirst()
                .or(() -> items.stream().findFirst().map(item -> text("class.other-kind", Italian.quoted(item.name()))))
                .orElseGet(() -> text("class.empty"));
    }
}
