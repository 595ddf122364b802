package it.ottoregine.workshop.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What one run is told. It goes through files in the run's folder, which every probe knows:
 *
 * <ul>
 *   <li>{@code input} holds the lines so far, and {@code person} exists for as long as more may come;
 *   <li>the probe adds a byte to {@code waiting} for each line that it waits for;
 *   <li>it adds to {@code asked} how many bytes had been printed at each read.
 * </ul>
 */
final class Conversation {
    private record Exchange(int printed, String answer) {}

    private final String prepared;
    private final List<Exchange> exchanges = new ArrayList<>();
    private Optional<Person> person;

    Conversation(String prepared, Optional<Person> person) {
        this.prepared = prepared;
        this.person = person;
    }

    void begin(RunFolder folder) throws IOException {
        folder.write("input", prepared);
        if (person.isPresent()) {
            folder.write("person", "");
        }
    }

    boolean isAwaited(RunFolder folder) {
        return person.isPresent() && folder.file("waiting").toFile().length() > exchanges.size();
    }

    /** Waits for the person, and hands on what they say. */
    void answer(RunFolder folder) throws IOException, InterruptedException {
        Output output = Child.read(folder.file("output"));
        Optional<String> answer = person.orElseThrow().answer(transcript(output.text()));
        if (answer.isEmpty()) {
            person = Optional.empty();
            Files.deleteIfExists(folder.file("person"));
            return;
        }
        String line = answer.get().replaceAll("\\R", " ");
        exchanges.add(new Exchange(output.text().length(), line));
        try (OutputStream input = new FileOutputStream(folder.file("input").toFile(), true)) {
            input.write((line + "\n").getBytes(UTF_8));
        }
    }

    /** Returns every line that was there to be read. */
    String input() {
        return exchanges.stream().map(exchange -> exchange.answer() + "\n").reduce(prepared, String::concat);
    }

    private String transcript(String output) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (Exchange exchange : exchanges) {
            int to = Math.max(from, Math.min(exchange.printed(), output.length()));
            text.append(output, from, to).append(exchange.answer()).append('\n');
            // The probe has ended the question's line in the person's stead.
            from = output.startsWith("\n", to) ? to + 1 : to;
        }
        return text.append(output, from, output.length()).toString();
    }
}
