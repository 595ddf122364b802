package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Students' names, and the one rule that finds them in any text on its way to the screen. A name counts whatever its
 * case and accents, and as a part of a path or an identifier; never inside another word, as Rossi is in "prossima".
 */
public final class Names {
    private static final Pattern WORD = Pattern.compile("\\p{Lu}?[\\p{Ll}\\p{M}]+|\\p{Lu}+(?!\\p{Ll})|\\p{Lo}+");

    /** Words that are in the names of hand-ins but tell nobody apart, and that the programs need. */
    private static final Set<String> COMMON = Set.of(text("lab.common-words").split(" "));

    private static final int SHORTEST_WITH_INITIAL = 4;
    private static final int LONGEST = 60;

    /** Hides nothing. */
    public static final Names NONE = new Names(List.of());

    private final Set<String> words;
    private final Map<String, Boolean> judged = new ConcurrentHashMap<>();

    /** Takes every word of some texts as a name. */
    public Names(List<String> people) {
        words = people.stream()
                .flatMap(person -> WORD.matcher(person).results())
                .map(word -> folded(word.group()))
                .collect(Collectors.toUnmodifiableSet());
    }

    public String hide(String text) {
        return replace(text, name -> "‹" + text("lab.hidden-name") + "›");
    }

    /** Returns the names that a text holds, as it spells them. */
    List<String> foundIn(String text) {
        Set<String> found = new TreeSet<>();
        replace(text, name -> {
            found.add(name);
            return name;
        });
        return List.copyOf(found);
    }

    String replace(String text, UnaryOperator<String> standIn) {
        if (words.isEmpty()) {
            return text;
        }
        List<MatchResult> all = WORD.matcher(text).results().toList();
        StringBuilder hidden = new StringBuilder();
        int from = 0;
        for (int i = 0; i < all.size(); i++) {
            MatchResult word = all.get(i);
            // A common word is a name beside the rest of it: De Luca, Mario Colonna.
            boolean beside = (i > 0
                            && isName(all.get(i - 1))
                            && word.start() - all.get(i - 1).end() < 2)
                    || (i + 1 < all.size()
                            && isName(all.get(i + 1))
                            && all.get(i + 1).start() - word.end() < 2);
            if (isName(word)
                    || (beside
                            && Character.isUpperCase(text.charAt(word.start()))
                            && words.contains(folded(word.group())))) {
                hidden.append(text, from, word.start()).append(standIn.apply(word.group()));
                from = word.end();
            }
        }
        return hidden.append(text, from, text.length()).toString();
    }

    private boolean isName(MatchResult found) {
        return found.end() - found.start() <= LONGEST
                && judged.computeIfAbsent(found.group(), written -> isName(folded(written)));
    }

    /** A name may be joined to other known words, or to an initial: rossimario, reginerossi, mrossi. */
    private boolean isName(String word) {
        return !COMMON.contains(word)
                && words.stream()
                        .filter(name -> name.length() > 1 && !COMMON.contains(name) && word.contains(name))
                        .anyMatch(name -> {
                            int at = word.indexOf(name);
                            int initial = name.length() >= SHORTEST_WITH_INITIAL ? 1 : 0;
                            return Stream.of(word.substring(0, at), word.substring(at + name.length()))
                                    .allMatch(rest -> rest.length() <= initial || isKnown(rest, 2));
                        });
    }

    /** Tells whether letters are so many known words at most, of which none is a mere syllable that nobody is called. */
    private boolean isKnown(String letters, int most) {
        return words.contains(letters)
                || (letters.length() >= SHORTEST_WITH_INITIAL && COMMON.contains(letters))
                || (most > 1
                        && IntStream.range(1, letters.length())
                                .anyMatch(cut ->
                                        isKnown(letters.substring(0, cut), 1) && isKnown(letters.substring(cut), 1)));
    }

    private static String folded(String word) {
        return Normalizer.normalize(word, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }
}
