package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.repair.Relocation;
import it.ottoregine.repair.Repair;
import it.ottoregine.run.Album;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Still;
import it.ottoregine.run.Tone;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** Another road: repair by min-conflicts, shown as a recorded run. */
final class RepairChapter {
    private static final int MOST_MOVES = 9;
    private static final int HUGE = 1000;

    private RepairChapter() {}

    static void pages(Pages pages) {
        Arrangement start = Arrangement.of(0, 5, 7, 6, 4, 3, 1, 2);
        // The first draw that ends within a few moves: most take longer, and the page says so.
        List<Relocation> moves = LongStream.iterate(1, seed -> seed + 1)
                .mapToObj(seed -> Relocation.record(start, seed, MOST_MOVES))
                .filter(some -> some.get(some.size() - 1).after().isSolution())
                .findFirst()
                .orElseThrow();
        pages.add(
                "watch",
                script -> new Watching(script, sights(moves)),
                moves.size(),
                HUGE,
                Repair.of(HUGE, 1).moves());
        Arrangement small = Arrangement.of(0, 2, 1);
        Square asked = small.queens().get(1);
        pages.ask(
                "count",
                Drill.DIAGONAL,
                script -> Quiz.number(
                        script,
                        BigInteger.valueOf(small.attacksOn(asked).size()),
                        Diagram.of(small).with(Diagram.Kind.HINT, List.of(asked))),
                asked,
                small.attacksOn(asked).get(0).from());
        pages.ask(
                "proof",
                Drill.ARRANGEMENTS,
                script -> Quiz.choice(script, Diagram.judged(small), Optional.empty()),
                Repair.of(small.n(), 1).moves());
    }

    /** Each move takes two steps: the counts that decide it, and then the move. */
    private static List<Watching.Sight> sights(List<Relocation> moves) {
        List<Moment> moments = new ArrayList<>(List.of(still(
                Tone.PLAIN,
                text("lesson.repair.start"),
                Diagram.judged(moves.get(0).before()),
                moves.get(0).before(),
                moves.get(0).from())));
        for (Relocation move : moves) {
            int row = move.from().row();
            moments.add(still(
                    Tone.PLAIN,
                    text("lesson.repair.choose", move.from()),
                    Diagram.of(move.before()).withCounts(move.before(), row),
                    move.before(),
                    move.from()));
            Diagram moved = Diagram.of(move.after())
                    .with(Diagram.Kind.LEFT, List.of(move.from()))
                    .with(Diagram.Kind.PLACED, List.of(move.to()))
                    .withCounts(move.after(), row);
            moments.add(still(Tone.PLACE, move.sentence(), moved, move.after(), move.to()));
        }
        Relocation last = moves.get(moves.size() - 1);
        moments.add(still(Tone.SOLUTION, "", Diagram.judged(last.after()), last.after(), last.to()));
        return Album.of(moments).stills().stream()
                .map(still -> new Watching.Sight(still, still.caption().sentence(), Optional.empty(), Optional.empty()))
                .toList();
    }

    private static Moment still(Tone tone, String words, Diagram board, Arrangement queens, Square square) {
        return new Still(0, false, tone, new Caption("", words), board, queens, Optional.of(square), Optional.empty());
    }
}
