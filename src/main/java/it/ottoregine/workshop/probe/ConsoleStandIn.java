package it.ottoregine.workshop.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.lang.reflect.Field;
import java.util.NoSuchElementException;

/** Takes the place of {@code System.console()} and its methods, with standard input and output. */
@SuppressWarnings("AnnotateFormatMethod") // Only rewritten bytecode calls these.
public final class ConsoleStandIn {
    private ConsoleStandIn() {}

    /** Returns a console that is only there not to be null. No constructor is open to us. */
    public static Console console() throws ReflectiveOperationException {
        Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        field.setAccessible(true);
        return (Console)
                field.getType().getMethod("allocateInstance", Class.class).invoke(field.get(null), Console.class);
    }

    public static String readLine(Console console) throws IOException {
        return answer();
    }

    public static String readLine(Console console, String format, Object[] arguments) throws IOException {
        System.out.printf(format, arguments);
        return answer();
    }

    public static Console printf(Console console, String format, Object[] arguments) {
        System.out.printf(format, arguments);
        return console;
    }

    public static Console format(Console console, String format, Object[] arguments) {
        return printf(console, format, arguments);
    }

    public static void flush(Console console) {}

    public static PrintWriter writer(Console console) {
        return new PrintWriter(System.out, true, UTF_8);
    }

    public static Reader reader(Console console) {
        return new InputStreamReader(System.in, UTF_8);
    }

    static String answer() throws IOException {
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        for (int next = System.in.read(); next != '\n'; next = System.in.read()) {
            if (next < 0) {
                throw new NoSuchElementException("No line found");
            }
            answer.write(next);
        }
        return answer.toString(UTF_8);
    }
}
