package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Coursework;
import it.ottoregine.store.Digest;
import it.ottoregine.store.Fields;
import it.ottoregine.store.Transcript;
import it.ottoregine.verdict.Outcome;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One student in the mark book. It keeps no code.
 *
 * @param name the name of the file or folder
 * @param files each delivered file's name, by its path; none if they are no longer there
 * @param names every text that may name the author, to be hidden
 * @param digest changes whenever the files do
 * @param basis the digest of all that the mark came from; empty if it is to be tried again
 */
public record Row(
        String id,
        String name,
        String found,
        Map<String, String> files,
        List<String> names,
        List<Transcript> reports,
        String digest,
        Mark mark,
        String basis,
        Notes notes) {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s+([^;\\n]+);");
    private static final Pattern SIGNATURE = Pattern.compile(
            "(?i)(?:@author|\\b(?:autor[ei]|autrice|author|alunn[oaie]|student(?:e|i|essa))\\s*:)(.{0,100})");
    private static final int MOST_NAMES = 50;

    /** Returns the row of a hand-in that is yet to be marked. */
    static Row of(HandIn handIn) {
        Map<String, String> files = new TreeMap<>();
        handIn.items().forEach(item -> files.put(item.path(), item.file()));
        List<Transcript> reports = handIn.reports().stream()
                .flatMap(work -> work instanceof Work.Course course ? Stream.of(course.report()) : Stream.empty())
                .toList();
        List<String> names = handIn.items().stream()
                .flatMap(Row::signatures)
                .filter(name -> !name.isBlank())
                .distinct()
                .limit(MOST_NAMES)
                .toList();
        return new Row(
                handIn.id(),
                handIn.name(),
                handIn.student(),
                files,
                names,
                reports,
                handIn.digest(),
                Mark.unknown(List.of(), text("class.waiting")),
                "",
                Notes.NONE);
    }

    /** Returns the student's name: the teacher's word for it, or else the one found. */
    public String student() {
        return notes.student().isEmpty() ? found : notes.student();
    }

    /** Returns the verdict that counts: the teacher's, or else ours. */
    public Outcome outcome() {
        return Mark.outcomeOf(notes.verdict()).orElse(mark.outcome());
    }

    public boolean isOverruled() {
        return outcome() != mark.outcome();
    }

    /** Tells whether its files are no longer in the delivery, or in this row. */
    public boolean isGone() {
        return digest.isEmpty();
    }

    /** Tells whether the teacher's work was about other files than today's. */
    public boolean hasChanged() {
        return (notes.judges() || !notes.chosen().isEmpty()) && !notes.seen().equals(digest);
    }

    public boolean needsPerson() {
        return hasChanged() || (mark.outcome() == Outcome.UNKNOWN && (notes.verdict() + notes.grade()).isEmpty());
    }

    /** Tells whether it holds reports of the course and nothing else. */
    public boolean isReport() {
        return !reports.isEmpty() && reports.size() == files.size() && !notes.judges();
    }

    /** Returns the names of the files that were run or read, with their folders only where two files share a name. */
    public List<String> judged() {
        return mark.paths().stream().map(this::shortName).toList();
    }

    public String shortName(String path) {
        String file = files.getOrDefault(path, path);
        String last = file.substring(file.lastIndexOf('/') + 1);
        return files.values().stream()
                                .filter(other -> ("/" + other).endsWith("/" + last))
                                .count()
                        == 1
                ? last
                : file;
    }

    Row with(Notes other) {
        return new Row(id, name, found, files, names, reports, digest, mark, basis, other);
    }

    Row with(Mark other, String itsBasis) {
        return new Row(id, name, found, files, names, reports, digest, other, itsBasis, notes);
    }

    Row gone() {
        return new Row(
                id,
                name,
                found,
                Map.of(),
                names,
                List.of(),
                "",
                Mark.unknown(List.of(), text("class.gone")),
                "",
                notes);
    }

    /** Returns the homework as this student's program is given it. */
    public Coursework homework(Coursework set) {
        return notes.input().isEmpty() ? set : set.withRules(set.rules().withInput(notes.input()));
    }

    /** Returns the digest of all that a mark would come from now. */
    String basisFor(Coursework set) {
        return Digest.of(Map.of(
                "file",
                digest,
                "scelti",
                notes.chosen().toString(),
                "compito",
                homework(set).fields().toString()));
    }

    static Row of(String id, Fields fields) {
        Function<String, String> words = key -> fields.string(key).orElse("");
        return new Row(
                id,
                words.apply("nome"),
                words.apply("studente"),
                fields.object("file").texts(),
                fields.strings("nomi"),
                fields.objects("resoconti").stream().map(Transcript::of).toList(),
                words.apply("impronta"),
                Mark.of(fields.object("correzione")),
                words.apply("base"),
                Notes.of(fields.object("docente")));
    }

    Map<String, Object> fields() {
        return new TreeMap<>(Map.of(
                "nome",
                name,
                "studente",
                found,
                "file",
                files,
                "nomi",
                names,
                "resoconti",
                reports.stream().map(Transcript::fields).toList(),
                "impronta",
                digest,
                "correzione",
                mark.fields(),
                "base",
                basis,
                "docente",
                notes.fields()));
    }

    /** A file's folders, its package, and the capitalised words of its signature. */
    private static Stream<String> signatures(Item item) {
        String text = item.text().orElse("");
        return Stream.of(
                        Stream.of(item.file().replaceFirst("[^/]*$", "")),
                        PACKAGE.matcher(text).results().map(found -> found.group(1)),
                        SIGNATURE
                                .matcher(text)
                                .results()
                                .map(found -> found.group(1).replaceAll("(?<=\\S)\\s+\\p{Ll}+", "")))
                .flatMap(found -> found);
    }
}
