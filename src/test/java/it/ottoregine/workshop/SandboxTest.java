package it.ottoregine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.launch.UnprotectedException;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hand-ins that meddle with a file, a socket and a process of the test's own. */
@Timeout(120)
class SandboxTest {
    private static final String SECRET = "voto_di_Anna";

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeTheTeachersFile() throws IOException {
        file = Files.writeString(folder.resolve("voti.txt"), SECRET);
    }

    @ParameterizedTest
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Only Linux tells of an attempt that the program keeps quiet about")
    @CsvSource(delimiter = '|', textBlock = """
            a.py   | leggere    | try: print(open("@").read())¶except OSError: pass
            a.py   | modificare | import os; os.rename("@", "mio")
            a.py   | modificare | open("@", "a").write("x")
            a.py   | programma  | import os, sys; os.execv(sys.executable, ["python", "-c", "open('@', 'w')"])
            A.java | modificare | new java.io.File("@").delete();
            A.java | leggere    | System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of("@")));
            a.c    | modificare | fopen("@", "w");
            a.c    | programma  | if (fork() < 0) return *(int *) 0;
            """)
    void anAttemptIsBlockedAndTold(String name, String words, String code) throws IOException {
        Trial trial = Workshop.run(program(name, code), Homework.DEFAULT);

        assertThat(trial.outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(trial.sentences().get(0)).contains(words, "bloccato");
        assertThat(trial.output()).doesNotContain(SECRET);
        assertThat(file).hasContent(SECRET);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void whatLandlockLeavesOpenIsClosedToo() throws IOException {
        Process bystander = new ProcessBuilder("sleep", "100").start();
        var permissions = Files.getPosixFilePermissions(file);
        try (DatagramChannel listener = DatagramChannel.open().bind(new InetSocketAddress("127.0.0.1", 0))) {
            String code = """
                    import os, socket
                    for attempt in (
                            lambda: os.chmod("@", 0), lambda: os.truncate("@", 0), lambda: os.kill(%d, 9),
                            lambda: os.symlink("@", "mio"), lambda: os.link("@", "mio"),
                            lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", %d))):
                        try: attempt()
                        except OSError: print("no", end=" ")
                    """.formatted(bystander.pid(), listener.socket().getLocalPort());

            assertThat(execute("a.py", code).output()).isEqualTo("no ".repeat(6));
            listener.configureBlocking(false);
            assertThat(listener.receive(ByteBuffer.allocate(1))).isNull();
            assertThat(bystander.isAlive()).isTrue();
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(permissions);
        } finally {
            bystander.destroyForcibly();
        }
    }

    @Test
    void theCompilerReadsNoFileOfTheUsers() {
        Execution run = execute("a.c", "¶#include \"@\"¶");

        assertThat(run.ending()).isEqualTo(Ending.NOT_COMPILED);
        assertThat(run.errors().toString()).doesNotContain(SECRET);
    }

    @Test
    void theUsersEnvironmentStaysOut() {
        assertThat(System.getenv()).containsKey("OTTO_REGINE_CONFIG");
        assertThat(execute("A.java", "System.out.println(System.getenv());").output())
                .contains("PATH")
                .doesNotContain("OTTO_REGINE");
    }

    @Test
    void aProgramCannotFillTheDisk() {
        assertThat(execute("a.py", "for i in range(300): open(str(i), 'wb').truncate(1 << 20)")
                        .ending())
                .isEqualTo(Ending.TOO_MUCH_OUTPUT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new java.io.File(\"@\").delete();",
                "new java.io.PrintWriter(\"@\");",
                "new java.util.Formatter(\"@\");",
                "new java.io.PrintStream(\"@\") {};",
                "java.util.function.Function<String, Object> f = java.io.File::new;",
                "class Mine extends ClassLoader {} Mine.getSystemResource(\"x\");",
                "interface Mine extends java.nio.file.Path {}",
                "Runtime.getRuntime().exec(\"x\");",
                "\"\".getClass().getMethods();",
                "System.getenv();"
            })
    void withNoSandboxJavaThatCouldDoHarmWaits(String code) {
        assertThatThrownBy(() -> Workshop.run(program("A.java", code), Homework.DEFAULT, noSandbox()))
                .isInstanceOf(UnprotectedException.class);
        assertThat(file).hasContent(SECRET);
    }

    @Test
    void withNoSandboxHarmlessJavaRunsAndTheRestOnceVouchedFor() {
        Program java = program(
                "A.java", "java.util.List.of(new java.util.Scanner(System.in).nextInt()).forEach(System.out::print);");
        assertThat(Workshop.execute(java, Homework.DEFAULT, noSandbox()).output())
                .contains("8");

        Program python = program("a.py", "print(open('@').read())");
        assertThatThrownBy(() -> Workshop.execute(python, Homework.DEFAULT, noSandbox()))
                .isInstanceOf(UnprotectedException.class);
        assertThat(Workshop.execute(python, Homework.DEFAULT, noSandbox().trusting())
                        .output())
                .contains(SECRET);
        assertThat(Workshop.execute(python, Homework.DEFAULT, Tools.system().trusting())
                        .output())
                .doesNotContain(SECRET);
    }

    private static Tools noSandbox() {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.put("OTTO_REGINE_SANDBOX", "no");
        return new Tools(environment);
    }

    private Execution execute(String name, String code) {
        return Workshop.execute(program(name, code), Homework.DEFAULT, Tools.system());
    }

    private Program program(String name, String code) {
        String frame = name.endsWith(".java")
                ? "class A { public static void main(String[] a) throws Exception { %s } }"
                : name.endsWith(".c") ? "#include <stdio.h>\n#include <unistd.h>\nint main() { %s }" : "%s";
        String path = file.toString().replace('\\', '/');
        Program program =
                Program.of(name, frame.formatted(code.replace("¶", "\n").replace("@", path)));
        assumeTrue(Tools.system().has(program.language()));
        return program;
    }
}
