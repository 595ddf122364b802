package it.ottoregine.classroom;

import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Source;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A file or folder that was delivered.
 *
 * @param path where it is in the delivery, with forward slashes; a folder's ends with one
 * @param file its name as its author saved it, without what a platform added
 * @param text what it holds, if it is a program or may be a program's output
 * @param trouble why it could not be read, in Italian
 */
public record Item(String path, String file, long size, Optional<String> text, Optional<String> trouble) {
    private static final Pattern HEADER = Pattern.compile("(?i).*\\.(h|hpp)");
    private static final Pattern TEXT =
            Pattern.compile("(?i).*\\.(txt|out|log|csv|json|md|fen|resoconto|ipynb)|.*onlinetext\\.html|[^.]+");

    static Item unread(String path, long size) {
        return new Item(path, path, size, Optional.empty(), Optional.empty());
    }

    /** Tells whether it is worth reading. */
    boolean isText() {
        return isSource() || TEXT.matcher(name()).matches();
    }

    boolean isFolder() {
        return path.endsWith("/");
    }

    String name() {
        return file.substring(file.lastIndexOf('/') + 1);
    }

    /** Returns its name before a second upload or a copy added to it. */
    String firstName() {
        return name().replaceFirst("(?i)( - cop(y|ia))?( ?\\(\\d+\\))?(?=\\.[^.]*$)", "");
    }

    /** Returns the first part of the path: the folder that it is in, with its slash, or its own name. */
    String top() {
        return path.contains("/") ? path.substring(0, path.indexOf('/') + 1) : path;
    }

    Item at(String other) {
        return new Item(other, other, size, text, trouble);
    }

    Item named(String other) {
        return new Item(path, other, size, text, trouble);
    }

    Item holding(String content) {
        return new Item(path, file, size, Optional.of(content), trouble);
    }

    boolean isSource() {
        return Language.of(file).isPresent() || HEADER.matcher(file).matches();
    }

    Source source() {
        return new Source(file, text.orElse(""));
    }
}
