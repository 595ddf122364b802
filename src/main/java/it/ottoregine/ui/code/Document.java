package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Digest;
import it.ottoregine.store.DraftKeeper;
import it.ottoregine.store.Drafts;
import it.ottoregine.store.Drafts.Draft;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/**
 * The text in an editor, whichever editor it is. Every change becomes a draft at once, and the draft stays until the
 * text is saved or the user discards it. For the FX thread only.
 */
public final class Document {
    private static final String SCENE = "scena.";
    private static final String HAND_IN = "consegna.";
    private static final String COURSE = "corso.";
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d/M/yyyy H:mm:ss");

    private final DraftKeeper keeper;
    private final String id;
    private final Map<String, String> files = new LinkedHashMap<>();
    private final Map<String, String> original;
    private final boolean typed;
    private final Names names;
    private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper();
    private Optional<Path> home;
    /** The digest of what the home held when the user last saw it or, with no home, of the text at the start. */
    private String seen;
    /** The draft that holds this text, if one does. */
    private Optional<Draft> kept = Optional.empty();

    private String current;

    private Document(DraftKeeper keeper, Draft start, Map<String, String> original, Names names) {
        this.keeper = keeper;
        this.original = original;
        this.names = names;
        id = keeper.newId(start.place());
        files.putAll(start.files());
        typed = start.typed();
        File place = new File(start.home());
        home = place.isAbsolute() && place.exists() ? Optional.of(place.toPath()) : Optional.empty();
        seen = home.isEmpty() && !start.home().isEmpty() ? "" : start.seen();
        current = files.keySet().stream()
                .filter(name -> files.getOrDefault(name, "").contains("main"))
                .findFirst()
                .orElse(files.keySet().iterator().next());
        retitle();
    }

    /** Goes on from a draft. */
    public static Document of(DraftKeeper keeper, Draft draft) {
        return resumed(keeper, draft, Map.of());
    }

    /** Starts the user's own program from a text of ours. With {@code unsaved} it already holds the user's work. */
    public static Document own(DraftKeeper keeper, Source source, boolean unsaved) {
        Document document = begun(keeper, Drafts.OWN, Map.of(source.name(), source.text()), "", true, Names.NONE);
        document.seen = unsaved ? "" : document.seen;
        return document;
    }

    /** Makes what was read from a file or a folder the user's own program. */
    public static Document opened(DraftKeeper keeper, Path home, Map<String, String> files) {
        return begun(keeper, Drafts.OWN, files, home.toAbsolutePath().toString(), false, Names.NONE);
    }

    /** Makes the user's own program of a text that came from elsewhere, and has no file to go back to. */
    public static Document homeless(DraftKeeper keeper, Map<String, String> files) {
        return begun(keeper, Drafts.OWN, files, "", false, Names.NONE);
    }

    /** Returns the program of a scene, with the changes last made to it. */
    public static Document ofScene(DraftKeeper keeper, Map<String, String> files) {
        return latest(keeper, SCENE + Digest.of(files), files, false);
    }

    /** Returns the student's part of a page of the course, as it was left. */
    public static Document ofPage(DraftKeeper keeper, String page, String starter) {
        return latest(keeper, COURSE + page, Map.of("testo", starter), true);
    }

    /** Returns a hand-in as it was marked, whatever has been tried on it since. */
    public static Document ofHandIn(DraftKeeper keeper, Program program, Names names) {
        Map<String, String> files = filesOf(program);
        return begun(keeper, HAND_IN + Digest.of(files), files, "", false, names);
    }

    public static Map<String, String> filesOf(Program program) {
        Map<String, String> files = new LinkedHashMap<>();
        program.sources().forEach(source -> files.put(source.name(), source.text()));
        return files;
    }

    public static Program programOf(Map<String, String> files) {
        return Program.of(files.entrySet().stream()
                .map(file -> new Source(file.getKey(), file.getValue()))
                .toList());
    }

    /** Tells whether it was all written in this app's editor, and never came from a file, a scene or a class. */
    public boolean isTyped() {
        return typed;
    }

    /** Tells whether it is the user's own program in the workshop. */
    public boolean isOwn() {
        return id.startsWith(Drafts.OWN);
    }

    public boolean isHandIn() {
        return id.startsWith(HAND_IN);
    }

    public boolean isUnsaved() {
        return !hasSeen(files);
    }

    /** Tells whether these are the files that the user last saw in the home. */
    public boolean hasSeen(Map<String, String> there) {
        return Digest.of(there).equals(seen);
    }

    /** Returns a test, for any thread, of whether saving now would replace only what the user has seen. */
    public Predicate<Map<String, String>> mayReplace() {
        List<String> known = List.of(seen, Digest.of(files));
        return there -> known.contains(Digest.of(there));
    }

    public Map<String, String> files() {
        return new LinkedHashMap<>(files);
    }

    public Optional<Path> home() {
        return home;
    }

    public Names names() {
        return names;
    }

    public String current() {
        return current;
    }

    public String code() {
        return files.getOrDefault(current, "");
    }

    /** Returns the current file's name as it may be shown. That of a hand-in's only file is often the student's own. */
    public String shownName() {
        return isHandIn() && files.size() == 1
                ? text("lab.nameless") + current.substring(Math.max(0, current.lastIndexOf('.')))
                : names.hide(current);
    }

