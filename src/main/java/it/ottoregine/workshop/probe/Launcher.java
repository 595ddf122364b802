package it.ottoregine.workshop.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The main class of the child process. It gives the student's program its input and output, and records how it ends.
 * Lambdas are avoided here, because the first one costs a starting JVM tens of milliseconds.
 */
public final class Launcher extends Thread {
    private static final long PLAIN_STACK_BYTES = 2L << 20;
    private static final long HOOKED_STACK_BYTES = 64L << 20;

    private final Recorder recorder = new Recorder(new TapeWriter("../tape"));
    private final String[] arguments;
    private boolean midLine;

    private Launcher(String[] arguments) throws IOException {
        super(null, null, "main", arguments[0].equals("hooked") ? HOOKED_STACK_BYTES : PLAIN_STACK_BYTES);
        this.arguments = Arrays.copyOfRange(arguments, 1, arguments.length);
    }

    /** Takes "plain" or "hooked", then the program's own arguments. The file {@code main} names its main class. */
    public static void main(String[] arguments) throws IOException {
        Thread lifeline = new Lifeline(System.in);
        lifeline.setDaemon(true);
        lifeline.start();
        Launcher launcher = new Launcher(arguments);
        launcher.connect();
        launcher.start();
    }

    private void connect() throws IOException {
        System.setIn(new Terminal(this));
        System.setOut(new PrintStream(new Output(), false, UTF_8));
        System.setErr(System.out);
        Thread.setDefaultUncaughtExceptionHandler(new UncaughtExceptionHandler() {
            @Override
            public void uncaughtException(Thread thread, Throwable thrown) {
                // Swing opens its windows in a thread of its own.
                if (thrown.getClass().getSimpleName().equals("HeadlessException")) {
                    crash(thrown);
                }
                thrown.printStackTrace();
            }
        });
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                recorder.tellOutput();
                recorder.tape.word(Wire.CLOSED);
                recorder.tape.number(Hooks.unseen);
                recorder.tape.flush();
                endChildren();
            }
        });
    }

    @Override
    public void run() {
        Hooks.start(recorder);
        try {
            callMain(Class.forName(Files.readString(Path.of("../main"))));
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            crash(e.getCause() == null ? e : e.getCause());
        } catch (ReflectiveOperationException | IOException | Error e) {
            crash(e);
        }
    }

    /** From Java 25 on, main may have no parameter and need not be static. */
    private void callMain(Class<?> type) throws ReflectiveOperationException {
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException e) {
            main = type.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    }

    /** A person who answers a question also ends its line. */
    void endLine() {
        if (midLine) {
            System.out.println();
        }
    }

    void tellStarved() {
        recorder.tape.word(Wire.STARVED);
        recorder.tape.number(recorder.printed);
        recorder.tape.flush();
    }

    /** Tells what ended the program, and ends the process. */
    void crash(Throwable thrown) {
        Throwable cause =
                thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
        // The build gives each class the number of its file as the file's name.
        List<StackTraceElement> own = new ArrayList<>();
        for (StackTraceElement frame : cause.getStackTrace()) {
            if (frame.getLineNumber() > 0 && String.valueOf(frame.getFileName()).matches("\\d+")) {
                own.add(frame);
            }
        }
        // Which call overflows the stack is chance; the one to blame is the one that fills it.
        int blamed = cause instanceof StackOverflowError ? own.size() / 2 : 0;
        recorder.tellOutput();
        recorder.tape.word(Wire.CRASH);
        recorder.tape.word(own.isEmpty() ? 0 : Integer.parseInt(own.get(blamed).getFileName()));
        recorder.tape.word(own.isEmpty() ? 0 : own.get(blamed).getLineNumber());
        recorder.tape.text(
                cause.getClass().getSimpleName() + ":" + (cause.getMessage() == null ? "" : cause.getMessage()));
        recorder.tape.flush();
        endChildren();
        Runtime.getRuntime().halt(1);
    }

    private static void endChildren() {
        // Asking would fail in a sandbox, where there can be none.
        if (Boolean.getBoolean("unconfined")) {
            for (Object child : ProcessHandle.current().descendants().toArray()) {
                ((ProcessHandle) child).destroyForcibly();
            }
        }
    }

    /** The real standard input is a pipe from the app that carries nothing. When it closes, the app is gone. */
    private static final class Lifeline extends Thread {
        private final InputStream pipe;

        Lifeline(InputStream pipe) {
            this.pipe = pipe;
        }

        @Override
        public void run() {
            try {
                // A JVM that exits waits a third of a second for a thread blocked in a read, but not for one asleep.
                Thread.sleep(500);
                pipe.transferTo(OutputStream.nullOutputStream());
                endChildren();
            } catch (IOException | InterruptedException e) {
                interrupt();
            } finally {
                Runtime.getRuntime().halt(1);
            }
        }
    }

    private final class Output extends OutputStream {
        private final OutputStream real = new FileOutputStream(FileDescriptor.out);

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            real.write(bytes, from, length);
            recorder.printed += length;
            midLine = length > 0 ? bytes[from + length - 1] != '\n' : midLine;
        }
    }
}
