package it.ottoregine.notation;

import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a text says in words: the side of its board, how many solutions there are, or that there is none. */
final class Claims {
    private static final int LONGEST_SENTENCE = 300;
    private static final Pattern SIDE = Pattern.compile(
            "(?<![\\w.])(?:(\\d{1,6}) ?[x×*] ?\\1|(?:n\"? ?==? ?|\"n\" ?: ?|(?:lato|size|dimensione)(?: di| of)? ?[:=]? ?)(\\d{1,6}))(?![.,]?\\d| ?[x×*] ?\\d)");
    private static final Pattern TITLE =
            Pattern.compile("(?<![\\w.])(?:(\\d{1,3})|otto|eight)[ -](?:regine|queens?)\\b");
    private static final String NUMBER = "(\\d{1,3}(?:[.,]\\d{3}){1,4}|\\d{1,15})(?![.,]?\\d)";
    /** "Soluzioni", "solutions", "soluciones", also with a slip of the keys. */
    private static final String SOLUTIONS = "solu\\p{L}{3,5}[is]\\b";

    private static final Pattern TOTAL = Pattern.compile("(?<![\\w.,])" + NUMBER
            + " (?:(?:possib|dist|diff|divers|valid|total)\\p{L}* )?(?:" + SOLUTIONS + "|solution\\(s\\))"
            + "|(?:" + SOLUTIONS
            + "|solution count|^\\W*(?:total[ei]?|count))\\b[^\\d\\[({#]{0,50}?(?:[:=>]|sono|è|e\"|is|are|trovate|found|total[ei]?) *\"?-?"
            + NUMBER + "(?! ?(?:m?s\\b|sec|milli))(?=[ .!*=\"-]*$|,\"|[ ,.]+[(\\p{L}])");
    private static final Pattern PART_OF_THEM = Pattern.compile(
            "\\b(?:prim[ei]|first|ultime|last|altre|more|mostr|show|finora|so far|fondament|fundament|uni[cq]|essen|simmetr|symmetr|max|massimo|limit"
                    + "|a meno d|rota[tz]ion|scartat|discard|reject|candidat|par[tz]ial|non valid|invalid|errat|sbagliat|esaminat|provat)");
    private static final Pattern NONE = Pattern.compile(
            "nessuna soluzione|non (?:esist|ci sono|c\"è|ho trovato|ha|ammette|è stata trovata)\\p{L}* (?:\\p{L}+ )?soluzion|soluzione non (?:trovata|esiste)"
                    + "|no (?:\\p{L}+ )?solution|solution (?:does not|doesn\"t) exist|solution not found|(?:not|n\"t|unable to) find (?:an?y? )?solution|not possible|impossibile trovare una soluzione");

    /** The words of a sentence that gives the total, or denies that there is any, and says nothing else. */
    private static final Pattern PLAIN = Pattern.compile(
            "(?:[^\\p{L}]|\\b(?:solu\\w+|numero|number|total[ei]?|count|trova\\w+|found|find|possib\\w+|valid\\w*|diverse|distin\\w+|different"
                    + "|regine|queens?|problema?|scacchiera|board|nessuna|not?|non|esist\\w+|exists?|does|sono|stat[ae]|ci|h[ao]s?"
                    + "|i[lns]|l[ae]|d[ie]|del\\w*|per|tutto|there|are|the|of|for|to|[aensx])\\b|è)++");

    /** A total of anything else, such as attempts, is none of our business. */
    private static final Pattern BOARDS = Pattern.compile("solu|dispos|config|combina|arrange");

    private static final Pattern ALONE = Pattern.compile("\\s*\\d{1,15}\\s*");

    private static final int MOST_TOTALS = 100;
    private static final int FEW_LINES = 4;

    private final Set<Integer> sides = new TreeSet<>();
    private final Set<Integer> titles = new TreeSet<>();
    private final Map<String, Reading.Total> totals = new LinkedHashMap<>();
    private final BitSet written = new BitSet();
    private OptionalInt side = OptionalInt.empty();
    private Line last = new Line(0, 0, "");
    private Reading.@Nullable Total first;
    private int loneNumbers;
    private int lines;

