package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.sandbox.Blocked;
import it.ottoregine.workshop.tape.Tape;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What passed between a run and its surroundings. A moment is given as all that had been printed by then.
 *
 * @param input every line that was there to be read
 * @param turns what it printed, cut at each read; empty if it never read
 * @param starved when it asked for more answers than there were
 * @param window when it first used a window, in Python
 * @param missing a file that it names in order to read, and did not have
 * @param written the text that it put in files
 * @param blocked what its sandbox denied it
 */
public record Dealings(
        String input,
        List<String> turns,
        Optional<String> starved,
        Optional<String> window,
        Optional<String> missing,
        String written,
        List<Blocked> blocked) {
    private static final int MOST_TURNS = 200;

    static final Dealings NONE =
            new Dealings("", List.of(), Optional.empty(), Optional.empty(), Optional.empty(), "", List.of());

    static Dealings of(RunFolder folder, Conversation talk, DataFiles files, Child.Exit exit, Tape tape, Output output)
            throws IOException {
        return new Dealings(
                talk.input(),
                output.cutAt(noted(folder, "asked")),
                tape.starvedAt().map(output::upTo),
                noted(folder, "window").stream().findFirst().map(output::upTo),
                files.missing(),
                exit.ending().isLimit() ? "" : files.written(),
                exit.blocked().stream().sorted().toList());
    }

    /** Returns when it first read an answer. */
    public Optional<String> firstAsked() {
        return turns.stream().findFirst();
    }

    private static List<Integer> noted(RunFolder folder, String name) throws IOException {
        String text = Files.isRegularFile(folder.file(name))
                ? Child.read(folder.file(name)).text()
                : "";
        return Stream.of(text.split(" "))
                .filter(bytes -> bytes.matches("\\d{1,9}"))
                .map(Integer::valueOf)
                .distinct()
                .limit(MOST_TURNS)
                .toList();
    }
}
