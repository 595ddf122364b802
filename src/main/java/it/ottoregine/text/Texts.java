package it.ottoregine.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Looks up the Italian texts. The key {@code step.place} lives in {@code step.properties}.
 *
 * <p>In a text, <code>{0}</code> stands for an argument and <code>{0|regina|regine}</code> for the word that agrees
 * with it. Numbers and lists are written the Italian way. Unlike {@code MessageFormat}, apostrophes mean nothing.
 */
public final class Texts {
    private static final String ROOT = "/it/ottoregine/";

    private static final Map<String, Properties> FILES = new ConcurrentHashMap<>();

    private Texts() {}

    /** Returns the text for a key, with its slots filled. */
    public static String text(String key, Object... arguments) {
        String template = FILES.computeIfAbsent(key.substring(0, key.indexOf('.')), Texts::load)
                .getProperty(key);
        if (template == null) {
            throw new IllegalArgumentException("No text for " + key);
        }
        StringBuilder filled = new StringBuilder();
        int from = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', from)) {
            int close = template.indexOf('}', open);
            filled.append(template, from, open).append(fill(template.substring(open + 1, close), arguments));
            from = close + 1;
        }
        return filled.append(template, from, template.length()).toString();
    }

    static boolean has(String key) {
        return FILES.computeIfAbsent(key.substring(0, key.indexOf('.')), Texts::load)
                .containsKey(key);
    }

    /** Returns an enum constant as it is spelled in keys and style classes: {@code DEAD_END} is {@code dead-end}. */
    public static String slug(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the version of this build. */
    public static String version() {
        return resource("version.txt").strip();
    }

    /** Returns a whole UTF-8 resource, named from {@code it/ottoregine/}. */
    public static String resource(String name) {
        try (InputStream in = requireNonNull(Texts.class.getResourceAsStream(ROOT + name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the address of a resource, named from {@code it/ottoregine/}. */
    public static String url(String name) {
        return requireNonNull(Texts.class.getResource(ROOT + name), name).toExternalForm();
    }

    private static Properties load(String file) {
        Properties texts = new Properties();
        try {
            texts.load(new StringReader(resource("text/" + file + ".properties")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texts;
    }

    private static String fill(String slot, Object[] arguments) {
        String[] parts = slot.split("\\|", -1);
        Object argument = arguments[Integer.parseInt(parts[0])];
        return parts.length == 1 ? written(argument) : parts[isOne(argument) ? 1 : 2];
    }

    private static String written(Object argument) {
        if (argument instanceof BigInteger big) {
            return Italian.number(big);
        }
        if (argument instanceof Integer || argument instanceof Long) {
            return Italian.number(((Number) argument).longValue());
        }
        return argument instanceof List<?> items ? Italian.list(items) : argument.toString();
    }

    private static boolean isOne(Object argument) {
        return argument instanceof List<?> items
                ? items.size() == 1
                : argument.toString().equals("1");
    }
}
