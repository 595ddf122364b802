package it.ottoregine.search;

/** What one step does. */
public enum Action {
    /** Step 0: nothing has happened yet. */
    START("inizio"),
    PLACE("posa"),
    REFUSE("scarta"),
    REMOVE("togli"),
    SOLUTION("soluzione"),
    END("fine");

    private final String id;

    Action(String id) {
        this.id = id;
    }

    /** Returns the name used in JSON and CSV. */
    public String id() {
        return id;
    }
}
