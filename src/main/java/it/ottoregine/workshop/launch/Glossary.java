package it.ottoregine.workshop.launch;

import it.ottoregine.text.Texts;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Explains a tool's message in Italian. Each glossary is a resource of entries set apart by blank lines: a pattern, then
 * its explanation, in which {@code $1} is the pattern's first group. A third line may list facts of {@link Advice} that
 * must hold, and {@code foreign} if the fault is this computer's. The first entry that fits wins.
 */
enum Glossary {
    JAVAC,
    PYTHON,
    GCC,
    CRASHES;

    private static final String FOREIGN = "foreign";

    record Entry(String explanation, boolean foreign) {}

    String explain(String message) {
        return find(message, Set.of()).explanation();
    }

    Entry find(String message, Set<String> facts) {
        for (String entry :
                Texts.resource("glossary/" + Texts.slug(this) + ".txt").split("\\R\\R", -1)) {
            List<String> lines = entry.lines().toList();
            List<String> tags = lines.size() > 2 ? List.of(lines.get(2).split(" ", -1)) : List.of();
            Matcher found = Pattern.compile(lines.get(0), Pattern.DOTALL).matcher(message);
            if (tags.stream().allMatch(tag -> tag.equals(FOREIGN) || facts.contains(tag)) && found.find()) {
                StringBuilder explained = new StringBuilder();
                found.appendReplacement(explained, lines.get(1));
                return new Entry(explained.substring(found.start()), tags.contains(FOREIGN));
            }
        }
        throw new IllegalStateException("The last entry of a glossary matches everything");
    }
}
