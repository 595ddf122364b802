package it.ottoregine.workshop.program;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One file of a program.
 *
 * @param name its path inside the program's folder, with forward slashes
 * @param text its text, in which every line ends with a line feed alone
 */
public record Source(String name, String text) {
    private static final String STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";
    private static final Pattern HEADER = Pattern.compile("(?i).*\\.(h|hpp)");
    private static final Pattern PYTHON = Pattern.compile("(?s)(#[^\\n]*+|\"\"\".*?\"\"\"|'''.*?''')|" + STRING);
    private static final Pattern OTHERS =
            Pattern.compile("(?s)(//[^\\n]*+|/\\*.*?(?:\\*/|\\z))|\"\"\".*?\"\"\"|" + STRING);

    public Source {
        text = (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** Tells whether it is a source file or a header, rather than data. */
    public boolean isCode() {
        return Language.of(name).isPresent() || HEADER.matcher(name).matches();
    }

    /** Returns the text with spaces in place of its comments, and of what its strings hold. */
    public String bare() {
        return syntax().matcher(text).replaceAll(found -> {
            String blank = found.group().replaceAll("[^\\n]", " ");
            return found.group(1) == null ? '"' + blank.substring(1) : blank;
        });
    }

    /** Returns the text with spaces in place of its comments. Python's long strings count as comments. */
    public String code() {
        return syntax().matcher(text)
                .replaceAll(
                        found -> found.group(1) == null ? "$0" : found.group().replaceAll("[^\\n]", " "));
    }

    private Pattern syntax() {
        return Language.of(name).equals(Optional.of(Language.PYTHON)) ? PYTHON : OTHERS;
    }
}
