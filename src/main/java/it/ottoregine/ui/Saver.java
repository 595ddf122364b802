package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Italian;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FilePicker;
import it.ottoregine.ui.kit.Overlay;
import it.ottoregine.ui.model.Query;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;

/** Asks where to save, asks before it replaces anything, writes in the background and says how it went. */
final class Saver {
    private final FilePicker picker;
    private final Overlay overlay;

    Saver(Desk desk) {
        picker = desk.picker();
        overlay = desk.overlay();
    }

    static boolean hasEnding(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    /** Saves one file. The key gives the name to suggest, and with it the ending. */
    void save(String nameKey, Consumer<Path> write) {
        save(nameKey, List::of, write);
    }

    /** Does the same where {@code write} touches more files than the one chosen. */
    void save(String nameKey, Function<Path, List<Path>> touched, Consumer<Path> write) {
        String suggested = text(nameKey);
        String ending = suggested.substring(suggested.lastIndexOf('.'));
        picker.toSave(text("app.save"), suggested).ifPresent(chosen -> {
            Path file = hasEnding(chosen, ending) ? chosen : chosen.resolveSibling(chosen.getFileName() + ending);
            List<Path> files = touched.apply(file);
            // The system's dialog has asked about the file chosen, but not about any other.
            List<Path> unasked =
                    files.stream().filter(other -> !other.equals(chosen)).toList();
            askIfAnyExists(unasked, () -> write(files, () -> write.accept(file)));
        });
    }

    private void askIfAnyExists(List<Path> files, Runnable then) {
        new Query().run(() -> files.stream().filter(Files::exists).toList(), existing -> {
            if (existing.isEmpty()) {
                then.run();
            } else {
                overlay.confirm(text("app.overwrite-question", names(existing)), "app.overwrite", then);
            }
        });
    }

    private void write(List<Path> files, Runnable writing) {
        overlay.tell(text("app.saving"));
        Query.Job<List<String>> job = fx -> {
            writing.run();
            return names(files);
        };
        new Query().run(job, saved -> overlay.tell(text("app.saved", saved)), overlay::warn);
    }

    private static List<String> names(List<Path> files) {
        return files.stream().map(Italian::quoted).toList();
    }
}
