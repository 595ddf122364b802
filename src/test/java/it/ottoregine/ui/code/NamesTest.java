package it.ottoregine.ui.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    private static final Names CLASS =
            new Names(List.of("Mario Rossi", "Nicolò D’Amico", "conti_regine", "Ada De Luca", "Ugo Colonna", "Li Wu"));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Rossi Mario/src/it/rossi/Main.java | _ _/src/it/_/Main.java",
                "class RegineROSSI extends MarioRossi2 | class __ extends __2",
                "mrossi rossimario reginerossi rossi_4b | _ _ _ __4b",
                "di NICOLO' damico, deluca e De Luca | di _' _, _ e _ _",
                "Ugo Colonna, Wu | _ _, _",
                "continue; la prossima colonna contiene le regine | continue; la prossima colonna contiene le regine"
            })
    void aNameIsFoundInAnyShapeButNotInsideOtherWords(String text, String expected) {
        assertThat(CLASS.hide(text).replace("‹nome›", "_")).isEqualTo(expected);
    }

    @Test
    void commentsAreThoseOfTheLanguageAndEverythingComesBack() {
        String python = "\"\"\"di Pippo\n$1 e Pluto\"\"\"\nrossi = 64 // n  # Topolino\nprint('#', \"\"\"# no\"\"\")\n";
        String c = "#include <stdio.h>\n/* Pippo\n * Pluto */ puts(\"// Rossi\"); // Topolino\n";
        Veil veil = new Veil(CLASS);
        String shownPython = veil.cover("a.py", python, true);
        String shownC = veil.cover("a.c", c, true);

        assertThat(shownPython.replaceAll("‹.*?›", "_"))
                .isEqualTo("\"\"\"_\n$_\"\"\"\n_ = 64 // n  # _\nprint('#', \"\"\"# no\"\"\")\n");
        assertThat(shownC.replaceAll("‹.*?›", "_"))
                .isEqualTo("#include <stdio.h>\n/* _\n * _ */ puts(\"// _\"); // _\n");
        assertThat(veil.uncover(shownPython)).isEqualTo(python);
        assertThat(veil.uncover(shownC + "x")).isEqualTo(c + "x");
    }
}
