package it.ottoregine.workshop.mend;

import it.ottoregine.workshop.mend.Edit.Family;
import it.ottoregine.workshop.mend.Edit.Kind;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file as lines, counted from 0, whose indentation tells its blocks in any of the four languages. */
final class Outline {

    private final Language language;
    private final List<String> lines;

    /** The same lines, with no comments and nothing inside their strings. */
    private final List<String> bare;

    Outline(Source source, Language language) {
        this.language = language;
        lines = List.of(source.text().split("\n", -1));
        bare = Stream.of(source.code().split("\n", -1))
                .map(line -> Pattern.compile("([\"'])(?:(?!\\1)[^\\\\]|\\\\.)*+\\1")
                        .matcher(line)
                        .replaceAll(found -> "`".repeat(found.group().length())))
                .toList();
    }

    Language language() {
        return language;
    }

    int size() {
        return lines.size();
    }

    String code(int index) {
        return index >= 0 && index < size() ? bare.get(index).stripTrailing() : "";
    }

    /** Returns part of a line as it is written; nothing for the −1 of a group that did not match. */
    String part(int index, int from, int to) {
        return from < 0 ? "" : lines.get(index).substring(from, to);
    }

    /** Returns a line's statement as it is written, with no margin and no comment. */
    String statement(int index) {
        return part(index, 0, code(index).length()).strip();
    }

    String margin(int index) {
        return part(index, 0, code(index).length() - code(index).stripLeading().length());
    }

    /** Returns the last line of the statement that begins here, with its blocks and its alternatives. */
    int end(int index) {
        int end = index;
        for (int next = index + 1; next < size(); next++) {
            int deeper = margin(next).length() - margin(index).length();
            if (!code(next).isEmpty()
                    && (deeper < 0 || (deeper == 0 && !code(next).matches("\\s*(?:[{}]|else\\b|elif\\b).*")))) {
                break;
            }
            end = code(next).isEmpty() ? end : next;
        }
        return end;
    }

    /** Returns the head of the block that a line is in, or −1. */
    int head(int index) {
        int head = index - 1;
        while (head >= 0
                && (code(head).matches("\\s*\\{?")
                        || margin(head).length() >= margin(index).length())) {
            head--;
        }
        return head;
    }

    /** Returns the first line inside the block of a head. */
    int body(int head) {
        int first = head + 1;
        while (first < size() - 1 && code(first).matches("\\s*\\{?")) {
            first++;
        }
        return first;
    }

    /** Returns the line that begins the function around another, or −1. */
    int definition(int index, String function) {
        int head = head(index);
        while (head >= 0 && !code(head).matches(".*\\w[ *&]+" + Pattern.quote(function) + " ?\\(.*")) {
            head = head(head);
        }
        return head;
    }

    Edit rewriting(int index, int from, int to, String written, Family family, int rarity) {
        List<String> changed = new ArrayList<>(lines);
        changed.set(index, part(index, 0, from) + written + lines.get(index).substring(to));
        String shown = part(index, 0, from)
                + written
                + part(index, Math.min(to, code(index).length()), code(index).length());
        return new Edit(Kind.REWRITE, family, index + 1, shown.strip(), String.join("\n", changed), rarity);
    }

    Edit adding(int after, String margin, String statement, Family family, int rarity) {
        List<String> changed = new ArrayList<>(lines);
        changed.add(after + 1, margin + statement);
        return new Edit(Kind.ADD, family, after + 1, statement, String.join("\n", changed), rarity);
    }

    Edit deleting(int index, int rarity) {
        List<String> changed = new ArrayList<>(lines);
        changed.remove(index);
        return new Edit(Kind.DELETE, Family.PLACE, index + 1, "", String.join("\n", changed), rarity);
    }

    /** Takes away some lines, and writes the statement of the last of them after another line. */
    Edit moving(int from, int index, String statement, int after, String margin, int rarity) {
        List<String> changed = new ArrayList<>(lines);
        changed.add(after + 1, margin + statement);
        int shift = after < from ? 1 : 0;
        changed.subList(from + shift, index + shift + 1).clear();
        return new Edit(
                margin.length() < margin(index).length() ? Kind.MOVE_OUT : Kind.MOVE_IN,
                Family.PLACE,
                index + 1,
                Integer.toString(after + 1),
                String.join("\n", changed),
                rarity);
    }
}
