package it.ottoregine.workshop.mend;

import it.ottoregine.workshop.mend.Edit.Family;
import it.ottoregine.workshop.program.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The edits of whole statements: a missing undo or return, and a statement too many or in the wrong block. */
final class Statements {
    private static final Pattern SIMPLE =
            Pattern.compile("\\s*(?!(?:if|for|while|do|def|class|elif|import|global|int|try)\\b)[\\w*(+-][^{}]*[^:,]");

    /** How a statement is undone: a pattern, and each of its inverses. */
    private static final List<List<String>> INVERSES = List.of(
            List.of("(.*)\\.append\\(.*\\)", "$1.pop()"),
            List.of("(.*)\\.add(\\(.*\\))", "$1.remove$2"),
            List.of("(.*)\\.add\\(.*\\);", "$1.remove($1.size() - 1);"),
            List.of("(.*)\\.add(\\(.*\\));", "$1.remove$2;"),
            List.of("(.*)\\.(?:push|emplace)(_back)?\\(.*\\);", "$1.pop$2();"),
            List.of("(.*)\\.insert(\\(.*\\));", "$1.erase$2;"),
            List.of("(.*)\\+=(.*)", "$1-=$2"),
            List.of("(.*)-=(.*)", "$1+=$2"),
            List.of("(.*)\\+\\+;", "$1--;"),
            List.of("(.*)\\btrue\\b(\\)?;)", "$1false$2"),
            List.of("(.*)\\bfalse\\b(\\)?;)", "$1true$2"),
            List.of("(.*)\\bTrue\\b(\\)?)", "$1False$2"),
            List.of("(.*)\\bFalse\\b(\\)?)", "$1True$2"),
            List.of("(.*[=,] ?)0(\\)?;?)", "$11$2"),
            List.of("(.*[=,] ?)1(\\)?;?)", "$10$2", "$1-1$2"),
            List.of("(.*\\] ?= ?)(?![tT]rue|[fF]alse)[A-Za-z][^;=]*(;?)", "$1-1$2", "$10$2"));

    private final Outline file;
    private final boolean python;

    Statements(Outline file) {
        this.file = file;
        python = file.language() == Language.PYTHON;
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
            undo(index, function, edits);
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

    /** Undoes a statement after the one beside it that goes deeper. */
    private void undo(int index, String function, List<Edit> edits) {
        Pattern call = Pattern.compile("\\b" + Pattern.quote(function) + "\\s*\\(");
        OptionalInt deeper = IntStream.rangeClosed(index + 1, file.end(file.head(index)))
                .filter(line -> call.matcher(file.code(line)).find())
                .findFirst();
        int beside = deeper.orElse(-1);
        while (beside > index
                && file.margin(beside).length() > file.margin(index).length()) {
            beside = file.head(beside);
        }
        if (beside > index) {
            int after = file.end(beside);
            inverses(file.statement(index))
                    .forEach(inverse -> edits.add(file.adding(after, file.margin(index), inverse, Family.UNDO, 1)));
        }
    }

    /** A letter is undone by any other that the file quotes alone. */
    private Stream<String> inverses(String statement) {
        Pattern letter = Pattern.compile("(['\"]).\\1");
        Stream<String> blanks = IntStream.range(0, file.size())
                .boxed()
                .flatMap(line -> letter.matcher(file.statement(line)).results())
                .map(MatchResult::group)
                .distinct()
                .limit(5)
                .map(blank -> letter.matcher(statement).replaceFirst(Matcher.quoteReplacement(blank)));
        return Stream.concat(
                        INVERSES.stream()
                                .filter(rule -> statement.matches(rule.get(0)))
                                .flatMap(rule -> rule.stream()
                                        .skip(1)
                                        .map(inverse -> statement.replaceFirst("^" + rule.get(0) + "$", inverse))),
                        blanks)
                .filter(inverse -> !inverse.equals(statement));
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
