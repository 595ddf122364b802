package it.ottoregine.cli;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Seal;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Typed;
import it.ottoregine.worksheet.Assignment;
import it.ottoregine.worksheet.Slides;
import it.ottoregine.worksheet.Worksheet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code scheda}: a worksheet and its answer key, or slides. */
@Command
final class WorksheetCommand implements Subcommand {
    @Mixin
    private ProblemOptions options = new ProblemOptions();

    @Option(names = "--da")
    private String from = "1";

    @Option(names = "--a")
    private @Nullable String to;

    @Option(names = "--varianti")
    private @Nullable String variants;

    @Option(names = "--seme")
    private String seed = "1";

    @Option(names = "--titolo")
    private String title = "";

    @Option(names = "--grande")
    private boolean large;

    @Option(names = "--diapositive")
    private boolean slides;

    @Option(names = "-o")
    private String file = "";

    @Override
    public int run(Terminal terminal) throws IOException {
        Assignment assignment = new Assignment(
                options.problem(),
                Typed.step("--da", from),
                Typed.optionalStep("--a", to),
                Typed.optional("--varianti", variants, 1, Assignment.MAX_VARIANTS),
                Typed.seed("--seme", seed),
                title);
        if (file.isBlank()) {
            throw new BadInputException("cli.no-output");
        }
        if (slides && large) {
            throw new BadInputException("sheet.slides-only");
        }
        Path wanted = Subcommand.path(file);
        Worksheet.refuseOtherKinds(wanted);
        Optional<Path> inTheWay = inTheWay(wanted);
        Path sheet = inTheWay.isEmpty() ? wanted : beside(wanted);
        terminal.progress(text("cli.working"));
        if (slides) {
            Slides.write(assignment, sheet);
            terminal.println(text("sheet.slides-written", sheet));
        } else {
            Worksheet.write(assignment, large ? Worksheet.Print.LARGE : Worksheet.Print.NORMAL, sheet);
            terminal.println(text("sheet.written", sheet, Worksheet.keyOf(sheet)));
        }
        inTheWay.ifPresent(
                kept -> terminal.complain(text("file.written-beside", Italian.quoted(kept), Italian.quoted(sheet))));
        return DONE;
    }

    /** A sheet and its key keep matching names, so both move if either must. */
    private Optional<Path> inTheWay(Path sheet) {
        return (slides ? Stream.of(sheet) : Stream.of(sheet, Worksheet.keyOf(sheet)))
                .filter(other -> !Seal.allowsWriting(other))
                .findFirst();
    }

    private Path beside(Path wanted) {
        String stem = String.valueOf(wanted.getFileName()).replaceFirst("(?i)\\.pdf$", "");
        Predicate<String> usable = name -> !name.equals(stem)
                && inTheWay(wanted.resolveSibling(name + ".pdf")).isEmpty();
        return wanted.resolveSibling(Seal.firstName(stem, usable) + ".pdf");
    }
}
