package it.ottoregine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import it.ottoregine.Fixtures;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void aFaultHasEveryKey() {
        assertThat(run("programs/p02.java", "--formato json")).isEqualTo(1);

        JsonObject json = JsonParser.parseString(out.toString()).getAsJsonObject();
        assertThat(json.remove("testo").getAsString())
                .startsWith(json.getAsJsonObject("errore").remove("testo").getAsString());
        assertThat(json)
                .isEqualTo(JsonParser.parseString(
                        "{linguaggio: java, avvio: p02.java, n: 8, variabile: pos, esito: errato, soluzioni: 0,"
                                + " errore: {tipo: conflitto, casella: B2, passo: 2, file: 'p02.java', linea: 20,"
                                + " causa: {funzione: libera, file: 'p02.java', linea: 11,"
                                + " testo: 'Lo ha deciso libera(pos, 1, 1), che ha risposto vero.'}}}"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "programs/p10.java|--ingresso 6|0|scacchiera 6 × 6 (4)",
                "programs/p10.java|-n 3 --tutte|0|non ne ha",
                "programs/p01.java|--tutte|1|1 soluzione su 92",
                "programs/p01.java|-n 6|1|risolve la scacchiera 8 × 8, ma il compito chiede quella 6 × 6",
                "programs/p07.java|-n 6|1|risolve la scacchiera 8 × 8",
                "programs/p06.java|--tutte|1|Linea 23: manca un punto e virgola",
                "programs/p01.java|--variabile tavola|2|Ho visto",
                "programs/p01.java|--tempo 0|2|--tempo",
                "programs/expected.tsv|--tutte|2|non è un programma",
                "programs|--tutte|2|linguaggi diversi"
            })
    void answersWithItsStatus(String file, String options, int status, String words) {
        assertThat(run(file, options)).as(out + " " + err).isEqualTo(status);
        assertThat((status == 2 ? err : out).toString()).contains(words);
    }

    private int run(String file, String options) {
        List<String> arguments =
                new ArrayList<>(List.of("prova", Fixtures.path(file).toString()));
        arguments.addAll(List.of(options.split(" ")));
        return Cli.run(arguments, new Terminal(InputStream.nullInputStream(), out, err, false), start -> {});
    }
}
