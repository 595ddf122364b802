package it.ottoregine.text;

import static it.ottoregine.text.Texts.text;
import static java.util.Objects.requireNonNull;

/** Something the user gave cannot be used. The message is in Italian and fit to be shown as it is. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes the key of the message and its arguments. */
    public BadInputException(String key, Object... arguments) {
        super(text(key, arguments));
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
