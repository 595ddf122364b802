package it.ottoregine.workshop.mend;

import it.ottoregine.text.Texts;
import it.ottoregine.workshop.mend.Edit.Family;
import it.ottoregine.workshop.program.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The table of edits inside one line, which is the resource {@code edits.txt}, and the change of one name for another. */
final class Rewrites {
    private static final String OPERAND = "[\\\\w.]+(?:\\\\[[^\\\\]]*\\\\]|\\\\([^()]*\\\\))*";
    private static final int RARITY_OF_A_NAME = 5;
    private static final Pattern NAME = Pattern.compile("(?<![\\w.])[A-Za-z_]\\w*+(?!\\s*[(\\[.\\w])");

    private record Rule(Family family, int rarity, String languages, Pattern pattern, List<String> replacements) {}

    private static final List<Rule> RULES = Texts.resource("edits.txt")
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(line -> List.of(line.split(" {2,}")))
            .map(cells -> new Rule(
                    Family.valueOf(cells.get(0)),
                    Integer.parseInt(cells.get(1)),
                    cells.get(2),
                    Pattern.compile(cells.get(3).replaceAll("@", OPERAND)),
                    cells.subList(4, cells.size()).stream()
                            .map(text -> text.replace("∅", ""))
                            .toList()))
            .toList();

    private Rewrites() {}

    /** Takes a line's index, and the names that the program gives to whole numbers near it. */
    static List<Edit> of(Outline listing, int index, Set<String> names) {
        List<Edit> edits = new ArrayList<>();
        String code = listing.code(index);
        for (Rule rule : RULES) {
            Matcher found = rule.pattern().matcher(code);
            while ((rule.languages().equals("*")
                            || List.of(rule.languages().split(","))
                                    .contains(listing.language().id()))
                    && found.find()) {
                for (String replacement : rule.replacements()) {
                    String written = Pattern.compile("\\$(\\d)")
                            .matcher(replacement.replace("∨", listing.language() == Language.PYTHON ? "or" : "||"))
                            .replaceAll(group -> Matcher.quoteReplacement(listing.part(
                                    index,
                                    found.start(Integer.parseInt(group.group(1))),
                                    found.end(Integer.parseInt(group.group(1))))));
                    edits.add(listing.rewriting(
                            index, found.start(), found.end(), written, rule.family(), rule.rarity()));
                }
            }
        }
        NAME.matcher(code)
                .results()
                .filter(name -> names.contains(name.group())
                        && !code.substring(0, name.start()).matches(".*\\b(?:int|for) "))
                .forEach(name -> names.stream()
                        .filter(other -> !other.equals(name.group()))
                        .forEach(other -> edits.add(listing.rewriting(
                                index, name.start(), name.end(), other, Family.NAME, RARITY_OF_A_NAME))));
        return edits;
    }
}
