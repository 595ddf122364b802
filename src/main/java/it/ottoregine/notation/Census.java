package it.ottoregine.notation;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.notation.Style.Voice;
import it.ottoregine.text.BadInputException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;

/** Counts what was found by style and size, and names the kind that most of the text agrees on. */
final class Census {
    /** A text with more styles than this is prose, and the later ones are not counted. */
    private static final int MOST_STYLES = 10_000;

    private static final Comparator<Kind> EVIDENCE = Comparator.<Kind, Boolean>comparing(
                    kind -> kind.style().voice() != Voice.ATTEMPT && kind.likely > 0)
            .thenComparingInt(kind -> kind.sure)
            .thenComparingInt(kind -> kind.likely)
            .thenComparingInt(kind -> kind.all)
            .thenComparingInt(Kind::size)
            .thenComparing(kind -> kind.style().form(), Comparator.reverseOrder())
            .thenComparingInt(kind -> -kind.first.line());

    private final Map<Style, Map<Integer, Kind>> styles = new HashMap<>();
    private final OptionalInt size;
    private String firstFlaw = "";
    private int broken;

    /** The boards of one style and size. Each count includes the one before it. */
    static final class Kind {
        final Found first;
        int solutions;
        int sure;
        int likely;
        int all;
        int trivial;
        int full;
        int reach;
        String flaw = "";

        Kind(Found first) {
            this.first = first;
        }

        Style style() {
            return first.style();
        }

        int size() {
            return first.size();
        }

        private void count(Found found) {
            boolean isSure = found.isSure();
            solutions += isSure && found.isSolution() ? 1 : 0;
            sure += isSure ? 1 : 0;
            likely += isSure || found.isLikely() ? 1 : 0;
            all++;
            trivial += found.isTrivial() ? 1 : 0;
            full += found.count() == found.size() ? 1 : 0;
            reach = Math.max(reach, found.reach());
            flaw = flaw.isEmpty() ? found.flaw() : flaw;
        }
    }

    Census(Offers offers, OptionalInt size) {
        this.size = size;
        offers.forEach(found -> {
            if (found.isBroken()) {
                firstFlaw = broken++ == 0 ? found.flaw() : firstFlaw;
            } else if (styles.size() < MOST_STYLES || styles.containsKey(found.style())) {
                styles.computeIfAbsent(found.style(), style -> new HashMap<>())
                        .computeIfAbsent(found.size(), side -> new Kind(found))
                        .count(found);
            }
        });
    }

    /** Returns the kind that leads, or nothing if the text has no board; refuses a text that leaves it in doubt. */
    Optional<Kind> leader() {
        List<Kind> all = styles.values().stream()
                .flatMap(sizes -> sizes.values().stream())
                .toList();
        List<Kind> kinds = all.stream().filter(this::mayLead).toList();
        Optional<Kind> best = kinds.stream().max(EVIDENCE).map(this::grown);
        if (size.isPresent() && best.isPresent()) {
            int n = size.getAsInt();
            Kind other = best.get();
            best = kinds.stream()
                    .filter(kind -> kind.size() == n
                            || kind.first.side() == 0
                            || (kind.size() < n && kind.style().form() == Notation.LIST))
                    .filter(kind -> kind.likely > 0 || other.likely == 0)
                    .max(Comparator.<Kind, Boolean>comparing(kind -> kind.size() == n
                                    && kind.likely > 0
                                    && kind.style().voice() != Voice.ATTEMPT)
                            .thenComparing(EVIDENCE));
            if (best.isEmpty()) {
                throw refusal(text("read.at", other.first.line(), text("read.other-size", other.size(), n)));
            }
        }
        int read = best.map(kind -> kind.likely == 0 ? -1 : total(kind.style(), each -> each.likely))
                .orElse(-1);
        // A tiny board beside a broken one is a piece of it.
        if (broken > (best.filter(kind -> kind.size() < Found.SMALLEST).isPresent() ? 0 : read + 1)) {
            throw refusal(firstFlaw);
        }
        Optional<Kind> flawed = best.or(() -> all.stream()
                        .filter(kind -> kind.size() >= Found.SMALLEST)
                        .max(EVIDENCE))
                .filter(kind -> read < 0 && !kind.flaw.isEmpty());
        if (flawed.isPresent()) {
            throw refusal(flawed.get().flaw);
        }
        return best;
    }

    /** Tells whether a style prints nothing but whole boards, whatever their sizes. */
    boolean isAllSure(Style style) {
        return total(style, kind -> kind.size() < Found.SMALLEST && kind.size() == kind.full ? 0 : kind.all - kind.sure)
                == 0;
    }

    int total(Style style, ToIntFunction<Kind> count) {
        return styles.getOrDefault(style, Map.of()).values().stream()
                .mapToInt(count)
                .sum();
    }

    static BadInputException refusal(String flaw) {
        return new BadInputException("read.flaw", flaw);
    }

    /** Queens named in sentences are the story of a search if most groups of them stop short. */
    boolean isStory(Style style) {
        return !style.form().isList()
                && !style.form().isDrawn()
                && style.voice() != Voice.NONE
                && (style.voice() == Voice.ATTEMPT
                        || (!style.enclosed()
                                && style.voice() == Voice.OTHER
                                && total(style, kind -> kind.all) > Math.max(1, 2 * total(style, kind -> kind.full))));
    }

    /** With little evidence, it must stand by itself on its line, with hardly a value that a board could not hold. */
    private boolean mayLead(Kind kind) {
        Style style = kind.style();
        Found first = kind.first;
        if (kind.likely > 0 || style.form().isDrawn()) {
            return !isStory(style);
        }
        int n = Math.max(size.orElse(0), kind.size());
        int off = first.outside(Arrangement.EMPTY, n);
        return switch (style.form()) {
            case DIGITS ->
                off == 0
                        && (kind.all > 1
                                ? first.line() == first.lastLine() && kind.reach <= n
                                : size.orElse(0) == kind.size());
            case LIST ->
                style.enclosed()
                        ? style.isDirect() || (kind.size() >= Found.SMALLEST && off <= 1)
                        : style.isDirect() && off <= (kind.size() < Found.SMALLEST ? 0 : kind.size() / 4);
            default ->
                style.isDirect()
                        ? (first.count() > 1
                                        || (style.voice() == Voice.NONE
                                                && kind.reach <= size.orElse(Puzzle.CLASSIC_SIZE)))
                                && !(first.isTrivial()
                                        && kind.reach > Math.max(first.count(), size.orElse(Puzzle.CLASSIC_SIZE)))
                        : first.isTrivial() && first.count() >= Found.SMALLEST && kind.reach <= first.count();
        };
    }

    /** A list that grows as the search goes on passes through smaller solutions; its longest is the board. */
    private Kind grown(Kind kind) {
        return kind.style().form().isDrawn() || isAllSure(kind.style())
                ? kind
                : styles.getOrDefault(kind.style(), Map.of()).values().stream()
                        .filter(other -> other.equals(kind) || other.sure > 0)
                        .max(Comparator.comparingInt(Kind::size))
                        .orElse(kind);
    }
}
