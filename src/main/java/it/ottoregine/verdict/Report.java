package it.ottoregine.verdict;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Axis;
import it.ottoregine.notation.Reading;
import it.ottoregine.verdict.Verdict.Doubt;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * The summary of a text that the user gives as a result. That settles which reading holds, so where the {@link Policy}
 * hesitates between two, the text is wrong.
 *
 * @param all whether the homework was every solution; otherwise the only question is whether each board is one
 * @param sentences in Italian, the verdict first
 */
public record Report(Tally tally, boolean all, Outcome outcome, List<String> sentences) {
    /** Fewer wrong boards than this may show a pattern by chance. */
    private static final int FEWEST_FOR_A_PATTERN = 10;

    private static final int MOST_TOTALS = 15;

    public static Report on(Reading reading, OptionalInt side, boolean all, Variant variant) {
        Tally tally = new Tally(reading, side, variant);
        Verdict verdict = Policy.judge(all, tally, Conduct.UNSEEN);
        boolean onTheWay = verdict.equals(new Verdict.Unknown(Doubt.ON_THE_WAY));
        boolean suspected = verdict instanceof Verdict.Unknown unknown
                && unknown.suspicion().isPresent();
        int bad = tally.boards() - tally.listed();
        Outcome outcome = onTheWay
                ? Outcome.UNKNOWN
                : bad > 0 || (all && suspected)
                        ? Outcome.WRONG
                        : all ? verdict.outcome() : tally.boards() > 0 ? Outcome.RIGHT : Outcome.UNKNOWN;
        List<String> sentences = new ArrayList<>();
        if (tally.boards() > 0) {
            sentences.add(
                    onTheWay
                            ? verdict.sentence()
                            : bad > 0
                                    ? text(
                                            tally.boards() == 1 ? "check.head.not-one" : "check.head.wrong",
                                            bad,
                                            tally.boards())
                                    : headline(tally, outcome));
        }
        sentences.addAll(details(tally, all));
        return new Report(tally, all, outcome, sentences);
    }

    /** Returns how many solutions the boards lack, where that is known and worth saying. */
    public Optional<Long> missing() {
        return missing(tally, all);
    }

    /** Returns the likely bug, where the boards are strong evidence of one. */
    public static Optional<String> likelyBug(Tally tally) {
        if (tally.different() == 1 && tally.right() == 0 && tally.boards() > 1 && tally.boards() == tally.count()) {
            return Optional.of(text("check.bug.not-copied"));
        }
        if (tally.different() - tally.right() - tally.incomplete() < FEWEST_FOR_A_PATTERN) {
            return Optional.empty();
        }
        Set<Axis> axes = EnumSet.noneOf(Axis.class);
        boolean neighbours = false;
        for (BoardCheck check : (Iterable<BoardCheck>) tally.stream().map(tally::check)::iterator) {
            for (Attack conflict : check.conflicts()) {
                axes.add(conflict.axis());
                neighbours |= conflict.to().row() - conflict.from().row() == 1;
            }
            if (check.offBoard().isPresent()
                    || check.breach().isPresent()
                    || check.conflicts().size() == BoardCheck.MOST_CONFLICTS
                    || !axes.stream().allMatch(Axis::isDiagonal)
                    || (axes.size() > 1 && neighbours)) {
                return Optional.empty();
            }
        }
        return Optional.of(text(axes.size() == 1 ? "check.bug.one-diagonal" : "check.bug.previous-row-only"));
    }

    private static Optional<Long> missing(Tally tally, boolean all) {
        long count = tally.count();
        return Optional.of(count - tally.right()).filter(any -> count >= 0 && tally.boards() > (all ? 0 : 1));
    }

    private static String headline(Tally tally, Outcome outcome) {
        long count = tally.count();
        if (outcome != Outcome.RIGHT) {
            return text(
                    outcome == Outcome.WRONG
                            ? "check.head.not-all"
                            : count < 0 ? "check.head.uncounted" : "check.head.unsure",
                    tally.variant().largest());
        }
        if (tally.boards() > 1) {
            return text(tally.boards() > tally.right() ? "check.head.repeats" : "check.head.right");
        }
        return text(
                count > 1 ? "check.head.one-of" : "check.head.one",
                count,
                tally.variant().name(tally.side()));
    }

    private static List<String> details(Tally tally, boolean all) {
        Reading reading = tally.reading();
        List<String> sentences = new ArrayList<>();
        if (tally.boards() > 1) {
            sentences.add(text(
                    "check.summary",
                    tally.boards(),
                    tally.right(),
                    tally.boards() - tally.different(),
                    tally.incomplete(),
                    tally.wrong()));
        }
        missing(tally, all)
                .filter(missing -> missing + tally.right() > 0)
                .ifPresent(missing -> sentences.add(coverage(tally, missing)));
        reading.totals().stream().limit(MOST_TOTALS).forEach(total -> sentences.add(words(total, tally.variant())));
        if (tally.boards() == 0) {
            sentences.add(
                    text(reading.blank() ? "check.blank" : sentences.isEmpty() ? "read.nothing" : "check.no-board"));
        } else if (reading.doubtful() > 0) {
            sentences.add(text("check.doubtful", reading.doubtful()));
        }
        likelyBug(tally).ifPresent(sentences::add);
        return sentences;
    }

    private static String coverage(Tally tally, long missing) {
        long count = missing + tally.right();
        if (missing == 0) {
            return tally.boards() == tally.listed()
                    ? text("check.complete", count, tally.variant().name(tally.side()))
                    : text("check.complete-among", count, tally.boards() - tally.listed());
        }
        List<String> named =
                tally.missing().stream().map(Arrangement::arrayText).toList();
        String lacking =
                missing == named.size() ? text("check.missing", named) : text("check.missing-many", missing, named);
        return text(tally.right() == 0 ? "check.coverage-none" : "check.coverage", tally.right(), count, lacking);
    }

    private static String words(Reading.Total total, Variant variant) {
        int n = total.side().orElse(0);
        long count = variant.count(n);
        String claim =
                text(total.solutions() == 0 ? "check.total.none" : "check.total.some", total.line(), total.solutions());
        return count < 0
                ? text(n == 0 ? "check.total.no-side" : "check.total.uncounted", claim, variant.largest())
                : text(
                        count == total.solutions() ? "check.total.true" : "check.total.false",
                        claim,
                        variant.name(n),
                        count);
    }
}
