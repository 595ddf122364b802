package it.ottoregine.tutor;

import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.CallNode;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.TreeItem;
import it.ottoregine.explain.TreeLayout;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Place;
import it.ottoregine.run.Still;
import it.ottoregine.run.Tone;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Takes down a small recursive program as it runs: its lines, its stack and its tree, for a {@link Watching}. */
final class Tracer {
    private static final Arrangement NO_QUEENS = Arrangement.empty(1);
    private static final int LEVELS = 4;

    private final Script script;
    private final List<String> source;
    private final Supplier<String> variables;
    private final Deque<Call> stack = new ArrayDeque<>(List.of(new Call("")));
    private final List<Watching.Sight> sights = new ArrayList<>();

    private static final class Call {
        final String label;
        final List<Call> made = new ArrayList<>();
        Optional<String> result = Optional.empty();

        Call(String label) {
            this.label = label;
        }

        CallNode node() {
            return new CallNode(
                    this,
                    result.isEmpty() ? TreeItem.Kind.PATH : TreeItem.Kind.EXPLORED,
                    label,
                    result.orElse(""),
                    label,
                    Optional.empty(),
                    made.stream().map(Call::node).toList(),
                    false);
        }
    }

    /** The script has the program's {@code code}; {@code variables} tells what matters beside the arguments. */
    Tracer(Script script, Supplier<String> variables) {
        this.script = script;
        this.variables = variables;
        source = script.say("code").lines().toList();
    }

    /** Notes the program's last line, which makes the first call. */
    void main(String key, Object... figures) {
        line(source.size() - 1, key, figures);
    }

    void enter(String label) {
        Call call = new Call(label);
        stack.getFirst().made.add(call);
        stack.push(call);
    }

    void leave(String result) {
        stack.pop().result = Optional.of(result);
    }

    /** Notes that a line has run, counting from 0, and what the script says of it. */
    void line(int index, String key, Object... figures) {
        List<String> calls = stack.stream()
                .map(call -> call.label)
                .filter(label -> !label.isEmpty())
                .toList();
        String words = script.part("line", figures).say(key);
        Place place = new Place(source, index, variables.get(), Optional.of(calls));
        Moment moment = new Still(
                sights.size(),
                false,
                Tone.PLAIN,
                new Caption("", words),
                Diagram.of(NO_QUEENS),
                NO_QUEENS,
                Optional.empty(),
                Optional.of(place));
        sights.add(new Watching.Sight(
                moment,
                words,
                Optional.of(TreeLayout.ofCalls(stack.getLast().node(), stack.getFirst(), LEVELS)),
                Optional.empty()));
    }

    /** Has the learner choose what comes after the latest line. */
    void ask(String key, Object... figures) {
        ask(Quiz.choice(script.part(key, figures), Diagram.of(NO_QUEENS), Optional.empty()));
    }

    /** Has the learner work out a number after the latest line. */
    void askNumber(int right, String key, Object... figures) {
        ask(Quiz.number(script.part(key, figures), BigInteger.valueOf(right), Diagram.of(NO_QUEENS)));
    }

    Watching watching() {
        return new Watching(script, sights).withoutBoard();
    }

    private void ask(Quiz question) {
        sights.add(sights.remove(sights.size() - 1).asking(question));
    }
}
