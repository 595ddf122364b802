package it.ottoregine.verdict;

/** The four verdicts. */
public enum Outcome {
    RIGHT("giusto"),
    WRONG("errato"),
    NOT_COMPILED("non-compila"),
    UNKNOWN("non-so");

    private final String id;

    Outcome(String id) {
        this.id = id;
    }

    /** Returns the value of {@code esito} in JSON. */
    public String id() {
        return id;
    }
}
