package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.launch.CWrites.Target;
import it.ottoregine.workshop.probe.Wire;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puts the hooks of {@code probe.h} into a C or C++ file. It knows the shape of statements, and nothing of types. */
final class CRewriter {
    private static final int DEEPEST_NESTING = 200;

    private static final Set<String> PRINTS =
            Set.of("printf", "puts", "putchar", "putc", "fprintf", "fputs", "fputc", "cout");

    private static final Set<String> WHOLE_NUMBERS = Set.of("int", "long", "short", "unsigned", "size_t");

    private final CTokens code;
    private final CWrites writes;
    private final int file;
    private final StringBuilder globals = new StringBuilder();
    private final CScopes scopes;
    private int nesting;

    /** The probe's type for what the function being read returns. */
    private int returned = Wire.OTHER;

    private CRewriter(String source, int file, boolean valued) {
        code = new CTokens(source);
        writes = new CWrites(code);
        scopes = new CScopes(code, valued);
        this.file = file;
    }

    /** Returns the source with no calls that wait for a person and, if asked, with hooks. */
    static String rewrite(String source, int file, boolean hooked, boolean valued) {
        CRewriter rewriter = new CRewriter(source, file, valued);
        rewriter.replaceCalls(hooked);
        if (!hooked) {
            return rewriter.code.rewritten();
        }
        rewriter.declarations(0, rewriter.code.size(), true);
        return rewriter.code.rewritten()
                + "\n#ifndef OR_FILE_%1$d\n#define OR_FILE_%1$d\n__attribute__((constructor)) static void or_file_%1$d(void) {%2$s}\n#endif"
                        .formatted(file, rewriter.globals);
    }

    private void replaceCalls(boolean hooked) {
        CStandIns.put(code);
        for (int at = 0; hooked && at < code.size(); at++) {
            if (code.is(at, "malloc", "calloc") && CStandIns.isCall(code, at)) {
                code.replace(at, "or_" + code.text(at));
            }
        }
    }

    /** Goes through a file, a namespace or a class, looking for the bodies of functions. */
    private void declarations(int from, int to, boolean global) {
        int start = from;
        for (int at = from; at < to; at = code.next(at)) {
            if (code.is(at, ";")) {
                (global ? writes.arrays(start, at) : List.<String>of())
                        .forEach(
                                name -> globals.append("OR_BLOCK(").append(name).append(");"));
                if (global) {
                    scopes.declare(start, at);
                }
                start = at + 1;
            } else if (code.is(at, "{") && code.partner(at) < code.size()) {
                int parameters = code.find(start, at, "(");
                boolean initialiser =
                        code.find(start, parameters, "=") < parameters && code.find(start, at, "operator") == at;
                if (parameters < at
                        && !initialiser
                        && (!code.isName(at - 1)
                                || code.is(at - 1, "const", "override", "noexcept")
                                || code.find(parameters, at, "->") < at)) {
                    if (code.find(start, at, "constexpr") == at) {
                        function(
                                code.isName(parameters - 1) ? code.text(parameters - 1) : "operator",
                                start,
                                parameters,
                                at);
                        writes.leaveFunction();
                    }
                    start = code.next(at);
                } else if (!initialiser
                        && code.find(start, at, "namespace", "class", "struct", "extern") < at
                        && nesting++ < DEEPEST_NESTING) {
                    scopes.enterType(start, at);
                    declarations(at + 1, code.partner(at), false);
                    scopes.leaveType();
                    nesting--;
                    start = code.is(start, "namespace", "extern") ? code.next(at) : start;
                }
            }
        }
    }

    /** {@code start} is where its declaration begins, or −1 for a lambda. */
    private void function(String name, int start, int parameters, int body) {
        int outer = returned;
        int type = parameters - (code.is(parameters - 2, "::") ? 4 : 2);
        returned = start < 0 || name.equals("main") ? Wire.OTHER : typeOf(type);
        scopes.enterFunction(start, parameters);
        StringBuilder entry = new StringBuilder("OR_ENTER(\"" + name + "\");");
        int close = code.partner(parameters);
        for (int from = parameters + 1, to; from < close; from = to + 1) {
            to = code.find(from, close, ",");
            int last = code.find(from, to, "[", "=") - 1;
            if (last > from && code.isName(last) && !WHOLE_NUMBERS.contains(code.text(last))) {
                int kind = code.is(last + 1, "[") ? Wire.OTHER : typeOf(last - 1);
                entry.append("OR_ARGUMENT(\"%s\", %d, %s);"
                        .formatted(code.text(last), kind, kind == Wire.OTHER ? "0" : code.text(last)));
            }
        }
        // Values come before the first line, when the place would still be the caller's.
        code.putAfter(body, entry + "or_place = " + (file << 16) + ";");
        block(body);
        if (returned != Wire.OTHER) {
            code.putBefore(code.partner(body), "return or_anything();");
        }
        scopes.leaveFunction();
        returned = outer;
    }

    private int typeOf(int word) {
        return WHOLE_NUMBERS.contains(code.text(word))
                ? Wire.NUMBER
                : code.is(word, "bool", "_Bool") ? Wire.BOOLEAN : Wire.OTHER;
    }

    private int block(int open) {
        int close = code.partner(open);
        int known = scopes.mark();
        for (int at = open + 1; at < close; ) {
            at = statement(at, close);
        }
        code.putBefore(close, scopes.shows(";"));
        scopes.forget(known);
        return close + 1;
    }

