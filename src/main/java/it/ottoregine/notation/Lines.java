package it.ottoregine.notation;

import it.ottoregine.text.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;

/** Cleans the lines of a text, and joins those over which one bracketed list is spread. */
final class Lines {
    private static final Pattern COLOUR_CODE =
            Pattern.compile("(?:\\e|←|\\\\e|\\\\033|\\\\x1[bB]|\\\\u001[bB])\\[[0-9;?]{0,40}[A-Za-z]");
    private static final Pattern WORD = Pattern.compile("(?!None|null|[Tt]rue|[Ff]alse)(?<!\\p{L})\\p{L}{3}");
    private static final Pattern THREE_NUMBERS = Pattern.compile("\\d[ ,;]++-?\\d++[ ,;]++-?\\d");
    /** As NumPy and spreadsheets may write a whole number: 1.000e+00. */
    private static final Pattern SCIENTIFIC = Pattern.compile("(?<![\\w.+])\\d(?:[.,]\\d{1,20})?[eE]\\+0\\d\\b");

    private static final int PRIVATE_USE = 0xe000;

    private final LineScanner scanner;
    private final StringBuilder joined = new StringBuilder();
    private int joinedFrom;

    Lines(LineScanner scanner) {
        this.scanner = scanner;
    }

    void feed(BufferedReader reader) throws IOException {
        int number = 0;
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            accept(++number, clean(line));
        }
        giveUpJoining();
        scanner.finish();
    }

    private void accept(int number, String line) {
        if (!joined.isEmpty() && WORD.matcher(line).find() && line.indexOf(']') < 0 && line.indexOf('"') < 0) {
            giveUpJoining();
        }
        int opener = Math.max(line.lastIndexOf('['), line.lastIndexOf('{'));
        int closer = Math.max(line.lastIndexOf(']'), Math.max(line.lastIndexOf('}'), line.lastIndexOf(')')));
        boolean open = opener > closer ? !WORD.matcher(line.substring(opener)).find() : closer < 0 && !joined.isEmpty();
        if (joined.isEmpty() && !open) {
            scanner.scan(number, line);
            return;
        }
        if (joined.isEmpty()) {
            joinedFrom = number;
        } else if (opener >= 0) {
            failIfListIsOpen();
        }
        joined.append(line).append(' ');
        if (!open) {
            scanJoined();
        }
    }

    private void giveUpJoining() {
        if (!joined.isEmpty()) {
            failIfListIsOpen();
            scanJoined();
        }
    }

    private void failIfListIsOpen() {
        int opener = joined.length() - 1;
        while (opener > 0 && joined.charAt(opener) != '[' && joined.charAt(opener) != '{') {
            opener--;
        }
        if (THREE_NUMBERS.matcher(joined).region(opener, joined.length()).find()) {
            throw new BadInputException("read.unclosed", joinedFrom);
        }
    }

    private void scanJoined() {
        String whole = joined.toString();
        joined.setLength(0);
        scanner.scan(joinedFrom, whole);
    }

    /** Drops colour codes and invisible characters, and leaves one char for each thing that shows. */
    private static String clean(String line) {
        String plain = line.indexOf('[') < 0 ? line : COLOUR_CODE.matcher(line).replaceAll("");
        if (plain.contains("+0")) {
            plain = SCIENTIFIC
                    .matcher(plain)
                    .replaceAll(number -> new BigDecimal(number.group().replace(',', '.'))
                            .stripTrailingZeros()
                            .toPlainString());
        }
        StringBuilder cleaned = new StringBuilder(plain.length());
        for (int i = 0; i < plain.length(); ) {
            int c = plain.codePointAt(i);
            i += Character.charCount(c);
            if (c == '\t' || (c >= ' ' && c <= '~')) {
                cleaned.append((char) c);
            } else if (!Character.isISOControl(c)
                    && Character.getType(c) != Character.FORMAT
                    && Character.getType(c) != Character.NON_SPACING_MARK) {
                cleaned.append(standIn(c));
            }
        }
        return cleaned.toString();
    }

    private static char standIn(int c) {
        if (Character.isSpaceChar(c)) {
            return ' ';
        }
        return switch (c) {
            case '−', '–', '—' -> '-';
            case '“', '”', '‘', '’' -> '"';
            case '│', '║', '┃', '¦' -> '|';
            case '♕', 0x1f451, 0x1f478 -> '♛';
            default -> (char) (Character.isBmpCodePoint(c) ? c : PRIVATE_USE + c % 0x1000);
        };
    }
}
