package it.ottoregine.tutor;

import static java.util.Objects.requireNonNull;

import it.ottoregine.board.Puzzle;
import it.ottoregine.text.Texts;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The programs of the course in one language, in named pieces: {@code course/java.txt} and so on. A line {@code @@ name}
 * begins a piece. A piece named {@code bug-…} has two lines: some right code, and what it is wrongly replaced with.
 */
public record Template(Language language, Map<String, String> pieces) {
    /** The languages that the course can be followed in. */
    public static final List<Language> COURSE_LANGUAGES = List.of(Language.JAVA, Language.PYTHON, Language.CPP);

    public static Template of(Language language) {
        Map<String, String> pieces = new HashMap<>();
        for (String piece : Texts.resource("course/" + language.id() + ".txt").split("(?m)^@@ ", -1)) {
            piece.lines().findFirst().ifPresent(name -> pieces.put(name, piece.substring(name.length() + 1)));
        }
        // The empty lines left for the student are indented, so that typing begins in the right place.
        pieces.replaceAll(
                (name, code) -> name.endsWith("-start") ? code.replaceAll("(?m)^( +)(.*\n)$(?=\n)", "$1$2$1") : code);
        return new Template(language, pieces);
    }

    /** Returns a program that runs, with the two functions that matter left to write. */
    public Source skeleton() {
        return new Source(
                fileName(),
                head(Puzzle.CLASSIC_SIZE) + piece("safe-start") + "\n" + piece("first-start") + tail("first"));
    }

    /** Returns a solver with one function left to write, after the student's own {@code sicura} if there is one. */
    Sheet stage(String function, int n, Optional<String> ownSafe) {
        String safe = ownSafe.orElseGet(() -> piece("safe")).stripTrailing();
        return new Sheet(this, head(n) + safe + "\n\n", piece(function + "-start"), piece(function), tail(function));
    }

    /** Returns a function to write, and a main program that calls it once: {@code $0} there is the first datum. */
    Sheet function(String name, List<Object> data) {
        // The sudoku's search builds on its check.
        String head = name.equals("sudoku") ? piece("allowed-head") + "\n" + piece("allowed") : piece(name + "-head");
        return new Sheet(
                this,
                piece("top") + (head.isEmpty() ? "" : head + "\n"),
                piece(name + "-start"),
                piece(name),
                tail(name, data));
    }

    /** Returns a main program with its data written in. */
    String tail(String name, List<Object> data) {
        String main = tail(name);
        for (int i = 0; i < data.size(); i++) {
            // A matrix is written a row to a line.
            String literal = data.get(i)
                    .toString()
                    .replaceAll("(?<=^\\[)(?=\\[)|(?<=],) ", "\n" + " ".repeat(language == Language.JAVA ? 12 : 8));
            main = main.replace(
                    "$" + i,
                    language == Language.PYTHON
                            ? literal
                            : literal.replace('[', '{').replace(']', '}'));
        }
        return main;
    }

    String fileName() {
        return (language == Language.JAVA ? "Regine" : "regine") + language.extension();
    }

    String piece(String name) {
        return requireNonNull(pieces.get(name), name);
    }

    /** Returns what comes before the functions of a solver. */
    String head(int n) {
        return piece("top") + piece("head").replace("{N}", Integer.toString(n)) + "\n";
    }

    /** Returns the main program that goes with a function. */
    String tail(String function) {
        return "\n" + piece(function + "-main") + piece("bottom");
    }
}