    /** Hooks the statement that begins here, and returns the token after it. */
    private int statement(int at, int limit) {
        if (at >= limit || nesting > DEEPEST_NESTING) {
            return limit;
        }
        nesting++;
        int next = switch (code.text(at)) {
            case "{" -> block(at);
            case ";" -> at + 1;
            case "try" -> code.is(at + 1, "{") ? at + 1 : simple(at, limit);
            case "catch" -> code.next(at + 1);
            case "case", "default" -> code.find(at, limit, ":") + 1;
            case "if", "switch" -> branch(at, limit);
            case "while" -> whileLoop(at, limit);
            case "for" -> {
                int known = scopes.mark();
                int end = forLoop(at, limit);
                scopes.forget(known);
                yield end;
            }
            case "do" -> doLoop(at, limit);
            default -> code.isName(at) && code.is(at + 1, ":") ? at + 2 : simple(at, limit);
        };
        nesting--;
        return next;
    }

    /** Hooks the body of an if or a loop, in braces that begin with some code. */
    private int body(int at, int limit, String opening) {
        code.putBefore(at, "{" + opening);
        int known = scopes.mark();
        int next = Math.min(statement(at, limit), limit);
        scopes.forget(known);
        code.putAfter(next - 1, "}");
        return next;
    }

    private int branch(int at, int limit) {
        code.putBefore(at, line(at) + ";");
        int open = code.find(at, limit, "(");
        int next = body(code.next(open), limit, looks(open + 1, code.partner(open), ";"));
        next = code.is(at, "if") && code.is(next, "else") ? body(next + 1, limit, "") : next;
        code.putAfter(next - 1, streams(open, code.partner(open)));
        return next;
    }

    private int whileLoop(int at, int limit) {
        code.putAfter(at + 1, line(at) + ",");
        return body(code.next(at + 1), limit, looks(at + 2, code.partner(at + 1), ";"));
    }

    private int doLoop(int at, int limit) {
        int condition = code.is(at + 1, "{") ? code.next(at + 1) + 1 : limit;
        int next = body(at + 1, limit, condition < limit ? looks(condition + 1, code.partner(condition), ";") : "");
        code.putAfter(next + 1, line(next) + ",");
        return code.next(next + 1) + 1;
    }

    private int forLoop(int at, int limit) {
        int close = code.partner(at + 1);
        int first = code.find(at + 2, close, ";");
        int second = code.find(first + 1, close, ";");
        code.putBefore(at, line(at) + ";");
        if (writes.isDeclaration(at + 2)) {
            scopes.declare(at + 2, first);
        }
        if (first == close) {
            return body(close + 1, limit, "");
        }
        if (first > at + 2 && !writes.isDeclaration(at + 2)) {
            code.putAfter(at + 1, firstLooks(at + 2, first, ","));
            code.putBefore(first, trailing(looks(at + 2, first, ",")));
        }
        code.putAfter(second, line(at) + (second + 1 < close ? "," : ""));
        code.putBefore(close, trailing(looks(second + 1, close, ",")));
        return body(close + 1, limit, looks(first + 1, second, ";"));
    }

    private int simple(int at, int limit) {
        int end = code.find(at, limit, ";");
        if (end == limit || (code.is(code.next(at + 1), "{") && code.is(at + 1, "("))) {
            // A macro that stands for the head of a loop.
            return code.is(code.next(at + 1), "{") ? code.next(at + 1) : limit;
        }
        code.putBefore(at, line(at) + ";");
        for (int inside = at; inside < end; inside++) {
            if (code.is(inside, "]") && code.is(inside + 1, "(")) {
                inside = lambda(at, inside + 1, end);
            }
        }
        if (code.is(at, "return") && returned != Wire.OTHER && !code.is(at + 1, ";", "{")) {
            code.putAfter(at, " or_result(" + returned + (returned == Wire.BOOLEAN ? ", !!(" : ", ("));
            code.putBefore(end, "))");
        }
        if (code.is(at, "return", "break", "continue", "goto", "throw")) {
            return end + 1;
        }
        if (writes.isDeclaration(at)) {
            writes.declare(at, end);
            scopes.declare(at, end);
            writes.arrays(at, end).forEach(name -> code.putAfter(end, "OR_BLOCK(" + name + ");"));
        } else {
            code.putBefore(at, firstLooks(at, end, ";"));
            code.putAfter(end, looks(at, end, ";"));
        }
        code.putAfter(end, streams(at, end));
        return end + 1;
    }

    /** Hooks a lambda whose parameters open here, if it is one, and returns its last token. */
    private int lambda(int statement, int parameters, int end) {
        int body = code.find(code.next(parameters), end, "{", ",", ")");
        if (!code.is(body, "{")) {
            return parameters;
        }
        int equals = code.find(statement, parameters, "=");
        function(
                equals < parameters && code.isName(equals - 1) ? code.text(equals - 1) : "lambda",
                -1,
                parameters,
                body);
        return code.partner(body);
    }

    /** Returns the hook to follow some code that prints. */
    private String streams(int from, int to) {
        return IntStream.range(from, to).mapToObj(code::text).anyMatch(PRINTS::contains) ? "or_printed();" : "";
    }

    private String line(int at) {
        return scopes.shows(",") + "OR_LINE(" + (file << 16 | Math.min(code.line(at), Short.MAX_VALUE)) + ")";
    }

    private String looks(int from, int to, String ending) {
        return join(writes.targets(from, Math.min(to, code.size())), false, ending);
    }

    /** A variable's first look comes before its first write, so that the write can be told from what was there. */
    private String firstLooks(int from, int to, String ending) {
        return join(writes.targets(from, to), true, ending);
    }

    private static String join(List<Target> targets, boolean onlyIfNew, String ending) {
        return targets.stream().map(target -> target.look(onlyIfNew) + ending).collect(Collectors.joining());
    }

    /** Turns "a,b," into ",a,b". */
    private static String trailing(String list) {
        return list.isEmpty() ? "" : "," + list.substring(0, list.length() - 1);
    }
}
