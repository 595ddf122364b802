package it.ottoregine.store;

import it.ottoregine.store.Drafts.Draft;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;

/**
 * One window's share of the drafts. It writes under ids of its own, so it overwrites no other window's. It removes
 * another's draft only if that is still the version it was shown, and puts back its own if another has removed them.
 *
 * <p>Thread-safe. Only {@link #sync} touches the disk.
 */
public final class DraftKeeper {
    private final ConfigFolder.Kept<Drafts> file;
    private final String window = "#" + UUID.randomUUID();
    private final Object syncing = new Object();
    /** What the file must hold. */
    private final Map<String, Draft> mine = new HashMap<>();
    /** What it must lose. */
    private final List<Draft> dropped = new ArrayList<>();

    private Drafts stored;
    private String stamp;
    private int ids;
    private long lastTime;

    public DraftKeeper(ConfigFolder folder) {
        file = folder.drafts();
        stamp = file.stamp();
        stored = file.read();
    }

    public synchronized String newId(String place) {
        return place + window + "-" + ++ids;
    }

    /** Returns the time for a change: later than any before, even if the clock has been set back. */
    public synchronized long now() {
        long latest =
                stored.byId().values().stream().mapToLong(Draft::time).max().orElse(0);
        lastTime = Math.max(System.currentTimeMillis(), Math.max(lastTime, latest) + 1);
        return lastTime;
    }

    /** Returns every window's drafts, the latest first. */
    public synchronized List<Draft> all() {
        return merged(stored, mine, dropped).byId().values().stream()
                .filter(draft -> !draft.files().isEmpty())
                .sorted(Comparator.comparingLong(Draft::time).reversed())
                .toList();
    }

    public Optional<Draft> latest(String place) {
        return all().stream().filter(draft -> draft.place().equals(place)).findFirst();
    }

    public synchronized void keep(Draft draft) {
        mine.put(draft.id(), draft);
    }

    public synchronized void drop(Draft draft) {
        mine.remove(draft.id());
        dropped.add(draft);
    }

    /** Remembers a choice, of which only the latest counts. */
    public void note(String id, String text) {
        keep(new Draft(id, Map.of("testo", text), "", "", true, List.of(), now()));
    }

    public Optional<String> note(String id) {
        return latest(id).map(draft -> String.join("", draft.files().values()));
    }

    /** Brings the file up to date, and returns the texts of this window that could not be stored. */
    public List<Draft> sync() {
        synchronized (syncing) {
            Map<String, Draft> keeping;
            List<Draft> dropping;
            Drafts known;
            synchronized (this) {
                keeping = Map.copyOf(mine);
                dropping = List.copyOf(dropped);
                known = stored;
            }
            String found = file.stamp();
            Drafts there = found.equals(stamp) ? known : file.read();
            stamp = found;
            Optional<Drafts> written = merged(there, keeping, dropping).equals(there)
                    ? Optional.of(there)
                    : file.attempt(now -> merged(now, keeping, dropping));
            synchronized (this) {
                stored = written.orElse(there);
                if (written.isPresent()) {
                    dropped.subList(0, dropping.size()).clear();
                    keeping.values().stream()
                            .filter(draft -> !isOwn(draft))
                            .forEach(draft -> mine.remove(draft.id(), draft));
                }
                return keeping.values().stream()
                        .filter(draft -> !draft.equals(stored.byId().get(draft.id())))
                        .filter(draft -> isOwn(draft) && draft.isUnsaved())
                        .toList();
            }
        }
    }

    private Drafts merged(Drafts there, Map<String, Draft> keeping, List<Draft> dropping) {
        Map<String, Draft> all = new TreeMap<>(there.byId());
        dropping.forEach(
                gone -> all.computeIfPresent(gone.id(), (id, now) -> isOwn(now) || now.equals(gone) ? null : now));
        all.putAll(keeping);
        // A saved draft only says which program was open, so the latest is enough.
        long latest = all.values().stream()
                .filter(draft -> draft.place().equals(Drafts.OWN))
                .mapToLong(Draft::time)
                .max()
                .orElse(0);
        all.values().removeIf(draft -> draft.place().equals(Drafts.OWN) && draft.time() < latest && !draft.isUnsaved());
        return new Drafts(all);
    }

    private boolean isOwn(Draft draft) {
        return draft.id().contains(window);
    }
}
