package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.player.Syntax;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes a student's name out of a program that is to be projected, as far as that cannot change what it does. */
final class Anonymiser {
    private static final int SHORTEST_NAME = 3;

    private Anonymiser() {}

    /** The name of a single file is often the student's own, so it goes too. */
    static Program of(Program program, String student) {
        Pattern name = Pattern.compile(Pattern.compile("\\P{L}+")
                .splitAsStream(student)
                .filter(word -> word.length() >= SHORTEST_NAME)
                .map(word -> "|" + word)
                .collect(Collectors.joining("", "(?iU)\\b(?:(?!)", ")\\b")));
        boolean single = program.sources().size() == 1;
        return Program.of(program.sources().stream()
                .map(source -> new Source(
                        single ? text("lab.nameless") + program.language().extension() : source.name(),
                        outOfComments(name, source.text())))
                .toList());
    }

    private static String outOfComments(Pattern name, String code) {
        StringBuilder hidden = new StringBuilder();
        int from = 0;
        for (Syntax.Span span : Syntax.spans(code)) {
            String part = code.substring(from, span.end());
            // Python's floor division and C's directives look like comments to the colouring.
            boolean comment = span.style().equals("comment")
                    && code.substring(code.lastIndexOf('\n', from) + 1, from).isBlank()
                    && !part.matches("(?s)#[a-z].*");
            hidden.append(comment ? name.matcher(part).replaceAll("___") : part);
            from = span.end();
        }
        return hidden.toString();
    }
}
