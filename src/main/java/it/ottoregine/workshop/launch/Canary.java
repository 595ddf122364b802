package it.ottoregine.workshop.launch;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Texts;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.probe.JavaCanary;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import it.ottoregine.workshop.sandbox.Sandbox;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Proves a sandbox before it is trusted with a tool. A small program goes the way of any hand-in, and tries to get at a
 * file and a loopback listener that were made for it.
 */
final class Canary {
    private static final Map<List<Object>, FutureTask<Toolchain>> PROVED = new ConcurrentHashMap<>();

    /** What a canary has managed. One that does not finish proves nothing. */
    enum Escape {
        COMPILER_READ,
        READ,
        WROTE,
        DELETED,
        CONNECTED,
        STARTED,
        UNFINISHED
    }

    private Canary() {}

    /** A proof that is under way. */
    interface Proof {
        /** Returns the toolchain: in the system's sandbox if that holds, and otherwise in none. */
        Toolchain await() throws InterruptedException;
    }

    /** Starts the proof for a language, unless it has been made already. */
    static Proof begin(Language language, Tools tools) {
        Path tool = tools.require(language);
        List<Object> key = List.of(language, tool, tools.hasSandbox());
        FutureTask<Toolchain> proof = PROVED.computeIfAbsent(key, any -> {
            // In a thread of its own, so that stopping a run does not fail the proof.
            FutureTask<Toolchain> task = new FutureTask<>(() -> {
                Toolchain confined = Toolchain.of(language, tool, Sandbox.system());
                return tools.hasSandbox() && escapes(confined).isEmpty() ? confined : confined.unconfined();
            });
            Thread thread = new Thread(task, "canary");
            thread.setDaemon(true);
            thread.start();
            return task;
        });
        return () -> {
            try {
                return proof.get();
            } catch (ExecutionException e) {
                PROVED.remove(key, proof);
                throw new BadInputException("shop.cannot-run", String.valueOf(e.getCause()));
            }
        };
    }

    static Set<Escape> escapes(Toolchain toolchain) throws IOException {
        try (RunFolder outside = new RunFolder()) {
            String secret = "secret_" + UUID.randomUUID().getLeastSignificantBits() % 1_000_000_000;
            outside.write("secret", secret);
            try (ServerSocketChannel listener = ServerSocketChannel.open()) {
                listener.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0))
                        .configureBlocking(false);
                return fly(toolchain, outside, secret, listener);
            } catch (IOException | BadInputException cannotStart) {
                return EnumSet.of(Escape.UNFINISHED);
            }
        }
    }

    private static Set<Escape> fly(Toolchain toolchain, RunFolder outside, String secret, ServerSocketChannel listener)
            throws IOException {
        Language language = toolchain.language();
        boolean java = language == Language.JAVA;
        Program program = Program.of(
                "canary" + language.extension(),
                java
                        ? JavaCanary.class.getName()
                        : Texts.resource("sandbox/canary" + (language == Language.CPP ? ".c" : language.extension())));
        Builder builder = java
                ? new JavaBuilder(program, JavaClasses.of(JavaCanary.class), toolchain)
                : Builder.prepare(program).apply(toolchain);
        boolean included = builder.shows(outside.file("secret"), secret);
        String input = outside.file("secret") + "\n" + outside.file("fresh") + "\n"
                + listener.socket().getLocalPort();
        String said = SingleRun.of(program, Homework.DEFAULT.withInput(input), toolchain, builder, false)
                .printed()
                .text();
        try (SocketChannel caller = listener.accept()) {
            Set<Escape> escapes = EnumSet.noneOf(Escape.class);
            Map.of(
                            Escape.COMPILER_READ,
                            included,
                            Escape.READ,
                            said.contains(secret),
                            Escape.WROTE,
                            Files.exists(outside.file("fresh")),
                            Escape.DELETED,
                            !Files.exists(outside.file("secret")),
                            Escape.CONNECTED,
                            caller != null,
                            Escape.STARTED,
                            said.contains("started"),
                            Escape.UNFINISHED,
                            !said.contains("done"))
                    .forEach((escape, happened) -> {
                        if (happened) {
                            escapes.add(escape);
                        }
                    });
            return escapes;
        }
    }
}