    void read(Line line) {
        if (line.text().isBlank()) {
            return;
        }
        last = line;
        lines++;
        if (line.count() == 1 && ALONE.matcher(line.text()).matches() && loneNumbers++ == 0) {
            first = new Reading.Total(Long.parseLong(line.text().strip()), side, line.first(), true);
        }
        if (line.hasLetters() || line.count() > 0) {
            written.set(line.first());
        }
        if (!line.hasLetters()) {
            return;
        }
        String words = line.text()
                .substring(0, Math.min(LONGEST_SENTENCE, line.text().length()))
                .toLowerCase(Locale.ROOT);
        if (words.chars().filter(Character::isLetter).count() == 1 && line.count() == 0) {
            return;
        }
        Matcher named = SIDE.matcher(words);
        Matcher title = TITLE.matcher(words);
        if (title.find()) {
            name(titles, title.group(1) == null ? "8" : title.group(1));
        }
        if (named.find()) {
            name(sides, named.group(named.group(1) == null ? 2 : 1));
        }
        if (words.contains("solu")
                || words.contains("total")
                || words.contains("count")
                || words.contains("possible")) {
            Matcher total = TOTAL.matcher(title.reset(named.replaceAll(" ")).replaceAll(" "));
            if (total.find()
                    && !PART_OF_THEM.matcher(words).find()
                    && (BOARDS.matcher(words).find() || PLAIN.matcher(words).matches())) {
                claim(total.group(total.group(1) == null ? 2 : 1), words, line.first());
            } else if (NONE.matcher(words).find()
                    && !words.matches(
                            ".*\\b(?:riga|row|col|per quest|from|partendo|backtrack|altr[ae]|ulterior|più|more|other|further).*")) {
                claim("0", words, line.first());
            }
        }
    }

    /** Returns the sides named outright, as in "n = 8" and "8 x 8". */
    Set<Integer> sides() {
        return sides;
    }

    /** Returns the numbers of queens named, as in "Le 8 regine", which need not be the side of this run. */
    Set<Integer> titles() {
        return titles;
    }

    /** Returns the lines that hold a letter or a number. */
    BitSet written() {
        return written;
    }

    boolean isBlank() {
        return lines == 0;
    }

    /** Returns the totals, in the order of the text. A text that is one number, or an empty list, is a total too. */
    List<Reading.Total> totals() {
        String only = lines == 1 ? last.text().strip() : "";
        if (only.matches("\\d{1,15}|\\[]")) {
            claim(only.replace("[]", "0"), "", last.first());
        }
        return totals.values().stream()
                .sorted(Comparator.comparingInt(Reading.Total::line))
                .toList();
    }

    /** Returns the number of the last line, if it has just one that is not a side, or just one after its first colon. */
    Optional<Reading.Total> lastNumber() {
        String words = last.text()
                .substring(0, Math.min(LONGEST_SENTENCE, last.text().length()))
                .toLowerCase(Locale.ROOT);
        Line rest = new Line(
                0,
                0,
                TITLE.matcher(SIDE.matcher(words).replaceAll(" "))
                        .replaceAll(" ")
                        .replaceFirst("^[^:]*\\p{L}: *(?=\\d+\\W*$)", ""));
        return rest.count() == 1 && rest.value(0) >= 0
                ? Optional.of(new Reading.Total(rest.value(0), side, last.first(), !last.hasLetters()))
                : Optional.empty();
    }

    Optional<Reading.Total> loneNumber() {
        return Optional.ofNullable(lines <= FEW_LINES || loneNumbers == 1 ? first : null);
    }

    private void name(Set<Integer> known, String digits) {
        int value = Integer.parseInt(digits);
        if (value > 0 && value <= Reading.MAX_SIZE) {
            known.add(value);
            side = known == sides || sides.isEmpty() ? OptionalInt.of(value) : side;
        }
    }

    private void claim(String digits, String words, int line) {
        // A line that is printed again with another number, as a running total is, takes the place of the one before.
        String label = side.orElse(0) + words.replaceAll("\\P{L}", "");
        if (totals.size() < MOST_TOTALS || totals.containsKey(label)) {
            // A dash before the number may be its sign.
            boolean signed = words.contains("-" + digits);
            long number = Long.parseLong(digits.replaceAll("\\D", ""));
            totals.put(
                    label,
                    new Reading.Total(
                            signed ? -number : number,
                            side,
                            line,
                            !signed && (words.isEmpty() || PLAIN.matcher(words).matches())));
        }
    }
}
