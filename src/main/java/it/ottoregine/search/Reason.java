package it.ottoregine.search;

/** Why a queen is taken off. */
public enum Reason {
    /** A row had no square to offer: a dead end. */
    BLOCKED("riga-bloccata"),
    /** The next row had squares, and all have been explored. */
    EXHAUSTED("riga-esaurita"),
    AFTER_SOLUTION("dopo-soluzione"),
    /** The full board failed its check. */
    WRONG_BOARD("disposizione-errata");

    private final String id;

    Reason(String id) {
        this.id = id;
    }

    /** Returns the name used in JSON. */
    public String id() {
        return id;
    }
}
