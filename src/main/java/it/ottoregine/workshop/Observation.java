package it.ottoregine.workshop;

import static it.ottoregine.workshop.Answers.SMALLEST_SET;

import it.ottoregine.notation.Reading;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.verdict.Conduct;
import it.ottoregine.verdict.Conduct.Care;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Tally;
import it.ottoregine.verdict.Variant;
import it.ottoregine.verdict.Verdict.Doubt;
import it.ottoregine.verdict.Witness;
import it.ottoregine.workshop.diagnose.Checks;
import it.ottoregine.workshop.follow.Bounds;
import it.ottoregine.workshop.follow.Finder;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Review;
import it.ottoregine.workshop.follow.Trail;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.launch.Failure;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.tape.Round;
import it.ottoregine.workshop.tape.Tape;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a run shows, put in the policy's terms: the size of its board, its result and its conduct. */
final class Observation {
    /** Of a flood, only the start can be a result. */
    private static final int FLOOD_READ = 100_000;

    /** Printing a ready answer takes fewer lines than this for each character. */
    private static final int LINES_PER_CHARACTER = 4;

    private static final Pattern ASKS = Pattern.compile(
            "System\\.in\\b|\\binput\\s*\\(|\\bstdin\\b|\\bscanf|\\bcin\\s*>>|\\bargs\\s*\\[\\s*0|\\bargv\\s*\\[\\s*1|sys\\.argv|argparse|System\\.console|IO\\.readln|showInputDialog");
    private static final Pattern PRINTS =
            Pattern.compile("\\bprint(?:f|ln)?\\s*\\(|\\bcout\\b|\\bput(?:s|char)\\s*\\(");
    private static final Pattern ELSEWHERE = Pattern.compile(
            "\\b(?:java\\.io\\.(?:\\*|File|Print)|java\\.nio|f?open\\s*\\(|fstream|logging|swing|javafx|tkinter|turtle|pygame|matplotlib|cerr|stderr)");
    private static final Pattern CLOCK =
            Pattern.compile("\\b(?:currentTimeMillis|nanoTime|clock|time|perf_counter|now)\\s*\\(");
    private static final Pattern RANDOM =
            Pattern.compile("\\b(?:rand|random)\\s*\\(|\\brandom_device\\b|\\bmt19937|_random_engine\\b");

    final Execution run;
    final Homework homework;
    final Tally result;
    final Trail trail;
    final Review review;

    final Optional<Round> round;
    final Optional<Hindrance> hindrance;

    /** Whether the recorded run gave the plain run's result. If not, it is no evidence about it. */
    final boolean faithful;

    private final Finder finder;
    private final Answers answers;
    private @Nullable Checks checks;

    Observation(Execution run, Homework homework, Optional<Hindrance> known) {
        this.run = run;
        this.homework = homework;
        answers = new Answers(run);
        finder = new Finder(run.tape(), homework.variable());
        if (homework.variable().isPresent()
                && !finder.knowsWanted()
                && !finder.names().isEmpty()) {
            throw new BadInputException(
                    "shop.no-variable", Italian.quoted(homework.variable().get()), finder.names());
        }
        OptionalInt size = homework.n().isPresent() ? homework.n() : ownSize(read(run.output(), OptionalInt.empty()));
        Tally printed = read(run.output(), size);
        // A question is no result.
        Tally answered = !hasResult(printed) && Hindrance.endsOnItsQuestion(run) ? read("", size) : printed;
        result = size.isPresent() ? answered : Tally.unsized(answered.reading());
        trail = finder.follow(size.orElse(homework.offeredSize()));
        review = new Review(trail, bounds(trail.n()));

        faithful = run.isRepeated()
                || (!run.isCaught()
                        && run.isWhole()
                        && printed.agreesWith(read(run.printed().text(), size)));
        round = run.ending().isLimit() && faithful && !run.isWhole() ? Round.of(run.tape()) : Optional.empty();
        Optional<Integer> guessed = Optional.of(homework.offeredSize()).filter(any -> run.isGuessed());
        Optional<Hindrance> outside = known.or(() -> Hindrance.of(run, guessed, tookSize()));
        // What it was answered excuses no crash, and says more than that the answers ran out.
        boolean ranWell =
                outside.map(found -> found.end() instanceof Conduct.Hindered).orElse(run.ending() == Ending.FINISHED);
        hindrance = (ranWell ? ofAnswers() : Optional.<Hindrance>empty()).or(() -> outside);
    }

