package it.ottoregine.store;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What has been typed in the editors, kept so that it outlives a crash. */
public record Drafts(Map<String, Draft> byId) {
    /** What a first launch gets. */
    public static final Drafts NONE = new Drafts(Map.of());
    /** The place of the user's own program in the workshop. */
    public static final String OWN = "laboratorio";

    /**
     * The files of one program, by name.
     *
     * @param id the place where it is edited, then {@code #} and what tells it from the other drafts of that place
     * @param home the file or folder that they belong to; empty if none
     * @param seen the {@link Digest} of the version that the user last saw there, or started from; empty if unknown
     * @param typed whether it was all written in our editor
     * @param names the names in it that must not be shown
     * @param time when it last changed, in milliseconds from 1970
     */
    public record Draft(
            String id,
            Map<String, String> files,
            String home,
            String seen,
            boolean typed,
            List<String> names,
            long time) {
        public String place() {
            return id.replaceFirst("#.*", "");
        }

        /** Tells whether it holds text that is nowhere else. */
        public boolean isUnsaved() {
            return !Digest.of(files).equals(seen);
        }
    }

    static Drafts of(Fields fields) {
        Fields drafts = fields.object("bozze");
        return new Drafts(drafts.each(id -> {
            Fields draft = drafts.object(id);
            Map<String, String> files = draft.object("file").texts();
            String home = draft.string("percorso").orElse("");
            // Version 1 called the course's drafts saved too.
            String seen = id.equals(OWN) && draft.flag("salvata", false) ? Digest.of(files) : "";
            return new Draft(
                    id,
                    files,
                    home,
                    draft.string("impronta").orElse(seen),
                    draft.flag("digitata", home.isEmpty()),
                    draft.strings("nomi"),
                    draft.whole("quando", 0, Long.MAX_VALUE).orElse(0L));
        }));
    }

    Map<String, Object> fields() {
        Map<String, Object> all = new TreeMap<>();
        byId.forEach((id, draft) -> all.put(
                id,
                new TreeMap<>(Map.of(
                        "file", draft.files(),
                        "percorso", draft.home(),
                        "impronta", draft.seen(),
                        "digitata", draft.typed(),
                        "nomi", draft.names(),
                        "quando", draft.time()))));
        return Map.of("bozze", all);
    }
}
