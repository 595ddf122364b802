package it.ottoregine.ui.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SyntaxTest {
    @Test
    void twoSlashesDivideInPythonAndCommentInJava() {
        assertThat(coloured("riga = k // 4 # if", true)).containsExactly("comment:# if");
        assertThat(coloured("riga = k // 4 # if", false)).containsExactly("comment:// 4 # if");
    }

    @Test
    void aLongStringHoldsNoCode() {
        assertThat(coloured("'''for l'una\nif # '''\nreturn ''", true))
                .containsExactly("literal:'''for l'una\nif # '''", "keyword:return", "literal:''");
    }

    private static List<String> coloured(String code, boolean python) {
        List<String> found = new ArrayList<>();
        int from = 0;
        for (Syntax.Span span : Syntax.spans(code, python)) {
            if (!span.style().equals("ink")) {
                found.add(span.style() + ":" + code.substring(from, span.end()));
            }
            from = span.end();
        }
        return found;
    }
}
