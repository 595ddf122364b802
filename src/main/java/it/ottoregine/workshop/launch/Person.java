package it.ottoregine.workshop.launch;

import java.util.Optional;

/** Someone who answers a program's questions while it runs. */
public interface Person {
    /** Waits for one line, given what a terminal would show by now. With none, the answers have run out. */
    Optional<String> answer(String transcript) throws InterruptedException;
}
