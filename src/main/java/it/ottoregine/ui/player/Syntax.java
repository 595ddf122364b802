package it.ottoregine.ui.player;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colours code, in the languages that the app shows: the pseudocode, Java, Python, C and C++. */
public final class Syntax {
    private static final String OTHER_TOKENS = "|(?<literal>(?<quotes>\"{3}|'{3})(?s:.*?)(?:\\k<quotes>|\\z)"
            + "|\"(?:\\\\.|[^\"\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\n])*+')"
            + "|\\b(?<keyword>funzione|se|allora|altrimenti|per|ripeti|restituisci|esci|scrivi|stampa(?= )"
            + "|import|package|public|private|class|struct|static|final|const|new|using|include|define"
            + "|int|long|char|double|bool|boolean|void|true|false|True|False|null|None"
            + "|for|while|do|if|elif|else|break|continue|return|def|global|yield|in|not|and|or)\\b";
    private static final Pattern ANY =
            Pattern.compile("(?<comment>//.*|/\\*(?s:.*?)(?:\\*/|\\z)|#(?!include|define).*)" + OTHER_TOKENS);

    /** There, two slashes are a division. */
    private static final Pattern PYTHON = Pattern.compile("(?<comment>#.*)" + OTHER_TOKENS);

    /** A stretch of text, which begins where the one before it ends, and its style class. */
    public record Span(int end, String style) {}

    private Syntax() {}

    /** Returns spans that cover the whole text; there is at least one. */
    public static List<Span> spans(String code, boolean python) {
        List<Span> spans = new ArrayList<>();
        for (Matcher token = (python ? PYTHON : ANY).matcher(code); token.find(); ) {
            spans.add(new Span(token.start(), "ink"));
            spans.add(new Span(
                    token.end(),
                    token.group("comment") != null
                            ? "comment"
                            : token.group("keyword") != null ? "keyword" : "literal"));
        }
        spans.add(new Span(code.length(), "ink"));
        return spans;
    }
}
