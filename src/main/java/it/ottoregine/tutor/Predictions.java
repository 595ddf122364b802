package it.ottoregine.tutor;

import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Listing;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Place;
import it.ottoregine.run.Walk;
import it.ottoregine.search.Problem;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where the queens' program, followed line by line, stops for the learner to say what happens next. */
final class Predictions {
    private static final Listing LISTING = Listing.of(Listing.Language.PSEUDOCODE, Problem.classic(4));

    private Predictions() {}

    /** Adds the questions: one for each call of {@code sicura} that is entered, and one of each other kind. */
    static List<Watching.Sight> among(List<Watching.Sight> sights) {
        List<Watching.Sight> asked = new ArrayList<>(sights);
        Set<String> kinds = new HashSet<>();
        for (int i = 1; i < sights.size() - 1; i++) {
            Moment now = sights.get(i).moment();
            Moment next = sights.get(i + 1).moment();
            Diagram board = now.diagram();
            int depth = depth(now);
            Optional<Quiz> question = Optional.empty();
            if (Walk.isInSafe(next) && !Walk.isInSafe(now)) {
                Square square = board.squares(Diagram.Kind.HINT).get(0);
                String name = now.queens().attacksOn(square).isEmpty() ? "safe" : "unsafe";
                question = Optional.of(
                        Quiz.choice(script(name, square.row(), square.column(), square), board, Optional.empty()));
            } else if (isAt(now, "failed") && kinds.add("resume")) {
                int column = now.queens().array()[depth - 2];
                question = Optional.of(
                        Quiz.number(script("resume", depth - 1, depth - 2), BigInteger.valueOf(column), board));
            } else if (isAt(now, "call") && depth(sights.get(i - 1).moment()) > depth && kinds.add("answer")) {
                question = Optional.of(Quiz.choice(
                        script(isAt(next, "pass") ? "true" : "false", depth, depth - 1), board, Optional.empty()));
            } else if (isAt(now, "call") && depth(next) > depth && kinds.add("base")) {
                question = Optional.of(Quiz.choice(
                        script(depth == board.n() ? "base" : "deeper", depth, board.n()), board, Optional.empty()));
            }
            asked.set(i, question.map(sights.get(i)::asking).orElse(sights.get(i)));
        }
        return asked;
    }

    private static Script script(String name, Object... figures) {
        return new Script("lesson.predict." + name, List.of(figures));
    }

    private static boolean isAt(Moment moment, String tag) {
        return moment.place().orElseThrow().line() == LISTING.lineOf(tag);
    }

    private static int depth(Moment moment) {
        return moment.place().flatMap(Place::calls).orElseThrow().size();
    }
}
