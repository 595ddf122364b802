package it.ottoregine.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.board.Arrangement;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalInt;

/**
 * The boards in a text.
 *
 * @param lines the line where each board begins
 * @param notes how the text was read, in Italian
 * @param firstRowOnTop whether the text pictures its boards with row 1 at the top
 */
public record Reading(List<Arrangement> boards, List<Integer> lines, List<String> notes, boolean firstRowOnTop) {
    /** The largest side of a board that is read. */
    public static final int MAX_SIZE = 100_000;

    /** Reads a text; a side or a base that is given overrules what the text suggests. Takes linear time. */
    public static Reading of(TextFile text, OptionalInt size, OptionalInt base) {
        Findings findings = new Findings();
        if (!text.charset().equals(UTF_8)) {
            findings.note("read.encoding", text.charset().name());
        }
        try (BufferedReader reader = text.open()) {
            new Lines(new LineScanner(findings)).feed(reader);
            return new Resolver(findings, size, base).resolve();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
