package it.ottoregine.workshop;

import it.ottoregine.run.LogPage;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Run;
import it.ottoregine.run.Tone;
import it.ottoregine.workshop.diagnose.Checks;
import it.ottoregine.workshop.diagnose.Fault;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Review;
import it.ottoregine.workshop.follow.Trail;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.tape.Call;
import it.ottoregine.workshop.tape.Change;
import it.ottoregine.workshop.tape.Cursor;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A run that can be seen in any order, at two grains. <i>Moves</i> go from 0, the start, to {@link #lastMove()}, the
 * end. <i>Points</i> go from 0 to {@link #lastPoint()}, with one in between for each line, just after it has run. A
 * moment is played from the nearest bookmark, a few thousand events back. It never changes, so any thread may read it.
 */
public final class Recording implements Run<Moment> {
    private static final int EVENTS_PER_BOOKMARK = 4_096;
    private static final int MOST_CALLS = 200;

    /** A place on the tape, and the latest change to the board's variable there. */
    private record Bookmark(Cursor cursor, Change change) {}

    private final Execution run;
    private final Trail trail;
    private final Moves moves;
    private final Optional<Fault> fault;
    private final Story story;
    private final Inspector inspector;
    private final List<Bookmark> bookmarks = new ArrayList<>();
    private final Bookmark end;

    Recording(Execution run, Review review, Checks checks, Optional<Fault> fault) {
        this.run = run;
        trail = review.trail();
        inspector = new Inspector(run.tape(), trail);
        moves = trail.moves();
        this.fault = fault;
        story = new Story(run, review, Optional.of(checks), fault);
        Cursor cursor = run.tape().start();
        Change change = Change.NONE;
        int events = 0;
        do {
            change = cursor.follow(trail.variable(), change);
            if (events++ % EVENTS_PER_BOOKMARK == 0) {
                bookmarks.add(new Bookmark(cursor.copy(), change));
            }
        } while (cursor.next());
        end = new Bookmark(cursor, change);
    }

    private Recording(Recording told) {
        run = told.run;
        trail = told.trail;
        inspector = told.inspector;
        moves = told.moves;
        fault = Optional.empty();
        story = told.story.blind();
        bookmarks.addAll(told.bookmarks);
        end = told.end;
    }

    /** Returns the same run with no wrong step, and no word on what a check should answer. */
    Recording blind() {
        return new Recording(this);
    }

    /** Returns the number of the step that ends the run, one after the last change to the board. */
    public int lastMove() {
        return moves.last() + 1;
    }

    public int lastPoint() {
        return end.cursor().lines() + 1;
    }

    /** Returns the point up to which no line is left out. After it there are only the lines that change something. */
    public int everyLineUpTo() {
        return Math.min(lastPoint(), run.tape().everyLineUpTo());
    }

    /** Returns the move to show for the fault. */
    public OptionalInt faultMove() {
        return fault.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(fault.get().step().orElse(lastMove()));
    }

    @Override
    public long steps() {
        return lastMove();
    }

    /** The story tells each move without playing the tape. */
    @Override
    public LogPage log(long last) {
        return LogPage.of(
                last,
                move -> new LogPage.Line(
                        move, story.tone((int) move), story.caption((int) move).sentence()));
    }

    /** There can be a million, so each is played only when it is asked for. */
    @Override
    public Optional<List<Moment>> linesAfter(Moment moment) {
        int move = (int) moment.number();
        int first = (move == 0 ? 0 : pointOf(move)) + 1;
        int count = Math.max(0, pointOf(move + 1) - first);
        return Optional.of(new AbstractList<>() {
            @Override
            public Moment get(int index) {
                return atPoint(first + Objects.checkIndex(index, count));
            }

            @Override
            public int size() {
                return count;
            }
        });
    }

    /** Returns the point of the line that is running at a position of the tape. */
    public int pointAt(int position) {
        return seek(cursor -> cursor.position() <= position).cursor().lines();
    }

    /** Returns the nearest point after this one, or before it, whose line passes a test. It may play the whole tape. */
    public OptionalInt find(int point, boolean forwards, Predicate<Cursor> wanted) {
        OptionalInt found = OptionalInt.empty();
        Cursor cursor = forwards
                ? seek(early -> early.lines() <= point).cursor()
                : run.tape().start();
        while (cursor.next() && (forwards ? found.isEmpty() : cursor.lines() < point)) {
            found = cursor.isAtLine() && wanted.test(cursor) ? OptionalInt.of(cursor.lines()) : found;
        }
        return found;
    }

    /** Returns the point of the line that makes a move. */
    private int pointOf(int move) {
        return move >= lastMove() ? lastPoint() : placeOf(move).cursor().lines();
    }

    @Override
    public ProgramMoment at(long move) {
        if (move >= lastMove()) {
            return moment(
                    lastMove(),
                    end,
                    run.ending() == Ending.CRASHED
                            ? end.cursor()
                            : begun(end.cursor().lines()),
                    true);
        }
        int point = placeOf((int) move).cursor().lines();
        // A line may make several moves, and only the last has the line's own variables.
        Bookmark after = seek(cursor -> cursor.lines() <= point);
        boolean last = move > 0 && moves.stepAt(after.cursor().position()) == move;
        Bookmark place = last ? after : placeOf((int) move);
        return moment((int) Math.max(0, move), place, last ? begun(point) : place.cursor(), true);
    }

    public Execution execution() {
        return run;
    }

    /** Returns the tree of the calls, which is built when first asked for. A blind one marks no wrong branch. */
    public Supplier<CallTree> calls(boolean blind) {
        Map<Boolean, CallTree> built = new ConcurrentHashMap<>();
        return () ->
                built.computeIfAbsent(blind, any -> new CallTree(run.tape(), moves, blind ? Optional.empty() : fault));
    }

    /** Returns the move that a point belongs to. */
    public int moveAt(int point) {
        return moves.stepAt(seek(cursor -> cursor.lines() <= point).cursor().position());
    }

    /** Returns how many of the lines after that move lead to the point. */
    public int linesInto(int point) {
        int move = moveAt(point);
        return point - (move == 0 ? 0 : pointOf(move));
    }

    /** Returns the run just after so many lines. */
    public ProgramMoment atPoint(int point) {
        Bookmark place = seek(cursor -> cursor.lines() <= point);
        Cursor begun = begun(point);
        int move = moves.stepAt(place.cursor().position());
        return moment(move, place, begun, moves.position(move) > begun.position());
    }

    /** Returns the tape where a point's line has just begun. */
    private Cursor begun(int point) {
        Cursor begun = seek(cursor -> cursor.lines() < point).cursor();
        begun.next();
        return begun;
    }

    private Bookmark placeOf(int move) {
        int position = moves.position(Math.max(0, move));
        return seek(cursor -> cursor.position() <= position);
    }

    /** Returns the last place that passes a test, which must hold for a first stretch of the tape and no more. */
    private Bookmark seek(Predicate<Cursor> early) {
        int low = 0;
        for (int high = bookmarks.size() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (early.test(bookmarks.get(middle).cursor())) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        Cursor cursor = bookmarks.get(low).cursor().copy();
        Change change = bookmarks.get(low).change();
        for (Cursor ahead = cursor.copy(); ahead.next() && early.test(ahead); ) {
            cursor.next();
            change = cursor.follow(trail.variable(), change);
        }
        return new Bookmark(cursor, change);
    }

    /** Takes the state from {@code place}, and the line and the calls from {@code code}. */
    private ProgramMoment moment(int move, Bookmark place, Cursor code, boolean moving) {
        int step = Math.min(move, moves.last());
        boolean over = move == lastMove();
        Optional<Fault> here =
                fault.filter(found -> moving && faultMove().equals(OptionalInt.of(move)) && found.line() > 0);
        // A program that has finished is left with the variables of its outermost call.
        boolean finished = over && run.isWhole() && run.ending() == Ending.FINISHED;
        List<Cursor.Running> calls = code.calls(MOST_CALLS).stream()
                .filter(running -> !finished || running.depth() == 1)
                .toList();
        List<ProgramMoment.Frame> stack = calls.stream()
                .map(running -> new ProgramMoment.Frame(
                        running.call().text(),
                        run.program().fileName(running.call().file()),
                        running.line(),
                        inspector.reaches(place.cursor().position()),
                        () -> variables(running, place, code)))
                .toList();
        return new ProgramMoment(
                move,
                over ? lastPoint() : place.cursor().lines(),
                over,
                moving ? story.tone(move) : Tone.PLAIN,
                moving
                        ? story.caption(move)
                        : story.ofLine(
                                code,
                                place.cursor(),
                                stack.isEmpty()
                                        ? List.of()
                                        : stack.get(0).variables().get()),
                moving ? story.diagram(move) : story.during(step, calls),
                moves.arrangement(step),
                here.map(Fault::file).orElse(run.program().fileName(code.file())),
                here.map(Fault::line).orElse(code.line()),
                stack,
                finished ? stack.size() : code.depth(),
                over ? run.output().length() : run.printedBy(place.cursor().printed()),
                (over ? place.cursor() : code).position());
    }

    /** After a call returns, the next line also shows its result, and all that the line of the call went on to change. */
    private List<ProgramMoment.Variable> variables(Cursor.Running running, Bookmark place, Cursor code) {
        Cursor before = begun(Math.max(1, code.lines() - 1));
        int position = place.cursor().position();
        Optional<Call> returned = before.calls(MOST_CALLS).stream()
                .filter(call -> call.depth() == running.depth() + 1 && running.depth() == code.depth())
                .map(Cursor.Running::call)
                .findFirst();
        return Stream.concat(
                        returned.flatMap(call -> inspector.returned(call, position)).stream(),
                        inspector
                                .of(
                                        running.call(),
                                        (returned.isPresent() ? before : code).position(),
                                        code.position(),
                                        position,
                                        place.change())
                                .stream())
                .toList();
    }
}
