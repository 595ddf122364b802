package it.ottoregine.workshop.mend;

import it.ottoregine.workshop.mend.Edit.Family;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The edits that add a missing undo. */
final class Undos {
    /** How a statement is undone: a pattern, and each of its inverses. */
    private static final List<List<String>> INVERSES = List.of(
            List.of("(.*)\\.append\\(.*\\)", "$1.pop()"),
            List.of("(.*)\\.add(\\(.*\\))", "$1.remove$2"),
            List.of("(.*)\\.add\\(.*\\);", "$1.remove($1.size() - 1);"),
            List.of("(.*)\\.add(\\(.*\\));", "$1.remove$2;"),
            List.of("(.*)\\.(?:push|emplace)(_back)?\\(.*\\);", "$1.pop$2();"),
            List.of("(.*)\\.insert(\\(.*\\));", "$1.erase$2;"),
            List.of("(swap\\(.*|.*\\], .*\\] = .*\\], .*)", "$1"),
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

    private static final Pattern LETTER = Pattern.compile("(['\"]).\\1");
    private static final Pattern DEFINED = Pattern.compile("\\b(?:void|def) (\\w+)(?= ?\\()");
    private static final Pattern CALLED = Pattern.compile("\\w+(?= ?\\([^=]*\\);?$)");
    private static final int MOST_CHOICES = 5;

    private final Outline file;
    private final List<String> letters;
    private final List<String> procedures;

    /** For what would undo a statement, with no spaces, the line of that statement. */
    private final Map<String, Integer> undone = new HashMap<>();

    Undos(Outline file) {
        this.file = file;
        letters = lines().flatMap(line -> LETTER.matcher(line).results())
                .map(MatchResult::group)
                .distinct()
                .limit(MOST_CHOICES)
                .toList();
        procedures = lines().flatMap(line -> DEFINED.matcher(line).results())
                .map(found -> found.group(1))
                .distinct()
                .limit(2L * MOST_CHOICES)
                .toList();
        IntStream.range(0, file.size())
                .forEach(index ->
                        inverses(index).forEach(inverse -> undone.putIfAbsent(inverse.replace(" ", ""), index)));
    }

    /** Takes a simple statement, and the name of the function that it is in. */
    List<Edit> of(int index, String function) {
        return Stream.concat(afterGoingDeeper(index, function), besideAnother(index))
                .toList();
    }

    /** Undoes a statement after the one beside it that goes deeper. */
    private Stream<Edit> afterGoingDeeper(int index, String function) {
        Pattern call = Pattern.compile("\\b" + Pattern.quote(function) + "\\s*\\(");
        int beside = IntStream.rangeClosed(index + 1, file.end(file.head(index)))
                .filter(line -> call.matcher(file.code(line)).find())
                .findFirst()
                .orElse(-1);
        while (beside > index
                && file.margin(beside).length() > file.margin(index).length()) {
            beside = file.head(beside);
        }
        int after = beside > index ? file.end(beside) : -1;
        return inverses(index)
                .filter(inverse -> after >= 0 && !call.matcher(inverse).find())
                .map(inverse -> isBelow(after, inverse, index)
                        ? file.moving(after + 1, after + 1, inverse, after, file.margin(index), 0)
                        : file.adding(after, file.margin(index), inverse, Family.UNDO, 1));
    }

    /** Tells whether an undo is already written under a line, but outside the block of what it undoes. */
    private boolean isBelow(int line, String undo, int done) {
        return file.code(line + 1).strip().equals(undo)
                && file.margin(line + 1).length() < file.margin(done).length();
    }

    /** Where a statement undoes another, that one's neighbours may need undoing too. */
    private Stream<Edit> besideAnother(int index) {
        return Stream.ofNullable(undone.get(file.statement(index).replace(" ", "")))
                .filter(done -> done != index)
                .flatMap(done -> Stream.of(done + 1, done + 2, done - 1, done - 2)
                        .filter(other -> !file.code(other).isEmpty()
                                && file.margin(other).equals(file.margin(done))))
                .flatMap(this::inverses)
                .filter(inverse -> inverse.contains("=") && lines().noneMatch(inverse::equals))
                .map(inverse -> file.adding(index, file.margin(index), inverse, Family.UNDO, 2));
    }

    /** A letter is undone by any other that the file quotes alone, and a procedure by another, or by itself if it swaps. */
    private Stream<String> inverses(int index) {
        String statement = file.statement(index);
        Stream<String> ruled = INVERSES.stream()
                .filter(rule -> statement.matches(rule.get(0)))
                .flatMap(rule ->
                        rule.stream().skip(1).map(inverse -> statement.replaceFirst("^" + rule.get(0) + "$", inverse)));
        return Stream.of(ruled, replaced(statement, LETTER, letters), replaced(statement, CALLED, procedures))
                .flatMap(some -> some);
    }

    private static Stream<String> replaced(String statement, Pattern part, List<String> choices) {
        Matcher found = part.matcher(statement);
        return found.find() && choices.contains(found.group())
                ? choices.stream()
                        .map(choice ->
                                statement.substring(0, found.start()) + choice + statement.substring(found.end()))
                : Stream.empty();
    }

    private Stream<String> lines() {
        return IntStream.range(0, file.size()).mapToObj(file::statement);
    }
}
