package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Italian;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Notebook;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gets a program, or an output, out of what it was pasted into: a text file, Moodle's online text, a notebook. */
final class Pasted {
    private static final Map<Language, Pattern> SIGNS = Map.of(
            Language.JAVA, Pattern.compile("static\\s+void\\s+main\\s*\\(|public class \\w+\\s*\\{"),
            Language.CPP, Pattern.compile("#include *<(iostream|vector|bits/)"),
            Language.C, Pattern.compile("#include *<stdio"),
            Language.PYTHON, Pattern.compile("(?m)^(def \\w+\\(|for \\w+ in ).*: *\r?$"));
    private static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,5})|#[xX](\\p{XDigit}{1,4})|(\\w{2,6}));");
    private static final Map<String, String> ENTITIES =
            Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'", "nbsp", " ");

    private Pasted() {}

    /** Returns the item as plain text and, if that is a program, under a source file's name. */
    static Item opened(Item item) {
        String name = item.name().toLowerCase(Locale.ROOT);
        if (item.isSource() || item.text().isEmpty()) {
            return item;
        }
        String stem = item.file().replaceFirst("\\.[^/]*$", "");
        if (Notebook.isNamed(name)) {
            return Notebook.code(item.text().get())
                    .map(code -> item.holding(code).named(stem + ".py"))
                    .orElseGet(() -> new Item(
                            item.path(),
                            item.file(),
                            item.size(),
                            Optional.empty(),
                            Optional.of(text("class.in-file", Italian.quoted(item.name()), text("class.damaged")))));
        }
        String text =
                name.endsWith(".html") ? plain(item.text().get()) : item.text().get();
        return SIGNS.entrySet().stream()
                .filter(sign -> sign.getValue().matcher(text).find())
                .map(Map.Entry::getKey)
                .max(Comparator.naturalOrder())
                .map(language -> item.named(stem + language.extension()))
                .orElse(item)
                .holding(text);
    }

    /** Moodle's editor gives each line a paragraph or a break, and indents with hard spaces. */
    private static String plain(String html) {
        String text = html.replaceFirst("(?is)^.{0,2000}?<body[^>]*>", "")
                .replaceAll("(?i)(<br\\s*/?>|</(p|div|pre|li|tr|h\\d)>)(\r?\n)?", "\n")
                .replaceAll("</?[a-zA-Z][^<>]*+>", "");
        return ENTITY.matcher(text)
                .replaceAll(entity -> Matcher.quoteReplacement(
                        entity.group(3) != null
                                ? ENTITIES.getOrDefault(entity.group(3), entity.group())
                                : Character.toString(
                                        entity.group(1) != null
                                                ? Integer.parseInt(entity.group(1))
                                                : Integer.parseInt(entity.group(2), 16))))
                .replace('\u00a0', ' ');
    }
}
