package it.ottoregine;

import it.ottoregine.cli.Cli;
import it.ottoregine.cli.Terminal;
import it.ottoregine.ui.WindowLauncher;
import java.util.List;
import java.util.Locale;

/** The entry point. It is not a JavaFX application itself, so the commands run with no display. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ITALY);
        System.exit(Cli.run(List.of(arguments), Terminal.system(), start -> WindowLauncher.open(start)));
    }
}
