package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import java.util.List;

/** The texts of one page of a chapter, with the figures that fill them. */
record Script(String key, List<Object> figures) {
    /** Returns the texts of a part of the page, which has figures of its own. */
    Script part(String name, Object... itsFigures) {
        return new Script(key + "." + name, List.of(itsFigures));
    }

    String say(String part) {
        return text(key + "." + part, figures.toArray());
    }
}
