package it.ottoregine.explain;

import it.ottoregine.text.Italian;
import java.util.List;

/**
 * What is said about one step.
 *
 * @param heading a few words, shown large
 * @param sentence the whole explanation, which stands on its own
 */
public record Caption(String heading, String sentence) {
    /** Returns the sentence to show under the heading, without repeating it. */
    public String body() {
        for (String pause : List.of(": ", ". ", " ")) {
            if (sentence.startsWith(heading + pause) && (!pause.isBlank() || heading.endsWith("!"))) {
                return Italian.capitalized(sentence.substring(heading.length() + pause.length()));
            }
        }
        return sentence;
    }
}
