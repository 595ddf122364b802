package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Attack;
import it.ottoregine.check.Coverage;
import it.ottoregine.check.Report;
import it.ottoregine.check.Verdict;
import it.ottoregine.explain.Phrases;
import it.ottoregine.notation.Printed;
import it.ottoregine.notation.Reading;
import it.ottoregine.notation.TextFile;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.judge.Fault;
import it.ottoregine.workshop.judge.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Marks a printed output as the workshop marks a result: one solution is enough, but a list or a total must be whole. */
final class OutputMarker {
    private OutputMarker() {}

    static Mark mark(Work.Output output, Homework homework) {
        Reading reading = Reading.of(TextFile.of(output.text()), homework.n(), OptionalInt.empty());
        Report report = Report.on(reading);
        List<Optional<Boolean>> totals =
                reading.totals().stream().map(Coverage::isTrue).toList();
        boolean counted = totals.contains(Optional.of(true)) && report.total() == 1;
        boolean all = totals.contains(Optional.of(false))
                || report.total() == 0
                || report.right() > 1
                || (homework.all() && !counted);
        // A local search prints its states, and ends on its one solution.
        boolean arrives = report.right() == 1
                && reading.boards().get(report.total() - 1).board().isSolution();
        if (report.right() > 0 && !report.allSolutions() && (report.wrong() == 0 || arrives)) {
            return Mark.unknown(text("class.on-the-way"));
        }
        if (homework.n().isEmpty()
                && report.total() > 0
                && reading.boards().get(0).board().n() == 1) {
            return Mark.unknown(text("doubt.size"));
        }
        Report.Grade grade = report.grade(all);
        Optional<Fault> fault =
                grade == Report.Grade.WRONG ? Optional.of(fault(output.file(), report)) : Optional.empty();
        Outcome outcome = switch (grade) {
            case RIGHT -> Outcome.RIGHT;
            case WRONG -> Outcome.WRONG;
            case UNKNOWN -> Outcome.UNKNOWN;
        };
        OptionalInt n = report.total() == 0
                ? homework.n()
                : OptionalInt.of(reading.boards().get(0).board().n());
        List<String> sentences = Stream.concat(fault.map(Fault::sentence).stream(), report.words(all).stream())
                .distinct()
                .toList();
        return new Mark(outcome, n, report.right(), OptionalInt.empty(), fault, sentences);
    }

    private static Fault fault(String file, Report report) {
        for (Printed printed : report.reading().boards()) {
            Verdict verdict = Verdict.on(printed);
            if (verdict.outcome() == Verdict.Outcome.WRONG
                    || (verdict.outcome() == Verdict.Outcome.INCOMPLETE && report.wrong() == 0)) {
                Optional<Attack> conflict = verdict.conflicts().stream()
                        .filter(any -> printed.offBoard().isEmpty())
                        .findFirst();
                Fault.Kind kind = printed.offBoard().isPresent()
                        ? Fault.Kind.OFF_BOARD
                        : conflict.isPresent() ? Fault.Kind.CONFLICT : Fault.Kind.RESULT;
                String why = conflict.map(attack -> text("class.conflict", Phrases.conflict(attack)))
                        .orElseGet(verdict::words);
                String sentence = text("check.line", printed.line(), verdict.name()) + ". " + why;
                return new Fault(kind, conflict.map(Attack::to), OptionalInt.empty(), file, printed.line(), sentence);
            }
        }
        Optional<Reading.Total> miscount = report.reading().totals().stream()
                .filter(total -> Coverage.isTrue(total).equals(Optional.of(false)))
                .findFirst();
        String sentence = report.repeated() > 0
                ? text("class.repeated", report.repeated())
                : miscount.map(Coverage::words)
                        .orElseGet(() -> text("class.missing", report.missing().orElseThrow(), report.right()));
        Fault.Kind kind = report.repeated() > 0 ? Fault.Kind.REPEATED : Fault.Kind.RESULT;
        return new Fault(kind, Optional.empty(), OptionalInt.empty(), file, 0, sentence);
    }
}
