package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import java.util.List;

/** The texts of one page of a chapter, with the figures that fill them. */
record Script(String key, List<Object> figures) {
    String say(String part) {
        return text(key + "." + part, figures.toArray());
    }
}