    /** That name, with a dot while there are unsaved changes. */
    public ReadOnlyStringProperty titleProperty() {
        return title.getReadOnlyProperty();
    }

    /** Makes a file the current one, and tells whether that is a change. */
    public boolean turnTo(String name) {
        boolean turns = files.containsKey(name) && !name.equals(current);
        if (turns) {
            current = name;
            retitle();
        }
        return turns;
    }

    public void edit(String code) {
        files.put(current, code);
        keep();
    }

    /** Adds a file, and turns to it. A home that is a single file cannot hold two, so it is left as it is. */
    public void add(Source file) {
        if (home.filter(Files::isDirectory).isEmpty()) {
            home = Optional.empty();
            seen = "";
        }
        current = file.name();
        edit(file.text());
    }

    /** Tells whether the current file is one of several, and is not on the disk: that one is for the user to delete. */
    public boolean canRemove() {
        return files.keySet().stream()
                        .anyMatch(name ->
                                !name.equals(current) && Language.of(name).isPresent())
                && home.filter(folder -> new File(folder.toFile(), current).exists())
                        .isEmpty();
    }

    public void remove() {
        files.remove(current);
        current = files.keySet().iterator().next();
        keep();
    }

    /** Notes what a home holds now. A program of one file takes its name too. */
    public void settle(Path place, Map<String, String> there) {
        home = Optional.of(place.toAbsolutePath());
        seen = Digest.of(there);
        rename(there.keySet().iterator().next());
        keep();
    }

    /** Returns a document for what someone else has written in a home, turned to the same file. */
    public Document reread(Path place, Map<String, String> there) {
        Document fresh = begun(keeper, id, there, place.toString(), false, names);
        fresh.turnTo(current);
        return fresh;
    }

    /** Leaves the home to whoever has changed it, and goes on as a copy. */
    public void leaveHome() {
        home = Optional.empty();
        seen = "";
        rename(current.replaceFirst("(?=\\.[^./]*$)", text("lab.copy")));
        keep();
    }

    /** Makes the draft follow the text. Only the user's own program is worth remembering when it is saved. */
    public void keep() {
        boolean wanted = isOwn() || isUnsaved();
        kept.filter(old -> !wanted || !old.id().equals(id)).ifPresent(keeper::drop);
        kept = Optional.of(draft(keeper.now())).filter(draft -> wanted);
        kept.ifPresent(keeper::keep);
        retitle();
    }

    /** Gives up the changes, and returns the text that they were made to, if that is known. */
    public Optional<Document> discard() {
        kept.ifPresent(keeper::drop);
        kept = Optional.empty();
        return Optional.of(original)
                .filter(start -> !start.isEmpty() && home.isEmpty() && !isOwn())
                .map(start -> begun(keeper, id, start, "", typed, names));
    }

    /** Returns the other unsaved texts that this editor can show: those of its page, or all those of the workshop. */
    public List<Document> others() {
        String place = draft(0).place();
        return keeper.all().stream()
                .filter(draft -> place.startsWith(COURSE)
                        ? draft.place().equals(place)
                        : !draft.place().startsWith(COURSE))
                .filter(draft -> draft.isUnsaved() && !kept.equals(Optional.of(draft)))
                .map(draft -> resumed(keeper, draft, draft.place().equals(place) ? original : Map.of()))
                .toList();
    }

    /** Says which text it is, among the drafts. */
    public String label() {
        String what = id.startsWith(COURSE)
                ? text("lab.draft.page")
                : text(isOwn() ? "lab.draft.own" : isHandIn() ? "lab.draft.hand-in" : "lab.draft.scene", shownName());
        return kept.filter(draft -> draft.time() > 0)
                .map(draft -> Instant.ofEpochMilli(draft.time()).atZone(ZoneId.systemDefault()))
                .map(when -> what + " · " + WHEN.format(when))
                .orElse(what);
    }

    private static Document latest(DraftKeeper keeper, String place, Map<String, String> files, boolean typed) {
        return keeper.latest(place)
                .map(draft -> resumed(keeper, draft, files))
                .orElseGet(() -> begun(keeper, place, files, "", typed, Names.NONE));
    }

    private static Document begun(
            DraftKeeper keeper, String place, Map<String, String> files, String home, boolean typed, Names names) {
        return new Document(keeper, new Draft(place, files, home, Digest.of(files), typed, List.of(), 0), files, names);
    }

    private static Document resumed(DraftKeeper keeper, Draft draft, Map<String, String> original) {
        Document document = new Document(keeper, draft, original, new Names(draft.names()));
        document.kept = Optional.of(draft);
        return document;
    }

    private Draft draft(long time) {
        List<String> hidden = isHandIn() ? names.foundIn(files.toString()) : List.of();
        return new Draft(id, files(), home.map(Path::toString).orElse(""), seen, typed, hidden, time);
    }

    private void rename(String name) {
        if (files.size() == 1) {
            String code = code();
            files.clear();
            current = name;
            files.put(name, code);
        }
    }

    private void retitle() {
        title.set(shownName() + (isUnsaved() ? " •" : ""));
    }
}
