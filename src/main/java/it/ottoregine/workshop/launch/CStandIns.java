package it.ottoregine.workshop.launch;

import java.util.Set;

/** Points the calls of C and C++ that wait for a person, or read an answer, to those of {@code terminal.h}. */
final class CStandIns {
    private static final Set<String> IDLE = Set.of("system", "clrscr", "sleep", "usleep", "Sleep");
    private static final Set<String> KEYS = Set.of("getch", "_getch", "getche", "_getche");
    private static final Set<String> FROM_STREAM = Set.of("fgets", "getc", "fgetc", "getline", "fread");

    private CStandIns() {}

    static void put(CTokens code) {
        for (int at = 0; at < code.size(); at++) {
            if (isCall(code, at)) {
                call(code, at, code.partner(at + 1));
            } else if (code.is(at, "cin") && isUsed(code, at) && reads(code, at + 1) && !code.is(at - 3, "using")) {
                int first = code.is(at - 1, "::") ? at - 2 : at;
                code.replace(at, "cin, otto::Best())");
                code.replace(first, "otto::fed(" + (first == at ? "cin, otto::Best())" : code.text(first)));
            } else if (code.is(at, "sync_with_stdio") && code.is(at + 3, ")")) {
                code.replace(at + 2, "true");
            }
        }
    }

    /** Tells whether a name is that of a free function, being called. */
    static boolean isCall(CTokens code, int at) {
        return code.is(at + 1, "(")
                && code.partner(at + 1) < code.size()
                && isUsed(code, at)
                && !code.is(at - 1, ".", "->", "::");
    }

    /** After a type, a name is being declared. */
    private static boolean isUsed(CTokens code, int at) {
        return !code.isName(at - 1) || code.is(at - 1, "else", "return", "do");
    }

    private static void call(CTokens code, int at, int close) {
        String name = code.text(at);
        boolean alone = code.is(close + 1, ";") && !code.is(at - 1, "=", "return");
        boolean ofInput = code.is(close - 1, "stdin");
        if (IDLE.contains(name) || (KEYS.contains(name) && alone)) {
            code.replace(at, "OR_IDLE");
        } else if (KEYS.contains(name)) {
            code.replace(at, "or_key");
        } else if (name.equals("scanf") || (name.equals("fscanf") && code.is(at + 2, "stdin"))) {
            code.replace(at, name.equals("scanf") ? "or_scanf" : "OR_SCAN");
        } else if (name.equals("fflush") && ofInput) {
            code.replace(at, "or_discard");
            code.replace(close - 1, "");
        } else if (code.is(at, "getchar", "gets")
                || (ofInput && (FROM_STREAM.contains(name) || name.equals("freopen")))) {
            code.replace(at, (name.equals("freopen") ? "(or_redirect()," : "(or_read(),") + name);
            code.replace(close, "))");
        }
    }

    /** Tells whether what follows {@code cin} may read from it. */
    private static boolean reads(CTokens code, int next) {
        return code.is(next, ">", ",")
                || (code.is(next, ".") && code.is(next + 1, "get", "getline", "ignore", "peek", "read", "rdbuf"));
    }
}
