package it.ottoregine.workshop.probe;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Takes the place of the calls that wait for a person: pauses, and the simplest dialogs of Swing. */
public final class StandIns {
    private StandIns() {}

    public static void sleep(long milliseconds) {}

    public static void showMessageDialog(@Nullable Object parent, Object message) {
        System.out.println(message);
    }

    public static String showInputDialog(@Nullable Object parent, Object question) throws IOException {
        return showInputDialog(question);
    }

    public static String showInputDialog(Object question) throws IOException {
        System.out.println(question);
        return ConsoleStandIn.answer();
    }
}
