package it.ottoregine.text;

import static it.ottoregine.text.Texts.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Writes numbers and lists as an Italian reader expects them, whatever the system's locale. */
public final class Italian {
    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    private static final BigInteger HUGE = BigInteger.TEN.pow(15);
    private static final int LONGEST_QUOTE = 40;

    private Italian() {}

    /** Returns {@code 16.777.216}. */
    public static String number(long value) {
        StringBuilder digits = new StringBuilder(Long.toString(value));
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, '.');
        }
        return digits.toString();
    }

    /** Returns every digit of a number below 10¹⁵, and "circa" with a power of ten from there on. */
    public static String number(BigInteger value) {
        return isHuge(value) ? text("word.about", rounded(value)) : number(value.longValue());
    }

    /** Returns {@code 1,5 × 10⁴⁸}. */
    public static String rounded(BigInteger value) {
        BigDecimal twoDigits = new BigDecimal(value).round(new MathContext(2));
        int exponent = twoDigits.precision() - twoDigits.scale() - 1;
        String mantissa = twoDigits
                .movePointLeft(exponent)
                .setScale(1, RoundingMode.HALF_UP)
                .toPlainString();
        return mantissa.replace('.', ',') + " × 10" + superscript(exponent);
    }

    /** Returns {@code 8⁵ = 32.768}, or just the value when the exponent adds nothing. */
    public static String power(int base, int exponent) {
        BigInteger value = BigInteger.valueOf(base).pow(exponent);
        if (exponent < 2) {
            return number(value);
        }
        return base + superscript(exponent) + (isHuge(value) ? " ≈ " + rounded(value) : " = " + number(value));
    }

    /** Returns the digits of an exponent, raised. */
    public static String superscript(int exponent) {
        StringBuilder raised = new StringBuilder();
        for (char digit : Integer.toString(exponent).toCharArray()) {
            raised.append(SUPERSCRIPTS.charAt(digit - '0'));
        }
        return raised.toString();
    }

    /** Returns {@code 3,9%}. Only nothing reads as 0% and only the whole as 100%. */
    public static String percent(BigInteger part, BigInteger whole) {
        if (part.signum() == 0 || part.equals(whole)) {
            return part.signum() == 0 ? "0%" : "100%";
        }
        int tenths = new BigDecimal(part)
                .movePointRight(3)
                .divide(new BigDecimal(whole), 0, RoundingMode.HALF_UP)
                .intValue();
        return switch (tenths) {
            case 0 -> "< 0,1%";
            case 1000 -> "> 99,9%";
            default -> tenths / 10 + "," + tenths % 10 + "%";
        };
    }

    /** Returns a rough length of time in its most telling unit: {@code 3 minuti}. */
    public static String duration(Duration time) {
        if (time.toSeconds() < 120) {
            return text("word.seconds", Math.max(1, time.toSeconds()));
        }
        if (time.toMinutes() < 120) {
            return text("word.minutes", time.toMinutes());
        }
        return time.toHours() < 48 ? text("word.hours", time.toHours()) : text("word.days", time.toDays());
    }

    /** Returns {@code A1, C2 ed E3}. */
    public static String list(List<?> items) {
        List<String> words = items.stream().map(Object::toString).toList();
        if (words.size() < 2) {
            return String.join("", words);
        }
        String last = words.get(words.size() - 1);
        return text(
                last.startsWith("E") ? "word.and-before-e" : "word.and",
                String.join(", ", words.subList(0, words.size() - 1)),
                last);
    }

    /** Returns "otto" for 8; numbers past twelve stay in digits. */
    public static String spelled(int count) {
        List<String> words = List.of(text("word.numerals").split(" "));
        return count >= 1 && count <= words.size() ? words.get(count - 1) : number(count);
    }

    /** Returns the words with a capital first letter. */
    public static String capitalized(String words) {
        return words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** Returns a user's own words in guillemets, cut short and with nothing that could drive a terminal. */
    public static String quoted(String typed) {
        String shown = typed.codePointCount(0, typed.length()) > LONGEST_QUOTE
                ? typed.substring(0, typed.offsetByCodePoints(0, LONGEST_QUOTE)) + "…"
                : typed;
        return "«" + shown.replaceAll("\\p{Cc}", " ") + "»";
    }

    /** Returns the name of a user's file in the same way. */
    public static String quoted(Path file) {
        return quoted(String.valueOf(file.getFileName()));
    }

    private static boolean isHuge(BigInteger value) {
        return value.compareTo(HUGE) >= 0;
    }
}
