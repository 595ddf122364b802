package it.ottoregine.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Phrases;
import it.ottoregine.run.Tone;
import it.ottoregine.workshop.diagnose.Checks;
import it.ottoregine.workshop.diagnose.Fault;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Review;
import it.ottoregine.workshop.follow.Spots;
import it.ottoregine.workshop.follow.Trail;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.probe.Wire;
import it.ottoregine.workshop.tape.Cursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Says and draws what each move of a recording does. */
final class Story {
    /** How many calls deep a check may be working. */
    private static final int NESTED_CHECKS = 4;

    private static final Pattern COUNTING_LOOP = Pattern.compile("^\\s*for\\s*\\(\\s*\\w+\\s+\\w+\\s*=");

    private final Execution run;
    private final Trail trail;
    private final Optional<Fault> fault;
    private final Moves moves;
    private final int end;

    private final Review review;

    private final Optional<Checks> checks;

    Story(Execution run, Review review, Optional<Checks> checks, Optional<Fault> fault) {
        this.run = run;
        this.review = review;
        this.checks = checks;
        trail = review.trail();
        this.fault = fault;
        moves = trail.moves();
        end = moves.last() + 1;
    }

    Story blind() {
        return new Story(run, review, Optional.empty(), Optional.empty());
    }

    private enum Kind {
        START,
        PUT,
        MOVE,
        REMOVE,
        SOLUTION,
        WRONG,
        END
    }

    Tone tone(int move) {
        return switch (kind(move)) {
            case START, END -> Tone.PLAIN;
            case PUT, MOVE -> Tone.PLACE;
            case REMOVE -> Tone.REMOVE;
            case SOLUTION -> Tone.SOLUTION;
            case WRONG -> Tone.WRONG;
        };
    }

    private Kind kind(int move) {
        if (faultAt(move).isPresent()) {
            return Kind.WRONG;
        }
        if (move <= 0 || move >= end) {
            return move <= 0 ? Kind.START : Kind.END;
        }
        if (moves.isSolution(move)) {
            return Kind.SOLUTION;
        }
        return added(move).length == 0 ? Kind.REMOVE : removed(move).length == 0 ? Kind.PUT : Kind.MOVE;
    }

    Caption caption(int move) {
        return switch (kind(move)) {
            // The verdict tells the fault, so here is only what happens.
            case WRONG ->
                new Caption(
                        faultAt(move).orElseThrow().kind().title(),
                        printedAt(move).isPresent()
                                ? text("trial.as-printed")
                                : move >= end || moves.last() == 0 ? text("trial.stops-here") : action(move));
            case START ->
                new Caption(
                        text("trial.start"),
                        trail.name().map(name -> text("trial.follows", name)).orElse(text("trial.follows-nothing")));
            case END ->
                new Caption(
                        text("trial.end"),
                        text(run.ending() == Ending.FINISHED && run.isWhole() ? "trial.ended" : "trial.recorded")
                                + (stepShown(move) < moves.last() ? " " + text("trial.last-solution") : ""));
            case SOLUTION -> new Caption(text("trial.solution"), action(move) + " " + text("trial.solved", moves.n()));
            case REMOVE -> new Caption(text("trial.remove"), action(move));
            case PUT -> new Caption(text("trial.put"), action(move) + danger(move));
            case MOVE -> new Caption(text("trial.move"), action(move) + danger(move));
        };
    }

    /** Tells what a line did, from where it begins to where it ends, and what the check that it is in should find. */
    Caption ofLine(Cursor begun, Cursor after, List<ProgramMoment.Variable> variables) {
        List<String> sentences = new ArrayList<>();
        List<Cursor.Running> calls = begun.calls(NESTED_CHECKS);
        for (ProgramMoment.Variable variable : variables) {
            String value = variable.rows().get(0).stream().findFirst().orElse("");
            boolean plain = variable.shape() == ProgramMoment.Shape.PLAIN;
            if (variable.name().equals(Wire.RETURNED) && plain) {
                sentences.add(text("trial.returns", calls.get(0).call().brief(), value));
            } else if (!variable.changed().isEmpty() && !variable.name().equals(Wire.RETURNED)) {
                sentences.add(text(
                        !plain ? "trial.changes" : value.equals("?") ? "trial.unset" : "trial.now",
                        variable.name(),
                        value));
            }
        }
        after.call()
                .filter(call -> call.start() >= begun.position())
                .ifPresent(call -> sentences.add(text("trial.calls", call.brief())));
        question(calls)
                .ifPresent(asked -> sentences.add(
                        asked.attacks().isEmpty()
                                ? text("trial.asks-safe", asked.square())
                                : text("trial.asks-attacked", asked.square(), Phrases.byQueens(asked.attacks()))));
        return new Caption(
                text("trial.line", Integer.toString(begun.line())),
                sentences.isEmpty()
                        ? text(isCountingLoop(begun) ? "trial.loop-head" : "trial.runs-line")
                        : String.join(" ", sentences));
    }

    /** The last step of a counter that a loop declares is never recorded: by the next line it is gone. */
    private boolean isCountingLoop(Cursor at) {
        return run.program()
                .file(at.file())
                .text()
                .lines()
                .skip(Math.max(0, at.line() - 1))
                .limit(1)
                .anyMatch(COUNTING_LOOP.asPredicate());
    }

    /** Returns the board between two moves. Inside a check, it shows the square in question and who attacks it. */
    Diagram during(int step, List<Cursor.Running> calls) {
        return question(calls)
                .map(asked -> drawn(asked.queens()).withTrial(asked.square(), asked.attacks()))
                .orElseGet(() -> bare(step));
    }

