package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.workshop.program.Language;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts numbered stand-ins over the names and the comments of a program, and takes them off again. So the editor holds
 * neither, and what is run and kept is still the real text. No line moves.
 */
public final class Veil {
    private static final String STRINGS = "\"(?:\\\\.|[^\"\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\n])*+'";
    private static final Pattern C_LIKE =
            Pattern.compile("(?<comment>//.*|/\\*(?s:.*?)(?:\\*/|\\z))|\"{3}(?s:.*?)\"{3}|" + STRINGS);
    /** A long string that begins a line is Python's other comment. */
    private static final Pattern PYTHON = Pattern.compile(
            "(?m)(?<comment>#.*|^[ \\t]*[rRuU]?(\"{3}|'{3})(?s:.*?)\\2)" + "|(\"{3}|'{3})(?s:.*?)\\3|" + STRINGS);
    /** What a line of a comment says, between its marks. */
    private static final Pattern SAID = Pattern.compile("(?![rRuU][\"']{3})[\\p{L}\\p{N}@](?:.*[^\\s*/\"'])?");

    static final Pattern STAND_IN = Pattern.compile("‹\\p{L}+\\d+›");

    private final Names names;
    private final Map<String, String> covered = new HashMap<>();
    private final Map<String, String> namesMet = new HashMap<>();

    Veil(Names names) {
        this.names = names;
    }

    /** Returns a program that has neither names nor comments, and still runs, to be stored in a lesson. */
    public static Map<String, String> scrubbed(Document document) {
        Veil veil = new Veil(document.names());
        UnaryOperator<String> bare =
                text -> STAND_IN.matcher(text).replaceAll(found -> found.group().replaceAll("[‹›]", ""));
        Map<String, String> files = new LinkedHashMap<>();
        document.files()
                .forEach((name, code) -> files.put(
                        document.files().size() == 1 ? document.shownName() : bare.apply(veil.overNames(name)),
                        bare.apply(veil.cover(name, code, true))));
        return files;
    }

    String cover(String file, String code, boolean commentsToo) {
        StringBuilder shown = new StringBuilder();
        int from = 0;
        Matcher token = (Language.of(file).equals(Optional.of(Language.PYTHON)) ? PYTHON : C_LIKE).matcher(code);
        while (commentsToo && token.find()) {
            if (token.group("comment") != null) {
                shown.append(overNames(code.substring(from, token.start())))
                        .append(SAID.matcher(token.group())
                                .replaceAll(said ->
                                        standIn("lab.hidden-comment", covered.size() - namesMet.size(), said.group())));
                from = token.end();
            }
        }
        return shown.append(overNames(code.substring(from))).toString();
    }

    String uncover(String shown) {
        return STAND_IN.matcher(shown)
                .replaceAll(found -> Matcher.quoteReplacement(covered.getOrDefault(found.group(), found.group())));
    }

    private String overNames(String text) {
        return names.replace(
                text, name -> namesMet.computeIfAbsent(name, met -> standIn("lab.hidden-name", namesMet.size(), met)));
    }

    private String standIn(String key, int before, String hidden) {
        String standIn = "‹" + text(key) + (before + 1) + "›";
        covered.put(standIn, hidden);
        return standIn;
    }
}
