package it.ottoregine.workshop.diagnose;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Square;
import it.ottoregine.text.Italian;
import it.ottoregine.workshop.diagnose.Fault.Kind;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Review;
import it.ottoregine.workshop.follow.Slip;
import it.ottoregine.workshop.follow.Spots;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.tape.Cursor;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns what went wrong into a {@link Fault}: where it happened, then what happened, then why it is wrong. */
public final class Wording {
    private final Execution run;
    private final Review review;
    private final Moves moves;
    private final int end;

    public Wording(Execution run, Review review) {
        this.run = run;
        this.review = review;
        moves = review.trail().moves();
        end = moves.last() + 1;
    }

    public Fault of(Slip slip) {
        int step = slip.step();
        Square square = Spots.square(slip.spot());
        String clause = switch (slip.kind()) {
            case CONFLICT -> conflict(slip, square);
            case SHARED_ROWS -> conflict(slip, square) + " " + text("fault.shared-rows");
            case BREACH ->
                review.bounds().fixed().stream()
                        .filter(queen -> queen.row() == square.row())
                        .findFirst()
                        .map(queen -> text("fault.not-fixed", square, queen))
                        .orElse(text("fault.barred", square));
            case OFF_BOARD -> offBoard(square);
            case SKIPPED -> skipped(slip, square);
            case FORGOTTEN -> text(step == end ? "fault.forgotten-at-end" : "fault.forgotten", square);
            case REPEATED -> text("fault.repeated", firstTime(step));
        };
        Kind kind = slip.kind() == Slip.Kind.SHARED_ROWS || slip.kind() == Slip.Kind.BREACH
                ? Kind.CONFLICT
                : Kind.valueOf(slip.kind().name());
        Optional<Square> named = Optional.of(square)
                .filter(any -> kind != Kind.OFF_BOARD && kind != Kind.REPEATED && square.isOn(moves.n()));

        // No line is to blame for what is left undone at the end, nor for what was there from the start.
        int at = Math.min(step, moves.last());
        return placed(
                kind,
                named,
                step,
                file(moves.file(at)),
                step == end || moves.isGiven(step) ? 0 : moves.line(at),
                clause);
    }

    /** Returns a fault that shows at the end of the run. */
    public Fault atEnd(Kind kind, String file, int line, String clause) {
        return placed(kind, Optional.empty(), end, file, line, clause);
    }

    /** Returns "linea 8", with the file's name if there are several. */
    public static String place(Program program, String file, int line) {
        return program.code().size() > 1
                ? text("fault.line-of", Integer.toString(line), file)
                : text("fault.line", Integer.toString(line));
    }

    /** Blames the line that printed last. */
    public Fault ofResult(Kind kind, Optional<Square> square, Fault bare) {
        int file = 0;
        int line = 0;
        int printed = 0;
        for (Cursor cursor = run.tape().start(); cursor.next(); ) {
            if (cursor.printed() != printed && !run.tape().isFull()) {
                printed = cursor.printed();
                file = cursor.file();
                line = cursor.line();
            }
        }
        return new Fault(kind, square, step(end), file(file), line, bare.sentence(), bare.printed());
    }

    private String conflict(Slip slip, Square square) {
        int[] queens = moves.queens(slip.step());
        Arrangement others =
                Spots.arrangement(slip.under() < 0 ? queens : Arrays.copyOf(queens, slip.under()), moves.n());
        List<Attack> attacks = others.attacksOn(square);
        if (attacks.isEmpty()) {
            return text("fault.occupied", square);
        }
        Attack attack = attacks.get(0);
        return text(
                slip.under() < 0 ? "fault.delivered" : moves.isGiven(slip.step()) ? "fault.given" : "fault.conflict",
                square,
                attack.from(),
                attack.axis().word());
    }

    private String offBoard(Square square) {
        boolean row = square.row() < 0 || square.row() >= moves.n();
        return text(
                "fault.off-board",
                text(row ? "word.row" : "word.column"),
                (row ? square.row() : square.column()) + 1,
                moves.n());
    }

    private String skipped(Slip slip, Square square) {
        List<Square> under = Arrays.stream(moves.queens(slip.step() - 1))
                .limit(slip.under())
                .mapToObj(Spots::square)
                .toList();
        String line = review.order().byColumns()
                ? text("fault.column", Square.columnName(square.column()))
                : text("fault.row", square.row() + 1);
        String what = slip.step() == end ? text("fault.ends", square) : text("fault.gives-up", line, square);
        return what + " " + (under.isEmpty() ? text("fault.safe-alone", square) : text("fault.safe", under, square));
    }

    private int firstTime(int step) {
        Arrangement solution = moves.arrangement(step);
        return Arrays.stream(moves.solutionSteps())
                .filter(earlier -> moves.arrangement(earlier).equals(solution))
                .findFirst()
                .orElse(step);
    }

    private Fault placed(Kind kind, Optional<Square> square, int step, String file, int line, String clause) {
        String place = place(run.program(), file, line);
        String sentence;
        if (step(step).isEmpty()) {
            sentence = Italian.capitalized(line == 0 ? clause : place + ": " + clause);
        } else {
            sentence = line == 0 ? text("fault.at-step", step, clause) : text("fault.at", step, place, clause);
        }
        return new Fault(kind, square, step(step), file, line, sentence, Optional.empty());
    }

    private OptionalInt step(int step) {
        return review.trail().name().isPresent() ? OptionalInt.of(step) : OptionalInt.empty();
    }

    private String file(int number) {
        return run.program().fileName(number);
    }
}
