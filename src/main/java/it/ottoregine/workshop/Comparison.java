package it.ottoregine.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.search.Counters;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Search;
import it.ottoregine.verdict.Verdict.Doubt;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Review;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Tells a right program how much it did, beside the lesson's search for the same result. */
final class Comparison {
    private static final long MOST_STEPS = 30_000_000;

    private Comparison() {}

    static List<String> of(Observation seen) {
        List<String> sentences = new ArrayList<>();
        Review review = seen.review;
        Moves moves = seen.trail.moves();
        // A variable that only ever holds solutions shows nothing of the search.
        if (!seen.trail.trusted()
                || seen.hindrance
                        .filter(found -> found.doubt() == Doubt.SEVERAL)
                        .isPresent()
                || !seen.trail.whole()
                || !seen.run.isWhole()
                || !seen.faithful
                || review.solutions().isEmpty()
                || moves.solutionSteps().length == moves.last()) {
            return sentences;
        }
        boolean all = review.solutions().size() > 1 && 2L * review.solutions().size() >= seen.count(moves.n());
        Search search = new Search(Problem.classic(moves.n())
                .with(seen.homework.variant().on(moves.n()))
                .withAll(all));
        while (!search.isOver() && search.step() < MOST_STEPS) {
            search.advance();
        }
        if (!search.isOver()) {
            return sentences;
        }
        Counters lesson = search.counters();
        String goal = text(all ? "trial.for-all" : "trial.for-first");
        if (!review.isSearch()) {
            sentences.add(text("trial.boards", moves.last(), goal, lesson.placed()));
        } else if (review.triesFirst()) {
            sentences.add(text("trial.tries", review.puts(), goal, lesson.attempts(), lesson.placed()));
        } else {
            sentences.add(text("trial.puts", review.puts(), goal, lesson.placed()));
        }
        if (!review.isBlind()) {
            return sentences;
        }
        int[] full = IntStream.rangeClosed(1, moves.last())
                .filter(step -> moves.queens(step).length == moves.n())
                .toArray();
        // Whole boards that come in the order of a dictionary are being tried one by one.
        boolean enumerates = IntStream.range(1, full.length)
                .allMatch(i -> Arrays.compare(
                                moves.arrangement(full[i - 1]).array(),
                                moves.arrangement(full[i]).array())
                        < 0);
        if (review.isSearch() ? review.accepted().isPresent() : enumerates) {
            sentences.add(text("trial.blind", full.length));
        }
        return sentences;
    }
}