    private Optional<Hindrance> ofAnswers() {
        return answers.several(
                        round -> Optional.of(read(round, OptionalInt.empty())).filter(printed -> hasResult(printed)))
                .or(this::toldAnotherSize);
    }

    /** Where it was told another size than the homework's and worked on that, the slip is not the program's. */
    private Optional<Hindrance> toldAnotherSize() {
        List<Integer> others = answers.inPlaceOf(homework.n());
        if (others.isEmpty()) {
            return Optional.empty();
        }
        Tally printed = read(run.output(), OptionalInt.empty());
        boolean obeyed = searchedAmong(others).isPresent()
                || others.stream().anyMatch(side -> side >= SMALLEST_SET && tells(printed, side));
        return obeyed ? Optional.of(Hindrance.from("", Doubt.OTHER_SIZE, "")) : Optional.empty();
    }

    /** Returns the side of the board that is searched on, if it is plainly one of these. */
    private OptionalInt searchedAmong(List<Integer> sides) {
        return finder.size(any -> false).stream().filter(sides::contains).findFirst();
    }

    private boolean tells(Tally printed, int side) {
        return printed.stream().anyMatch(board -> board.board().n() == side) || states(printed, side);
    }

    /** Learns the program's checks, which only a wrong step or the window asks about. */
    Checks checks() {
        if (checks == null) {
            checks = new Checks(run.tape(), review);
        }
        return checks;
    }

    /** Tells whether its answer became the size of its result or of its board, which the source does not name. */
    private boolean tookSize() {
        int offered = homework.offeredSize();
        return !names(offered)
                && (hasResult()
                        || (trail.trusted() && finder.size(size -> false).equals(OptionalInt.of(offered))));
    }

    boolean hasResult() {
        return hasResult(result);
    }

    private static boolean hasResult(Tally printed) {
        return printed.boards() > 0 || !printed.reading().totals().isEmpty();
    }

    Conduct conduct() {
        Program program = run.program();
        boolean undefined = program.language() == Language.C || program.language() == Language.CPP;
        // A script that only defines its functions is like a program with no main.
        boolean started = program.language() != Language.PYTHON || run.tape().deepest() > 1;
        return new Conduct(
                end(),
                searched(),
                undefined
                        && !faithful
                        && (run.isCaught() || !program.mentions(RANDOM))
                        && run.tape().lines() > 0,
                started && program.mentions(PRINTS) && !program.mentions(ELSEWHERE),
                program.mentions(CLOCK),
                faithful && trail.trusted() ? Optional.of(memory()) : Optional.empty());
    }

    /** Returns the size of the program's own board, if it is plainly not the homework's. */
    OptionalInt otherSize() {
        OptionalInt own = finder.size(this::names);
        return own.isPresent() && own.getAsInt() != trail.n() && states(result, own.getAsInt())
                ? own
                : OptionalInt.empty();
    }

    private Conduct.End end() {
        Optional<Failure> failure = run.failure();
        if (run.ending() == Ending.NO_MAIN || run.ending() == Ending.STOPPED) {
            return new Conduct.Excused(run.ending() == Ending.STOPPED ? Doubt.STOPPED : Doubt.NO_MAIN);
        }
        if (hindrance.isPresent()) {
            return hindrance.get().end();
        }
        if (run.ending().isLimit()) {
            return new Conduct.Limited(round.map(lines ->
                    new Witness.Circle(run.program().fileName(lines.file()), lines.firstLine(), lines.lastLine())));
        }
        return failure.<Conduct.End>map(error ->
                        new Conduct.Crashed(new Witness.Crash(error.file(), error.line(), error.explanation())))
                .orElse(new Conduct.Finished());
    }

    private Conduct.Memory memory() {
        Moves moves = trail.moves();
        // A blind search may still sift its boards, but not those that it has printed up to a limit.
        Care care = !review.isSearch() || (review.isBlind() && !run.ending().isLimit())
                ? Care.BLIND
                : review.accepted().isPresent() ? Care.FAULTY : Care.SOUND;
        return new Conduct.Memory(
                review.withinReach(),
                care == Care.BLIND || review.triesFirst() ? moves.solutionSteps().length : review.fullBoards(),
                care,
                moves.isSolution(moves.last()),
                // A variable that is not searched on, such as a permutation, may miss boards that the program sees.
                trail.whole()
                        && run.isWhole()
                        && (review.isSearch() || review.solutions().size() == count(trail.n())));
    }

