package it.ottoregine.workshop.launch;

import it.ottoregine.text.BadInputException;

/** A program has not been run, because no sandbox holds here and the user has not vouched for it. */
public final class UnprotectedException extends BadInputException {
    private static final long serialVersionUID = 1;

    UnprotectedException() {
        super("shop.unprotected");
    }
}
