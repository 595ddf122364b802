package it.ottoregine.ui.model;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.Phrases;
import it.ottoregine.search.Branch;
import it.ottoregine.search.Milestone;
import it.ottoregine.search.Search;
import it.ottoregine.search.Step;
import it.ottoregine.search.Timeline;
import it.ottoregine.text.Texts;

/** A way to get from one step of a search to another. It runs in the background, and may take as long as it needs. */
public interface Move {
    /** Goes nowhere. */
    Move STAY = (timeline, from) -> new Landing(from, "");

    /** Where a move ends, and what the user should be told about it, if anything. */
    record Landing(Search search, String notice) {}

    Landing from(Timeline timeline, Search from);

    /** Goes to a step; one past the end means the end. */
    static Move to(long step) {
        return (timeline, from) -> new Landing(timeline.at(step), "");
    }

    /** Goes to the next (1) or the previous (−1) step of a kind, or stays and says that there is none. */
    static Move toNearest(Milestone kind, int direction) {
        boolean stepping = kind == Milestone.STEP || kind == Milestone.DECISION;
        return (timeline, from) -> (direction > 0 ? kind.after(timeline, from) : kind.before(timeline, from))
                .map(search -> new Landing(search, ""))
                .orElseGet(() -> new Landing(from, stepping ? "" : text("watch.no-more." + Texts.slug(kind))));
    }

    /** Goes to the k-th attempt, or to the end if no other attempt follows it. */
    static Move toAttempt(long k) {
        return (timeline, from) -> new Landing(
                Milestone.ATTEMPT.find(timeline, k + 1).isEmpty() && k > 0
                        ? timeline.end()
                        : Milestone.ATTEMPT.find(timeline, k).orElseThrow(),
                "");
    }

    /** Goes to the step that tries a branch's last square. */
    static Move toEntryOf(Branch branch) {
        return (timeline, from) -> new Landing(timeline.entryOf(branch).orElse(from), "");
    }

    /** Goes to the step that announces a solution. */
    static Move toSolution(Arrangement solution) {
        return (timeline, from) -> new Landing(
                timeline.at(timeline.entryOf(Branch.of(timeline.problem(), solution))
                                .orElseThrow()
                                .step()
                        + 1),
                "");
    }

    /** Goes to where the last queen placed is taken off, or the search ends, and sums up the steps between. */
    static Move skipBranch() {
        return (timeline, from) -> {
            Step before = from.describe();
            Branch branch = before.standing();
            if (branch.depth() == 0 || from.isOver()) {
                return new Landing(from, "");
            }
            Search exit = timeline.exitOf(branch).orElseGet(timeline::end);
            return new Landing(exit, Phrases.skipped(branch.queen(), before, exit.describe()));
        };
    }

    default Move then(Move next) {
        return (timeline, from) -> next.from(timeline, from(timeline, from).search());
    }
}