    private Optional<Checks.Question> question(List<Cursor.Running> calls) {
        return calls.stream()
                .limit(NESTED_CHECKS)
                .flatMap(running -> checks.flatMap(known -> known.question(running.call(), running.depth())).stream())
                .filter(asked -> asked.square().isOn(moves.n()))
                .findFirst();
    }

    /** Returns the queens alone. A board too large to follow is left empty. */
    Diagram bare(int step) {
        return drawn(moves.n() > Puzzle.MAX_SIZE ? Arrangement.empty(Puzzle.MAX_SIZE) : moves.arrangement(step));
    }

    /** The homework's fixed queens and barred squares are shown throughout. */
    private Diagram drawn(Arrangement queens) {
        return Diagram.of(
                new Puzzle(queens.n(), review.bounds().fixed(), review.bounds().barred()), queens);
    }

    Diagram diagram(int move) {
        Optional<Arrangement> printed = printedAt(move);
        if (printed.isPresent()) {
            return drawn(printed.get()).withConflicts(printed.get());
        }
        int step = stepShown(move);
        Arrangement queens = moves.arrangement(step);
        Optional<Fault> fault = faultAt(move).filter(found -> found.square().isPresent());
        if (fault.isPresent()) {
            Square square = fault.get().square().orElseThrow();
            return switch (fault.get().kind()) {
                case CONFLICT -> drawn(queens.without(square)).withTrial(square, queens.attacksOn(square));
                case SKIPPED ->
                    bare(step)
                            .with(
                                    Diagram.Kind.LEFT,
                                    before(move, square).queens().stream()
                                            .filter(queen -> !queens.has(queen))
                                            .toList())
                            .with(Diagram.Kind.HINT, List.of(square));
                default -> bare(step).with(Diagram.Kind.ATTACKER, List.of(square));
            };
        }
        if (moves.isSolution(step)) {
            return bare(step).with(Diagram.Kind.SOLVED, queens.queens());
        }
        if (move != step || step == 0) {
            return bare(step);
        }
        return bare(step)
                .with(Diagram.Kind.LEFT, onBoard(removed(step)))
                .with(Diagram.Kind.PLACED, onBoard(added(step)))
                .withAttacks(attacks(step));
    }

    /** Returns the queens under which a square was skipped: those put before its turn came. */
    private Arrangement before(int move, Square skipped) {
        int[] queens = moves.queens(move - 1);
        int count = 0;
        while (count < queens.length
                && Spots.isSafe(Spots.of(skipped.row(), skipped.column()), queens, count + 1, moves.n())) {
            count++;
        }
        return Spots.arrangement(Arrays.copyOf(queens, count), moves.n());
    }

    /** A search that has gone well leaves its last tries behind, which would look like a failure. */
    private int stepShown(int move) {
        boolean well = move >= end && fault.isEmpty() && trail.whole() && run.isWhole();
        return well
                ? Arrays.stream(moves.solutionSteps()).max().orElse(moves.last())
                : Math.max(0, Math.min(move, moves.last()));
    }

    private Optional<Arrangement> printedAt(int move) {
        return faultAt(move)
                .flatMap(Fault::printed)
                .filter(board -> board.n() == moves.n() && board.n() <= Puzzle.MAX_SIZE);
    }

    private Optional<Fault> faultAt(int move) {
        return fault.filter(found -> found.step().orElse(end) == move);
    }

    private String action(int move) {
        List<String> put = names(added(move));
        List<String> taken = names(removed(move));
        String line = Integer.toString(moves.line(move));
        if (moves.isGiven(move)) {
            return text("trial.given", put);
        }
        if (put.isEmpty() || taken.isEmpty()) {
            return text(put.isEmpty() ? "trial.removes" : "trial.puts-on", line, put.isEmpty() ? taken : put);
        }
        return put.size() == 1 && taken.size() == 1
                ? text("trial.moves", line, taken, put)
                : text("trial.replaces", line, taken, put);
    }

    private String danger(int move) {
        List<Attack> attacks = attacks(move);
        return attacks.isEmpty()
                ? ""
                : " " + text("trial.attacked", attacks.get(0).to(), Phrases.byQueens(attacks));
    }

    private List<Attack> attacks(int move) {
        List<Square> put = onBoard(added(move));
        return put.size() == 1 ? moves.arrangement(move).attacksOn(put.get(0)) : List.of();
    }

    private int[] added(int move) {
        return missingFrom(moves.queens(move - 1), moves.queens(move));
    }

    private int[] removed(int move) {
        return missingFrom(moves.queens(move), moves.queens(move - 1));
    }

    /** Returns the queens of the second board that the first lacks, counting twice one that stands twice. */
    private static int[] missingFrom(int[] board, int[] other) {
        int kept = Spots.shared(board, other);
        int[] rest = Arrays.copyOfRange(board, kept, board.length);
        return Arrays.stream(other, kept, other.length)
                .filter(spot -> !Spots.contains(rest, spot))
                .toArray();
    }

    private List<Square> onBoard(int[] spots) {
        return Spots.arrangement(spots, moves.n()).queens();
    }

    private List<String> names(int[] spots) {
        return Arrays.stream(spots)
                .mapToObj(Spots::square)
                .map(square -> square.isOn(moves.n()) ? square.toString() : text("trial.outside"))
                .toList();
    }
}
