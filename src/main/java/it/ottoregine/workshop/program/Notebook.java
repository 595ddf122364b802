package it.ottoregine.workshop.program;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A Colab or Jupyter notebook, as a Python program. */
public final class Notebook {
    private Notebook() {}

    public static boolean isNamed(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".ipynb");
    }

    /** Joins the cells of code, each under a comment by which the probe knows it. */
    public static Optional<String> code(String json) {
        try {
            StringBuilder code = new StringBuilder();
            int number = 0;
            for (JsonElement element :
                    JsonParser.parseString(json).getAsJsonObject().getAsJsonArray("cells")) {
                JsonObject cell = element.getAsJsonObject();
                String kind = cell.get("cell_type").getAsString();
                if (!List.of("code", "markdown", "raw").contains(kind)) {
                    return Optional.empty();
                }
                if (kind.equals("code")) {
                    JsonElement source = cell.get("source");
                    code.append("# %% cella ").append(++number).append('\n');
                    (source.isJsonArray() ? source.getAsJsonArray().asList() : List.of(source))
                            .forEach(line -> code.append(line.getAsString()));
                    code.append("\n\n");
                }
            }
            return Optional.of(code.toString());
        } catch (RuntimeException notANotebook) {
            return Optional.empty();
        }
    }
}
