package it.ottoregine.notation;

import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a text into clean lines of bounded length, and joins those over which one bracketed list is spread. */
final class Lines {
    /** Room for the largest board; a longer line is cut after a closing bracket. */
    private static final int LONGEST = 1 << 21;

    private static final int PRIVATE_USE = 0xe000;
    private static final Pattern COLOUR_CODE =
            Pattern.compile("(?:\\e|←|\\\\e|\\\\033|\\\\x1[bB]|\\\\u001[bB])\\[[0-9;?]{0,40}[A-Za-z]");
    /** As NumPy and spreadsheets may write a whole number: 1.0, 1.000e+00. */
    private static final Pattern DECIMAL =
            Pattern.compile("(?<![\\w.+])(?:\\d(?:[.,]\\d{1,20})?[eE]\\+0\\d\\b|\\d{1,6}\\.0{1,2}(?![\\w.]))");

    /** As JavaScript nests its lists: [ [ 0, 1 ] ]. */
    private static final Pattern BETWEEN_BRACKETS =
            Pattern.compile("(?<=[\\[{]) ++(?=[\\[{])|(?<=[\\]}]) ++(?=[\\]}])");

    private static final Pattern NUMPY_TYPE = Pattern.compile("np\\.\\w{3,8}\\((-?[\\d.]{1,9})\\)");
    private static final Pattern WORD =
            Pattern.compile("(?!None|null|[Tt]rue|[Ff]alse)(?<!\\p{L})(?![QXO]{3})\\p{L}{3}");
    private static final Pattern BARE_ROW = Pattern.compile("[^\\]}]*\\d[ ,;]+\\d[^\\]}]*(?<![, ]) *");

    private final Consumer<Line> reader;
    private final StringBuilder joined = new StringBuilder();
    private int joinedFrom;
    private int joinedTo;

    private Lines(Consumer<Line> reader) {
        this.reader = reader;
    }

    static void read(Reader text, Consumer<Line> reader) throws IOException {
        Lines lines = new Lines(reader);
        StringBuilder line = new StringBuilder();
        char[] buffer = new char[1 << 14];
        int number = 1;
        char before = 0;
        for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
            stopIfInterrupted();
            for (int i = 0; i < length; before = buffer[i++]) {
                if (buffer[i] == '\r' || (buffer[i] == '\n' && before != '\r')) {
                    lines.take(number++, line, line.length());
                } else if (buffer[i] != '\n' && line.append(buffer[i]).length() > LONGEST) {
                    lines.take(number, line, cut(line));
                }
            }
        }
        lines.take(number, line, line.length());
        lines.endJoining();
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    private static int cut(StringBuilder line) {
        return Stream.of("]]", ")]", "]", "}", ")")
                .map(closer -> line.lastIndexOf(closer) + closer.length())
                .filter(end -> end > LONGEST / 8)
                .findFirst()
                .orElse(line.length());
    }

    private void take(int number, StringBuilder pending, int length) {
        String line = clean(pending.substring(0, length));
        pending.delete(0, length);
        int opener = Math.max(line.lastIndexOf('['), line.lastIndexOf('{'));
        int closer = Math.max(line.lastIndexOf(']'), line.lastIndexOf('}'));
        if (!joined.isEmpty() && (opener >= 0 || !continues(line))) {
            endJoining();
        }
        if (joined.isEmpty()) {
            joinedFrom = number;
        } else {
            joined.append(' ');
        }
        boolean open = opener > closer ? !WORD.matcher(line.substring(opener)).find() : closer < 0 && !joined.isEmpty();
        joinedTo = number;
        if (joined.isEmpty() && !open) {
            reader.accept(new Line(number, number, line));
        } else if (joined.append(line).length() > LONGEST || !open) {
            endJoining();
        }
    }

    /** A bracket alone on its line may hold whole boards, one a line, which must not run together. */
    private boolean continues(String line) {
        boolean bare = "[{".indexOf(joined.charAt(joined.length() - 1)) >= 0;
        return !line.isBlank()
                && !WORD.matcher(line).find()
                && !(bare && line.length() < 1000 && BARE_ROW.matcher(line).matches());
    }

    private void endJoining() {
        if (!joined.isEmpty()) {
            reader.accept(new Line(joinedFrom, joinedTo, joined.toString()));
            joined.setLength(0);
        }
    }

    /** Drops colour codes and invisible characters, and leaves one char for each thing that shows. */
    private static String clean(String line) {
        String plain = line.indexOf('[') < 0 ? line : COLOUR_CODE.matcher(line).replaceAll("");
        if (plain.indexOf('[') >= 0 || plain.indexOf('{') >= 0) {
            plain = BETWEEN_BRACKETS.matcher(plain).replaceAll("");
        }
        plain = plain.contains("np.") ? NUMPY_TYPE.matcher(plain).replaceAll("$1") : plain;
        if (plain.contains(".0") || plain.contains("+0")) {
            plain = DECIMAL.matcher(plain)
                    .replaceAll(number -> new BigDecimal(number.group().replace(',', '.'))
                            .stripTrailingZeros()
                            .toPlainString());
        }
        // The cells of a new array of chars, rather than the end of one string.
        plain = plain.indexOf(0) == plain.lastIndexOf(0) ? plain : plain.replace('\0', '·');
        StringBuilder cleaned = new StringBuilder(plain.length());
        for (int i = 0; i < plain.length(); ) {
            int c = plain.codePointAt(i);
            i += Character.charCount(c);
            if (c == '\t' || (c >= ' ' && c <= '~')) {
                cleaned.append(c == '\'' || c == '`' ? '"' : (char) c);
            } else if (!Character.isISOControl(c)
                    && Character.getType(c) != Character.FORMAT
                    && Character.getType(c) != Character.NON_SPACING_MARK) {
                cleaned.append(standIn(c));
            }
        }
        return cleaned.toString();
    }

    private static char standIn(int c) {
        return switch (c) {
            case '−', '–', '—' -> '-';
            case '“', '”', '‘', '’' -> '"';
            case '０', '１', '２', '３', '４', '５', '６', '７', '８', '９' -> (char) (c - '０' + '0');
            case '│', '║', '┃', '¦' -> '|';
            case '♕', '♔', '♚', 0x1f451, 0x1f478 -> '♛';
            default ->
                Character.isSpaceChar(c) ? ' ' : (char) (Character.isBmpCodePoint(c) ? c : PRIVATE_USE + c % 0x1000);
        };
    }
}
