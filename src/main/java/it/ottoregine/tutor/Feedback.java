package it.ottoregine.tutor;

/** What the tutor says after the learner has done something. */
public record Feedback(Mood tone, String words) {
    /** Says nothing. */
    public static final Feedback NONE = new Feedback(Mood.PLAIN, "");

    /** In the words of a page or of a feedback, what follows this is code. */
    public static final String CODE = "\n---\n";

    /** How it is meant. */
    public enum Mood {
        PLAIN,
        RIGHT,
        WRONG,
        HINT
    }

    static Feedback plain(String words) {
        return new Feedback(Mood.PLAIN, words);
    }

    static Feedback right(String words) {
        return new Feedback(Mood.RIGHT, words);
    }

    static Feedback wrong(String words) {
        return new Feedback(Mood.WRONG, words);
    }

    static Feedback hint(String words) {
        return new Feedback(Mood.HINT, words);
    }
}