    /** A search recurses once for each row, or takes queens back, or runs far more lines than printing needs. */
    private boolean searched() {
        Tape tape = run.tape();
        long n = trail.n();
        long least = n * n * (homework.all() ? Math.max(1, count(trail.n()) / 2) : 1);
        return !run.isWhole()
                || n < SMALLEST_SET
                || tape.deepest() > n
                || (review.isSearch() && review.triesSquares())
                || tape.work()
                        > Math.max(
                                least, (long) LINES_PER_CHARACTER * run.output().length());
    }

    /** A list that a limit has cut may end in the middle of a board, so its last lines are left out until it reads. */
    private Tally read(String output, OptionalInt size) {
        if (!run.ending().isLimit()) {
            return Tally.read(output, size, homework.variant());
        }
        int end = output.lastIndexOf('\n', FLOOD_READ);
        Tally read = Tally.read(output.substring(0, end + 1), size, homework.variant());
        for (int dropped = 0; !hasResult(read) && end > 0 && dropped < homework.offeredSize(); dropped++) {
            end = output.lastIndexOf('\n', end - 1);
            read = Tally.read(output.substring(0, end + 1), size, homework.variant());
        }
        return read;
    }

    /** Returns the size that the program was given, or else the one that it prints, counts or works on. */
    private OptionalInt ownSize(Tally printed) {
        List<Integer> sizes = run.program().mentions(ASKS) ? answers.sizes() : List.of();
        Optional<Integer> told =
                sizes.stream().filter(side -> tells(printed, side)).findFirst();
        if (told.isPresent()) {
            return OptionalInt.of(told.get());
        }
        List<Integer> shown =
                printed.stream().map(board -> board.board().n()).distinct().toList();
        OptionalInt used = finder.size(this::names);
        OptionalInt size;
        if (!shown.isEmpty()) {
            // A search that stops short of the last row can solve a smaller board by chance.
            int last = shown.get(shown.size() - 1);
            size = used.orElse(0) > last && (used.getAsInt() == last + 1 || !names(last)) && printed.boards() == 1
                    ? OptionalInt.empty()
                    : OptionalInt.of(last);
        } else {
            size = IntStream.range(SMALLEST_SET, Variant.LARGEST - 1)
                    .filter(side -> names(side) && states(printed, side) && (used.isEmpty() || reachesAll(side)))
                    .max();
            size = size.isPresent() ? size : searchedSize(sizes, used);
        }
        return size.orElse(0) < SMALLEST_SET && !sizes.contains(size.orElse(0)) ? OptionalInt.empty() : size;
    }

    /** With no result to go by, an answer that may be a menu's choice is the size only if the board bears it out. */
    private OptionalInt searchedSize(List<Integer> answered, OptionalInt used) {
        if (answers.mayChoose()) {
            return searchedAmong(answered);
        }
        OptionalInt given = answered.stream()
                .mapToInt(Integer::intValue)
                .filter(side -> used.isEmpty() || finder.follow(side).name().isPresent())
                .findFirst();
        return given.isPresent() ? given : used;
    }

    private boolean reachesAll(int side) {
        Trail followed = finder.follow(side);
        return !followed.whole()
                || 2L * new Review(followed, bounds(side)).withinReach().size() >= count(side);
    }

    /** Returns how many solutions the homework has on a board of this side, or −1. */
    long count(int side) {
        return homework.variant().count(side);
    }

    /** A board too small for the variant's squares, or too large to follow, is taken as it comes. */
    private Bounds bounds(int side) {
        return count(side) < 0
                ? Bounds.NONE
                : new Bounds(homework.variant().fixed(), homework.variant().barred());
    }

    private boolean states(Tally printed, int side) {
        Reading reading = printed.reading();
        return Stream.concat(reading.totals().stream(), reading.lastNumber().stream())
                .anyMatch(total -> total.solutions() > 0 && total.solutions() == count(side));
    }

    private boolean names(int size) {
        return run.program().mentions(Pattern.compile("\\b" + size + "\\b"));
    }
}
