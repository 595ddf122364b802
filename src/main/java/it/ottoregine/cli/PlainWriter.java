package it.ottoregine.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.text.Normalizer;
import java.util.Map;
import java.util.regex.Pattern;

/** Replaces the characters that a console lacks with plain ones: ’ with ', 8⁵ with 8^5, and so on. */
final class PlainWriter extends Writer {
    private static final Map<Character, String> PLAIN =
            Map.of('’', "'", '–', "-", '−', "-", '×', "x", '≈', "~", '«', "\"", '»', "\"", '♛', "Q", '\ufeff', "");
    private static final Pattern EXPONENT = Pattern.compile("[⁰¹²³⁴-⁹]+");

    private final Writer out;
    private final CharsetEncoder console;

    PlainWriter(Writer out, Charset charset) {
        this.out = out;
        this.console = charset.newEncoder();
    }

    @Override
    public void write(char[] buffer, int offset, int length) throws IOException {
        String text = EXPONENT.matcher(new String(buffer, offset, length))
                .replaceAll(digits -> "^" + Normalizer.normalize(digits.group(), Normalizer.Form.NFKD));
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            // Decomposing turns … into dots, and è into an e with an accent, which becomes e'.
            out.write(
                    console.canEncode(c)
                            ? String.valueOf(c)
                            : PLAIN.getOrDefault(
                                    c,
                                    Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKD)
                                            .replaceAll("\\p{M}", "'")));
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
