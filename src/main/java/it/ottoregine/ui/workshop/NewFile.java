package it.ottoregine.ui.workshop;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes another file for a program, from the name that the user has typed. */
final class NewFile {
    private static final Pattern NAME = Pattern.compile("([A-Za-z]\\w{0,59})(\\.\\w{1,9})?");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package\\s+[\\w.]+;");

    private NewFile() {}

    /** The ending may be left out. The file goes beside the program's first; in Java it starts as a class of its package. */
    static Source named(String typed, Program program) {
        Matcher parts = NAME.matcher(typed.strip());
        if (!parts.matches()) {
            throw new BadInputException("edit.bad-name");
        }
        Language language = program.language();
        String ending = Objects.requireNonNullElse(parts.group(2), language.extension());
        boolean header = (language == Language.C || language == Language.CPP) && ending.matches("\\.h(pp)?");
        if (!header && !ending.equals(language.extension())) {
            throw new BadInputException("edit.bad-ending", language.title(), language.extension());
        }
        Source first = program.file(0);
        String name = first.name().replaceFirst("[^/]*$", "") + parts.group(1) + ending;
        if (program.sources().stream().anyMatch(file -> file.name().equalsIgnoreCase(name))) {
            throw new BadInputException("edit.name-taken", Italian.quoted(name));
        }
        if (program.code().size() >= Program.MOST_FILES) {
            throw new BadInputException("edit.too-many", Program.MOST_FILES);
        }
        Matcher own = PACKAGE.matcher(first.code());
        String opening = own.find() ? own.group() + "\n\n" : "";
        return new Source(name, language == Language.JAVA ? opening + "class " + parts.group(1) + " {\n}\n" : "");
    }
}
