package it.ottoregine.ui.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import org.junit.jupiter.api.Test;

class AnonymiserTest {
    @Test
    void theNameLeavesTheCommentsAndTheFileNameButNotTheCode() {
        Program hidden = Anonymiser.of(
                Program.of("Bianchi.py", "# Autore: NOÈ Bianchi, 4B\nbianchi = 8\nneri = 64 // bianchi\n"),
                "Noè Bianchi");

        assertThat(hidden.sources())
                .containsExactly(
                        new Source("programma.py", "# Autore: ___ ___, 4B\nbianchi = 8\nneri = 64 // bianchi\n"));
    }
}
