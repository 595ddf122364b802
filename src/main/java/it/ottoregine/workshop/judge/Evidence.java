package it.ottoregine.workshop.judge;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Symmetry;
import it.ottoregine.count.SolutionCounter;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.follow.Finder;
import it.ottoregine.workshop.follow.Trail;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.tape.Cursor;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** All that is known of a run: what it printed, the size that it is judged at, and its moves. */
final class Evidence {
    /** The largest board whose solutions are counted while the user waits. */
    static final int LARGEST_COUNTED = 15;

    /** Nobody sets a smaller board as homework without saying so. */
    static final int SMALLEST_SET = 4;

    private static final int FLOOD_READ = 100_000;
    private static final Pattern ASKS = Pattern.compile(
            "System\\.in\\b|\\binput\\s*\\(|\\bstdin\\b|\\bscanf|\\bcin\\s*>>|\\bargs\\s*\\[\\s*0|\\bargv\\s*\\[\\s*1|IO\\.readln|showInputDialog");
    /** Signs that a program measures its time or its work. */
    private static final Pattern MEASURES = Pattern.compile(
            "(?i)time|clock|chrono|instant|tentativ|chiamate|calls|passi|steps|nod[ie]|prove|tries|attempt|itera[tz]i");

    /** A dash that is printed before a number, and so is no minus sign. */
    private static final Pattern DASH = Pattern.compile("[\\p{L}:=] -[\"'%{]|[\"'] *-(?:[\"']\\s*(?:\\+|<<)|[%{])");

    /** A call that prints, on a line that is not a comment. */
    private static final Pattern PRINTS =
            Pattern.compile("(?m)^[^#/\\n]*(?:\\bprint(?:f|ln)?\\s*\\(|\\bcout\\b|\\bput(?:s|char)\\b)");

    /** Somewhere other than standard output for the result to go. */
    private static final Pattern ELSEWHERE = Pattern.compile(
            "File|Writer|PrintStream|open\\s*\\(|fstream|System\\.err|cerr|stderr|[Ll]ogg|swing|javafx|tkinter|turtle|pygame|matplotlib");

    private static final Map<Integer, Long> COUNTS = new ConcurrentHashMap<>();

    final Execution run;
    final Homework homework;
    final Printout printed;
    final int n;
    /** Whether the size was given or shown, and not just supposed. */
    final boolean sized;

    final Trail trail;
    final Review review;
    final List<Arrangement> boards;

    private final Finder finder;

    Evidence(Execution run, Homework homework) {
        this.run = run;
        this.homework = homework;
        finder = new Finder(run.tape(), homework.variable());
        // Of a flood, only the start can be a result.
        String output = run.ending().isLimit()
                ? run.output().substring(0, Math.min(run.output().length(), FLOOD_READ))
                : run.output();
        Printout unsized = Printout.of(output, homework.n());
        OptionalInt size = homework.n().isPresent() ? homework.n() : ownSize(unsized);
        sized = size.isPresent();
        n = size.orElse(homework.offeredSize());
        trail = finder.follow(n);
        review = new Review(trail);
        Printout unsigned = (size.equals(homework.n()) ? unsized : Printout.of(output, size))
                .withUnlabelledTotal(output, n, run.program().mentions(MEASURES), review.searchesOn(run.tape()));
        printed = run.program().mentions(DASH) ? unsigned : unsigned.withSigns(output);
        boards = printed.boards(n);
        if (homework.variable().isPresent()
                && !finder.knowsWanted()
                && !finder.names().isEmpty()) {
            throw new BadInputException(
                    "shop.no-variable", Italian.quoted(homework.variable().get()), finder.names());
        }
    }

    /** Returns how many solutions a board has, or −1 if it is too large to count. */
    static long count(int n) {
        return n > LARGEST_COUNTED
                ? -1
                : COUNTS.computeIfAbsent(
                        n,
                        size -> SolutionCounter.count(Puzzle.plain(size), 1, progress -> {})
                                .solutions());
    }

    /** Tells whether the run was followed to its end, and reached every solution. */
    boolean reachedAll() {
        return review.solutions.size() == count(n);
    }

    /** Tells whether the size is one that the program was given, rather than one made out from its run. */
    boolean isOffered() {
        return run.program().mentions(ASKS) && n == offered();
    }

    /** Tells whether all that speaks against a right result is a number that may count something else. */
    boolean isOnlyVaguelyDenied() {
        long count = count(n);
        Traces traces = new Traces(run.output(), n);
        boolean delivered = boards.isEmpty()
                ? reachedAll() && !printed.none() && count != n && traces.has(count) && traces.emptyLists() == 0
                : boards.size() == count
                        && boards.stream()
                                        .filter(Arrangement::isSolution)
                                        .distinct()
                                        .count()
                                == count;
        return delivered
                && (printed.none() || !printed.totals().isEmpty())
                && !(printed.none() && traces.statesPlainly(0))
                && printed.totals().stream().noneMatch(traces::statesPlainly);
    }

