package it.ottoregine.workshop.launch;

/** How a run came to its end. */
public enum Ending {
    /** The program ended by itself, with no exception. */
    FINISHED,
    NOT_COMPILED,
    /** It needs a newer compiler, a library or another system. */
    UNSUPPORTED,
    /** It has nowhere to start from. */
    NO_MAIN,
    CRASHED,
    OUT_OF_TIME,
    OUT_OF_MEMORY,
    TOO_MUCH_OUTPUT,
    /** The user stopped it. */
    STOPPED;

    public boolean isLimit() {
        return this == OUT_OF_TIME || this == OUT_OF_MEMORY || this == TOO_MUCH_OUTPUT;
    }
}
