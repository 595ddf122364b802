package it.ottoregine.workshop.launch;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.workshop.program.CompileError;
import it.ottoregine.workshop.program.Source;
import it.ottoregine.workshop.sandbox.Platform;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Explains a compiler's error. An explanation that blames something is given only if the source bears it out. */
final class Advice {
    private static final String INVISIBLE = "[\\p{Cf}\\p{Z}\\p{Cc}&&[^ \\t\\f]]";
    private static final Pattern STRANGE = Pattern.compile("(" + INVISIBLE + ")|[^\\p{ASCII}\\p{L}\\p{M}]");
    private static final Pattern WINDOWS_HEADER = Pattern.compile("(?i)#\\s*include\\s*[<\"](windows|conio)\\.h");
    private static final Pattern BARE_MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final int CONTEXT = 20;

    private Advice() {}

    /** The glossary is searched with {@code key}, which is the compiler's message or a little more. */
    static CompileError on(Source source, int line, Glossary glossary, String key, String message) {
        String bare = source.bare();
        String here = lineOf(bare, line);
        Optional<String> strange = strangeCharacter(here, lineOf(source.code(), line));
        Glossary.Entry entry = glossary.find(key, facts(source, bare, here.strip()));
        return new CompileError(
                source.name(),
                line,
                strange.orElse(entry.explanation()),
                message,
                strange.isEmpty() && entry.foreign());
    }

    private static Set<String> facts(Source source, String bare, String line) {
        Map<String, Boolean> facts = new HashMap<>();
        facts.put("missing-brace", depth(bare) > 0);
        facts.put("surplus-brace", depth(bare) < 0);
        facts.put("unfinished-line", !line.matches(".*[;{~]"));
        facts.put("before-21", Runtime.version().feature() < 21);
        facts.put("before-25", Runtime.version().feature() < 25);
        facts.put(
                "classless",
                depth(bare) == 0
                        && BARE_MAIN
                                .matcher(bare)
                                .results()
                                .anyMatch(main -> depth(bare.substring(0, main.start())) == 0)
                        && !bare.matches("(?s).*\\bstatic\\s+void\\s+main\\b.*"));
        facts.put(
                "for-windows",
                Platform.CURRENT != Platform.WINDOWS
                        && WINDOWS_HEADER.matcher(source.code()).find());
        return facts.keySet().stream().filter(facts::get).collect(Collectors.toSet());
    }

    private static int depth(String code) {
        return code.chars()
                .map(letter -> letter == '{' ? 1 : letter == '}' ? -1 : 0)
                .sum();
    }

    /** Finds what pasting from a document leaves in a line, outside its strings, and shows an invisible one in place. */
    private static Optional<String> strangeCharacter(String bare, String line) {
        Matcher found = STRANGE.matcher(bare);
        if (!found.find()) {
            return Optional.empty();
        }
        if (found.group(1) == null) {
            return Optional.of(text("shop.strange-character", found.group()));
        }
        int point = found.group().codePointAt(0);
        String around =
                line.substring(Math.max(0, found.start() - CONTEXT), Math.min(line.length(), found.end() + CONTEXT));
        return Optional.of(text(
                Character.isSpaceChar(point) ? "shop.strange-space" : "shop.invisible-character",
                "U+%04X".formatted(point),
                around.replaceAll(INVISIBLE, "□").strip()));
    }

    private static String lineOf(String text, int line) {
        return line < 1 ? "" : text.lines().skip(line - 1L).findFirst().orElse("");
    }
}
