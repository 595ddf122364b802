package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Place;
import it.ottoregine.run.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A moment of a student's program, with all that the recording saw there. */
public record Shot(it.ottoregine.workshop.Moment seen, boolean isLast, Tone tone, Caption caption, Diagram diagram)
        implements Moment {
    @Override
    public long number() {
        return seen.move();
    }

    @Override
    public Arrangement queens() {
        return seen.queens();
    }

    @Override
    public Optional<Square> square() {
        return Optional.empty();
    }

    /** The editor shows the code. */
    @Override
    public Optional<Place> place() {
        return Optional.empty();
    }

    /** Returns the open calls, the innermost first, and how many more there are. */
    List<String> calls() {
        List<String> calls = new ArrayList<>(seen.stack().stream()
                .map(it.ottoregine.workshop.Moment.Call::text)
                .toList());
        if (seen.depth() > calls.size()) {
            calls.add(text("lab.more-calls", seen.depth() - calls.size()));
        }
        return calls;
    }
}
