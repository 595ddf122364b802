package it.ottoregine.ui.workshop;

import it.ottoregine.store.Drafts;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The program in the editor: its files, where they belong, and whether they are the same there. */
final class Document {
    private final Map<String, String> files = new LinkedHashMap<>();
    private Optional<Path> home;
    /** The text as last read or written. Null if a draft has come back unsaved, until its home has been looked at. */
    private @Nullable Map<String, String> stored;

    private String current;

    Document(Map<String, String> files, Optional<Path> home) {
        this.files.putAll(files);
        this.home = home;
        stored = Map.copyOf(files);
        current = files.keySet().stream()
                .filter(name -> files.getOrDefault(name, "").contains("main"))
                .findFirst()
                .orElse(files.keySet().iterator().next());
    }

    static Document of(Drafts.Draft draft) {
        File home = new File(draft.home());
        Document document = new Document(
                draft.files(), home.isAbsolute() && home.exists() ? Optional.of(home.toPath()) : Optional.empty());
        document.stored = draft.saved() ? document.stored : null;
        return document;
    }

    static Map<String, String> filesOf(Program program) {
        Map<String, String> files = new LinkedHashMap<>();
        program.sources().forEach(source -> files.put(source.name(), source.text()));
        return files;
    }

    Drafts.Draft draft() {
        return new Drafts.Draft(files(), home.map(Path::toString).orElse(""), !isUnsaved());
    }

    Program program() {
        return Program.of(files.entrySet().stream()
                .map(file -> new Source(file.getKey(), file.getValue()))
                .toList());
    }

    Map<String, String> files() {
        return new LinkedHashMap<>(files);
    }

    Optional<Path> home() {
        return home;
    }

    String current() {
        return current;
    }

    String code() {
        return files.getOrDefault(current, "");
    }

    /** Makes a file the current one, and tells whether that is a change. */
    boolean turnTo(String name) {
        boolean turns = files.containsKey(name) && !name.equals(current);
        current = turns ? name : current;
        return turns;
    }

    void edit(String code) {
        files.put(current, code);
    }

    boolean isUnsaved() {
        return !files.equals(stored);
    }

    /** Returns the files that differ from what their home holds. */
    Map<String, String> changed() {
        Map<String, String> changed = files();
        Map<String, String> known = stored == null ? Map.of() : stored;
        changed.entrySet().removeAll(known.entrySet());
        return changed;
    }

    /** Notes what the home holds now, and tells whether someone else has changed it. */
    boolean sees(Map<String, String> there) {
        boolean changed = stored != null && !there.equals(stored) && !there.equals(files);
        stored = there;
        return changed;
    }

    /** Takes a new home. A program of one file takes its name too. */
    void moveTo(Path place, Map<String, String> written) {
        home = Optional.of(place);
        stored = written;
        if (files.size() == 1) {
            String code = code();
            current = written.keySet().iterator().next();
            files.clear();
            files.put(current, code);
        }
    }
}
