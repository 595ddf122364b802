package it.ottoregine.workshop.mend;

import it.ottoregine.workshop.mend.Edit.Family;
import it.ottoregine.workshop.program.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The edits of whole statements: one that is missing, one too many, or one in the wrong block. */
final class Statements {
    private static final Pattern SIMPLE =
            Pattern.compile("\\s*(?!(?:if|for|while|do|def|class|elif|import|global|int|try)\\b)[\\w*(+-][^{}]*[^:,]");

    private static final Pattern RESET = Pattern.compile("\\s*(?:\\w+ )?(\\w+ ?= ?(?:[01]|[tT]rue|[fF]alse);?)");
    private static final Pattern RESTART = Pattern.compile("\\s*(?:\\w+ )?(\\w+ ?= ?[A-Za-z]\\w*(?: ?[-+] ?1)?;?)");
    private static final Pattern COMPARED = Pattern.compile("\\b([a-z]\\w*) ?[<>!]");
    private static final Pattern COUNTER = Pattern.compile("\\s+(\\w+) ?\\+?=.*");

    private final Outline file;
    private final boolean python;
    private final Undos undos;

    Statements(Outline file) {
        this.file = file;
        python = file.language() == Language.PYTHON;
        undos = new Undos(file);
    }

    /** Takes a line, and the name of the function that it is in. */
    List<Edit> of(int index, String function) {
        List<Edit> edits = new ArrayList<>();
        boolean simple =
                SIMPLE.matcher(file.code(index)).matches() && !file.code(index).matches("\\s*else\\s*");
        int head = file.head(index);
        if (simple && head >= 0) {
            edits.add(file.deleting(index, 3));
            moveOut(index, head, edits);
            edits.addAll(undos.of(index, function));
        }
        if (file.code(index).matches("\\s*(?:for|while)\\b.*") && file.end(index) > index) {
            inLoop(index, function, edits);
        }
        Matcher counter = COUNTER.matcher(file.code(index));
        int definition = python && counter.matches() ? file.definition(index, function) : -1;
        if (definition >= 0) {
            edits.add(file.adding(
                    definition,
                    file.margin(file.body(definition)),
                    "global " + counter.group(1),
                    Family.PLACE,
                    file.code(index).contains("+=") ? 1 : 5));
        }
        if (simple) {
            moveIn(index, edits);
        }
        // A search that goes on after it has been told of a success.
        Matcher told = Pattern.compile("(\\w+)\\s*=\\s*[\\w.]*\\b" + Pattern.quote(function) + "\\(")
                .matcher(file.code(index));
        if (told.find()) {
            edits.add(file.adding(
                    index,
                    file.margin(index),
                    (python ? "if %s: return %<s" : "if (%s) return %<s;").formatted(told.group(1)),
                    Family.RETURN,
                    1));
        }
        // A base case that does not stop, or a function that does not answer: a block ends with no return.
        if (head >= 0
                && isLastOf(head, index)
                && !file.code(index).strip().startsWith("return")
                && !file.code(head).matches("\\s*(?:for|while)\\b.*")) {
            for (String value : python
                    ? List.of("", " True", " False")
                    : file.language() == Language.C ? List.of(";", " 1;", " 0;") : List.of(";", " true;", " false;")) {
                edits.add(file.adding(file.end(index), file.margin(index), "return" + value, Family.RETURN, 3));
            }
        }
        return edits;
    }

    /** An "else" that holds just the statement goes with it. */
    private void moveOut(int index, int head, List<Edit> edits) {
        boolean alone = file.code(head).matches("\\s*else:?") && head == index - 1;
        String statement = file.statement(index).replaceFirst("^else\\b:?\\s*", "");
        int outer = head;
        for (int level = 0;
                level < 3 && file.code(outer).matches("[\\s}]*(?:if|else|elif|for|while|do)\\b.*");
                level++, outer = file.head(outer)) {
            int rarity = (statement.startsWith("return") ? 0 : 2) + level / 2;
            edits.add(file.moving(alone ? head : index, index, statement, file.end(outer), file.margin(outer), rarity));
            if (level == 0 && statement.contains("=")) {
                edits.add(file.moving(index, index, statement, outer - 1, file.margin(outer), rarity + 1));
            }
        }
    }

    /** Puts a statement at the end of the block that comes before it. */
    private void moveIn(int index, List<Edit> edits) {
        int inside = index - 1;
        while (inside > 0 && file.code(inside).matches("\\s*}?")) {
            inside--;
        }
        for (; inside > 0 && file.margin(inside).length() > file.margin(index).length(); inside = file.head(inside)) {
            edits.add(file.moving(index, index, file.statement(index), file.end(inside), file.margin(inside), 3));
        }
    }

    /** A loop may lack a flag's fresh start at the top of each turn, its counter's before it, or that counter's step. */
    private void inLoop(int head, String function, List<Edit> edits) {
        int first = file.body(head);
        int definition = Math.max(0, file.definition(head, function));
        IntStream.rangeClosed(definition, Math.max(head, file.end(definition)))
                .mapToObj(line -> RESET.matcher(file.code(line)))
                .filter(Matcher::matches)
                .forEach(reset ->
                        edits.add(file.adding(first - 1, file.margin(first), reset.group(1), Family.PLACE, 3)));
        if (file.code(head).strip().startsWith("while")) {
            IntStream.range(definition, head)
                    .mapToObj(line -> RESTART.matcher(file.code(line)))
                    .filter(Matcher::matches)
                    .forEach(restart ->
                            edits.add(file.adding(head - 1, file.margin(head), restart.group(1), Family.PLACE, 2)));
            COMPARED.matcher(file.code(head))
                    .results()
                    .flatMap(name ->
                            (python ? Stream.of(" += 1", " -= 1") : Stream.of("++;", "--;")).map(name.group(1)::concat))
                    .forEach(step -> edits.add(
                            file.adding(file.end(head) - (python ? 0 : 1), file.margin(first), step, Family.BOUND, 2)));
        }
    }

    private boolean isLastOf(int head, int index) {
        return IntStream.rangeClosed(file.end(index) + 1, file.end(head))
                        .mapToObj(file::code)
                        .filter(code -> !code.isEmpty())
                        .findFirst()
                        .map(next -> next.matches("\\s*(?:}|else\\b|elif\\b).*"))
                        .orElse(true)
                && !file.code(index).matches("\\s*(?:[{}]|else\\b|elif\\b).*");
    }
}
