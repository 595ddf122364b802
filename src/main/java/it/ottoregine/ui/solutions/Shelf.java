package it.ottoregine.ui.solutions;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Symmetry;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Solutions;
import it.ottoregine.search.Strategy;
import it.ottoregine.ui.model.Query;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The solutions found so far for the gallery, in the search's own order. More are found in the background on request. */
final class Shelf {
    /** One batch is enough for all 14,200 solutions of n = 12. */
    private static final int BATCH = 15_000;

    private static final Duration BATCH_TIME = Duration.ofMillis(600);

    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(new State(0, 0, false, 0));
    private final List<int[]> arrays = new ArrayList<>();
    private final Query query = new Query();
    private Solutions source = new Solutions(Puzzle.plain(1), Strategy.BACKTRACKING);
    private boolean grouped;
    private boolean active;
    private boolean loading;

    /** How many are on the shelf, how many solutions were met on the way, and whether those are all. */
    record State(int size, long found, boolean complete, int batches) {}

    /** Starts again. If {@code fundamentalOnly}, each family of symmetric solutions is represented by its first. */
    void reset(Problem problem, boolean fundamentalOnly) {
        query.cancel();
        loading = false;
        grouped = fundamentalOnly;
        // All strategies but MRV meet the solutions in the same order, so the quickest of them will do.
        Strategy finder = problem.strategy() == Strategy.MRV
                ? Strategy.MRV
                : problem.puzzle().barred().isEmpty() ? Strategy.BACKTRACKING : Strategy.FORWARD_CHECKING;
        source = new Solutions(problem.puzzle(), finder);
        arrays.clear();
        state.set(new State(0, 0, false, state.get().batches() + 1));
        loadMore();
    }

    /** While the shelf is not active it starts no batch; one that is running ends within a moment. */
    void setActive(boolean wanted) {
        active = wanted;
        loadMore();
    }

    void loadMore() {
        if (!active || loading || state.get().complete()) {
            return;
        }
        loading = true;
        Solutions scanned = source;
        boolean onlyFundamental = grouped;
        query.run(
                () -> {
                    List<int[]> batch = new ArrayList<>();
                    scanned.scan(BATCH_TIME, array -> {
                        if (!onlyFundamental || Symmetry.isFundamental(Arrangement.of(array))) {
                            batch.add(array);
                        }
                        return batch.size() < BATCH;
                    });
                    return batch;
                },
                batch -> {
                    loading = false;
                    arrays.addAll(batch);
                    state.set(new State(
                            arrays.size(),
                            scanned.found(),
                            scanned.isComplete(),
                            state.get().batches() + 1));
                });
    }

    ReadOnlyObjectProperty<State> stateProperty() {
        return state.getReadOnlyProperty();
    }

    int size() {
        return arrays.size();
    }

    Arrangement get(int index) {
        return Arrangement.of(arrays.get(index));
    }

    String caption(int index) {
        return grouped
                ? text("gallery.family", index + 1, Symmetry.forms(get(index)).size())
                : text("gallery.number", index + 1);
    }

    /** Says how many there are. */
    String headline() {
        State now = state.get();
        if (now.found() == 0) {
            return text(now.complete() ? "gallery.none" : "gallery.searching");
        }
        String key = (grouped ? "gallery.fundamental." : "gallery.all.") + (now.complete() ? "complete" : "so-far");
        return text(key, now.size(), now.found());
    }
}
