package it.ottoregine.cli;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.search.Search;
import it.ottoregine.search.Stops;

/** Runs a search that may take long, with its progress on the terminal. */
final class LongRun {
    private static final long STEPS_PER_REPORT = 1 << 25;

    private LongRun() {}

    /** Does {@link Search#runTo}. */
    static boolean to(long limit, Search search, Stops stops, Terminal terminal) {
        boolean stopped = false;
        for (long start = search.step(); !stopped && !search.isOver() && search.step() < limit; ) {
            if (search.step() > start) {
                terminal.progress(text("cli.progress", search.step()));
            }
            stopped = search.runTo(Math.min(limit, search.step() + STEPS_PER_REPORT), stops);
        }
        terminal.clearProgress();
        return stopped;
    }
}
