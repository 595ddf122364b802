package it.ottoregine.classroom;

import static java.util.Objects.requireNonNullElse;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.nio.file.Path;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Who handed in what. Every delivered file is in one hand-in, or among the ignored.
 *
 * @param ignored the paths of what belongs to nobody
 */
public record Roll(List<HandIn> handIns, List<String> ignored) {
    /** The most hand-ins in one folder or zip. */
    public static final int MOST_HAND_INS = 300;

    /** Moodle puts this before each file's name, or makes it the name of a folder. A group may have no number. */
    private static final Pattern MOODLE = Pattern.compile("^([^/]+?)(_\\d*)?_assignsubmission_(?:file|onlinetext)_?/?");

    private static final Pattern SUBMITTED = Pattern.compile("(?i)(Submitted files|File (inviati|consegnati))/");
    private static final Pattern PROJECT = Pattern.compile("(?i)[^/]+/(src/.*|[^/]+)");
    private static final Pattern VERSIONS = Pattern.compile("(?i)^[^/]+/[^/]+/(?=Versione? \\d+/)");
    /** Begins the id of a row that the teacher has made. No path begins so. */
    private static final String PARTED = "/";

    /** Where the files go that the teacher wants ignored. */
    static final String NOBODY = "";

    /** A file's place in the roll. */
    private record Seat(String id, String student, Item item) {}

    /**
     * Lists the hand-ins of a folder or a zip, in alphabetical order. It runs nothing.
     *
     * @param moved for the path of each file that the teacher has moved, the id of its row
     */
    public static Roll read(Path place, Map<String, String> moved) {
        Delivery delivery = Delivery.read(place);
        List<String> ignored = new ArrayList<>(delivery.ignored());
        List<Item> items = unwrapped(delivery.items(), ignored);
        Map<String, LooseFiles.Owner> owners = LooseFiles.owners(items.stream()
                .filter(item -> !item.path().contains("/")
                        && !MOODLE.matcher(item.path()).find())
                .toList());
        List<Seat> seats = items.stream().map(item -> seat(item, owners)).toList();
        items.stream()
                .map(Item::path)
                .filter(path -> NOBODY.equals(moved.get(path)))
                .forEach(ignored::add);
        // A folder keeps its row only if it came empty.
        Set<String> filled = seats.stream()
                .filter(seat -> !seat.item().isFolder())
                .map(Seat::id)
                .collect(Collectors.toSet());
        List<HandIn> handIns = seats.stream()
                .filter(seat ->
                        !seat.item().isFolder() || seat.item().trouble().isPresent() || !filled.contains(seat.id()))
                .collect(Collectors.groupingBy(
                        seat -> moved.getOrDefault(seat.item().path(), seat.id()), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .filter(row -> !row.getKey().equals(NOBODY))
                .map(row -> handIn(row.getKey(), row.getValue()))
                .sorted(Comparator.comparing(HandIn::student, Collator.getInstance(Locale.ITALIAN)))
                .toList();
        if (handIns.isEmpty()) {
            throw new BadInputException("class.nobody", Italian.quoted(place));
        }
        if (handIns.size() > MOST_HAND_INS) {
            throw new BadInputException("class.too-many", handIns.size(), MOST_HAND_INS);
        }
        return new Roll(handIns, ignored.stream().sorted().toList());
    }

    /** Returns the id for a new row that will hold a file. */
    static String newId(String path) {
        return PARTED + path;
    }

    public Optional<HandIn> find(String id) {
        return handIns.stream().filter(handIn -> handIn.id().equals(id)).findFirst();
    }

    /** Drops the folders that enclose the whole class and, from Teams, whatever was not submitted. */
    private static List<Item> unwrapped(List<Item> all, List<String> ignored) {
        List<Item> items = all;
        while (!items.isEmpty()) {
            Optional<String> submitted = items.stream()
                    .map(Item::top)
                    .filter(top -> SUBMITTED.matcher(top).matches())
                    .findFirst();
            String folder = submitted.orElse(items.get(0).top());
            List<Item> outside =
                    items.stream().filter(item -> !item.top().equals(folder)).toList();
            if (submitted.isEmpty() && (!folder.endsWith("/") || !outside.isEmpty() || isOneStudent(items))) {
                break;
            }
            outside.stream().filter(item -> !item.isFolder()).map(Item::path).forEach(ignored::add);
            items = items.stream()
                    .filter(item -> item.top().equals(folder) && !item.path().equals(folder))
                    .map(item -> item.at(item.path().substring(folder.length())))
                    .toList();
        }
        return items;
    }

    /** Tells whether the only folder is a student's, and not the class's. In doubt it is the class's: rows can be joined. */
    private static boolean isOneStudent(List<Item> items) {
        List<Item> files = items.stream().filter(item -> !item.isFolder()).toList();
        Set<String> assignments = files.stream()
                .map(item -> VERSIONS.matcher(item.path())
                        .results()
                        .map(MatchResult::group)
                        .findFirst()
                        .orElse(""))
                .collect(Collectors.toSet());
        return MOODLE.matcher(items.get(0).top()).find()
                || (assignments.size() == 1 && !assignments.contains(""))
                || (files.stream().allMatch(item -> PROJECT.matcher(item.path()).matches())
                        && Links.isOneProgram(files));
    }

    private static Seat seat(Item item, Map<String, LooseFiles.Owner> owners) {
        Matcher moodle = MOODLE.matcher(item.path());
        if (moodle.find()) {
            return new Seat(
                    moodle.group(1) + requireNonNullElse(moodle.group(2), "") + "_assignsubmission_",
                    moodle.group(1),
                    item.named(item.path().substring(moodle.end())));
        }
        LooseFiles.Owner owner = owners.get(item.path());
        if (owner != null) {
            return new Seat(owner.student() + " - ", owner.student(), item.named(owner.file()));
        }
        String top = item.top();
        return new Seat(
                top, stem(top), item.named(top.endsWith("/") ? item.path().substring(top.length()) : top));
    }

    private static HandIn handIn(String id, List<Seat> seats) {
        Seat first =
                seats.stream().filter(seat -> seat.id().equals(id)).findFirst().orElse(seats.get(0));
        boolean oneTop = seats.stream()
                .allMatch(seat -> seat.item().top().equals(first.item().top()));
        Set<String> taken = new HashSet<>();
        List<Item> items = seats.stream()
                .map(Seat::item)
                .filter(item -> !item.isFolder() || item.trouble().isPresent())
                .map(item -> taken.add(item.file()) ? item : item.named(item.path()))
                .toList();
        String student = id.startsWith(PARTED) ? stem(first.item().file().replaceFirst("/.*", "")) : first.student();
        HandIn handIn = new HandIn(
                id,
                (oneTop ? first.item().top() : first.id()).replaceFirst("(/| - )$", ""),
                Mark.oneLine(student),
                items);
        return items.size() == 1 && handIn.reports().stream().findFirst().orElse(null) instanceof Work.Course course
                ? new HandIn(id, handIn.name(), course.report().name(), items)
                : handIn;
    }

    private static String stem(String name) {
        return name.replaceFirst("(?<=.)((\\.(?i:java|py|c|cpp))?\\.[A-Za-z0-9]{1,5}|\\.resoconto|(?i:\\.zip)?/)$", "");
    }
}