    /** Tells whether the program prints the board as it goes, so that most of what it prints is not its result. */
    boolean isTrace() {
        return review.isSearch()
                && 2 * boards.size() >= review.puts
                && review.puts > n
                && review.accepted().isEmpty();
    }

    /** Tells whether no board had been printed when the search made its last move. */
    boolean printsBoardsAfterSearch() {
        String before = run.output().substring(0, printedAt(trail.moves().last()));
        return review.isSearch()
                && count(n) > 0
                && Printout.of(before, OptionalInt.of(n)).boards().isEmpty();
    }

    /** Tells whether the program had printed all that it prints when the search made its first move. */
    boolean printsOnlyBeforeSearch() {
        return review.isSearch()
                && isMeantToPrint()
                && run.output().substring(printedAt(1)).isBlank();
    }

    private int printedAt(int step) {
        return Math.min(at(step).printed(), run.output().length());
    }

    /** Plays the run up to a move. */
    Cursor at(int step) {
        Cursor cursor = run.tape().start();
        while (cursor.position() < trail.moves().position(step)) {
            cursor.next();
        }
        return cursor;
    }

    /** Tells whether the program has a result to give, and only standard output to give it on. */
    boolean isMeantToPrint() {
        return count(n) != 0 && run.program().mentions(PRINTS) && !run.program().mentions(ELSEWHERE);
    }

    /** Tells whether a board was printed, whichever way round. */
    boolean prints(Arrangement board) {
        return Arrays.stream(Symmetry.values()).anyMatch(turn -> boards.contains(turn.apply(board)));
    }

    /** Returns another size that the program has plainly solved instead of the one that was set. */
    OptionalInt otherSize() {
        if (!sized || !boards.isEmpty() || printed.totals().contains(count(n))) {
            return OptionalInt.empty();
        }
        OptionalInt shown = printed.boards().stream()
                .filter(board -> board.n() > 3 && board.isSolution())
                .mapToInt(Arrangement::n)
                .findFirst();
        OptionalInt other = shown.isPresent() ? shown : sizeOfTotal(printed);
        // A search that stops short of the last row can solve a smaller board by chance.
        return other.isPresent()
                        && (other.getAsInt() > n || (other.getAsInt() < n && !hasRoomForAll()))
                        && (shown.isPresent() || other.equals(finder.size(this::names)))
                        && names(other.getAsInt())
                ? other
                : OptionalInt.empty();
    }

    private boolean hasRoomForAll() {
        return finder.size(this::names).orElse(0) >= n;
    }

    private OptionalInt ownSize(Printout output) {
        boolean asks = run.program().mentions(ASKS);
        int offered = offered();
        List<Integer> shown =
                output.boards().stream().map(Arrangement::n).distinct().toList();
        OptionalInt used = finder.size(this::names);
        OptionalInt solved = output.boards().stream()
                .filter(Arrangement::isSolution)
                .mapToInt(Arrangement::n)
                .max();
        if (asks && (shown.contains(offered) || output.totals().contains(count(offered)))) {
            return OptionalInt.of(offered);
        }
        OptionalInt counted = sizeOfTotal(output);
        if (solved.isPresent() && (solved.getAsInt() > 3 || used.isEmpty())) {
            // A search that stops short solves a smaller board by chance.
            int spare = used.orElse(0) - solved.getAsInt();
            boolean byChance = output.boards().size() == 1 && (spare == 1 || (spare > 1 && !names(solved.getAsInt())));
            return byChance ? OptionalInt.empty() : solved;
        }
        if (counted.isPresent()
                && (used.isEmpty() || used.getAsInt() >= counted.getAsInt())
                && (used.isEmpty()
                        || new Review(finder.follow(counted.getAsInt())).solutions.size()
                                == count(counted.getAsInt()))) {
            return counted;
        }
        if (shown.size() == 1 && (used.isEmpty() || names(shown.get(0)))) {
            return OptionalInt.of(shown.get(0));
        }
        return asks && (used.isEmpty() || finder.follow(offered).name().isPresent()) ? OptionalInt.of(offered) : used;
    }

    private int offered() {
        return homework.input()
                .flatMap(input -> Pattern.compile("\\b[1-9]\\d?\\b")
                        .matcher(input)
                        .results()
                        .findFirst())
                .map(number -> Integer.parseInt(number.group()))
                .orElse(homework.offeredSize());
    }

    /** Returns the largest size that the source names and whose count of solutions is printed. */
    private OptionalInt sizeOfTotal(Printout output) {
        return IntStream.rangeClosed(4, LARGEST_COUNTED - 2)
                .filter(size -> !output.totals().isEmpty()
                        && names(size)
                        && output.totals().contains(count(size)))
                .max();
    }

    private boolean names(int size) {
        return run.program().mentions(Pattern.compile("\\b" + size + "\\b"));
    }
}
