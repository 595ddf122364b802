package it.ottoregine.text;

import static it.ottoregine.text.Texts.text;
import static java.util.Objects.requireNonNull;

/** Something the user gave cannot be used. The message is in Italian and fit to be shown as it is. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String key;

    /** Takes the key of the message and its arguments. */
    public BadInputException(String key, Object... arguments) {
        super(text(key, arguments));
        this.key = key;
    }

    /** Returns the message with what only a command should add, such as an option: the text under the key and "-option". */
    public String forCommands() {
        return getMessage() + (Texts.has(key + "-option") ? " " + text(key + "-option") : "");
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
