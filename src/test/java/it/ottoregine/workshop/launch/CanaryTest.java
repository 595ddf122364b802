package it.ottoregine.workshop.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.workshop.launch.Canary.Escape;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Tools;
import it.ottoregine.workshop.sandbox.Sandbox;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs on every system of the workflow, and is never skipped for want of a sandbox. */
class CanaryTest {
    @ParameterizedTest
    @EnumSource
    void cannotGetOutOfTheSystemsSandbox(Language language) throws IOException {
        assertThat(Canary.escapes(toolchain(language, Sandbox.system()))).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void getsOutInEveryWayWithNoSandbox(Language language) throws IOException {
        Set<Escape> all = EnumSet.range(Escape.READ, Escape.STARTED);
        if (language == Language.C || language == Language.CPP) {
            all.add(Escape.COMPILER_READ);
        }

        assertThat(Canary.escapes(toolchain(language, Sandbox.NONE))).isEqualTo(all);
    }

    @ParameterizedTest
    @EnumSource(names = "JAVA")
    void provesNothingIfItCannotStart(Language language) throws IOException {
        Sandbox broken = request -> {
            throw new IOException("no such call");
        };

        assertThat(Canary.escapes(toolchain(language, broken))).containsExactly(Escape.UNFINISHED);
    }

    private static Toolchain toolchain(Language language, Sandbox sandbox) throws IOException {
        assumeTrue(Tools.system().has(language));
        return Toolchain.of(language, Tools.system().require(language), sandbox);
    }
}
