package it.ottoregine.workshop.launch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Knows which variables of a C or C++ file are in scope, and writes the macros of {@code values.h} that show them. */
final class CScopes {
    private static final Set<String> PLAIN =
            Set.of("int", "long", "short", "unsigned", "char", "bool", "_Bool", "float", "double", "size_t");
    private static final String[] NO_VARIABLE = {
        "extern", "register", "using", "operator", "template", "delete", "friend", "namespace"
    };

    /**
     * A variable, a member or a name for a type.
     *
     * @param type the last word of its type
     * @param depth how many stars and pairs of brackets it has
     */
    private record Named(String name, String type, int depth, boolean pointer) {}

    private final CTokens code;
    private final boolean wanted;
    private final List<Named> globals = new ArrayList<>();
    private final Map<String, Named> aliases = new HashMap<>();
    private final Map<String, List<Named>> members = new HashMap<>();

    /** The types whose members are not all within anybody's reach, and the methods that have no object. */
    private final Set<String> closed = new HashSet<>();

    private final Deque<String> types = new ArrayDeque<>();

    /** A list for each function being read: a lambda sees only what it captures, so it starts afresh. */
    private final Deque<List<Named>> functions = new ArrayDeque<>();

    CScopes(CTokens code, boolean wanted) {
        this.code = code;
        this.wanted = wanted;
    }

    void declare(int from, int to) {
        if (code.is(from, "typedef")) {
            declared(from + 1, to).forEach(alias -> aliases.put(alias.name(), alias));
        } else {
            functions.stream().findFirst().orElse(globals).addAll(declared(from, to));
        }
    }

    /** Notes the members of the struct or class whose body opens here. */
    void enterType(int start, int body) {
        String type = typeAt(start, body);
        List<Named> found = new ArrayList<>();
        if (code.find(start, body, "class") < body) {
            closed.add(type);
        }
        for (int from = body + 1, at = from; at < code.partner(body); at = code.next(at)) {
            boolean label = code.is(at, ":") && code.is(at - 1, "public", "private", "protected");
            boolean method = code.is(at, "{") && code.find(from, at, "(") < at;
            int parameters = code.find(from, at, "(");
            if (label && !code.is(at - 1, "public")) {
                closed.add(type);
            } else if (code.is(at, ";", "{") && code.find(from, at, "static") < at) {
                closed.add(type + "::" + code.text(parameters - 1));
            } else if (code.is(at, ";") && code.find(from, at, ":") == at && code.find(from, at, "=") <= parameters) {
                found.addAll(declared(from, at));
            }
            from = label || method || code.is(at, ";") ? code.next(at) : from;
        }
        members.put(type, code.find(start, body, "class", "struct") < body ? found : List.of());
        types.push(type);
    }

    void leaveType() {
        types.pop();
    }

    /** {@code start} is −1 for a lambda. */
    void enterFunction(int start, int parameters) {
        String type = code.is(parameters - 2, "::")
                ? code.text(parameters - 3)
                : types.stream().findFirst().orElse("");
        boolean method = start >= 0
                && code.find(start, parameters, "static", "friend") == parameters
                && !closed.contains(type + "::" + code.text(parameters - 1));
        List<Named> known = new ArrayList<>(method ? members.getOrDefault(type, List.of()) : List.of());
        for (int from = parameters + 1, to;
                from < code.partner(parameters) && !code.is(parameters - 1, "main");
                from = to + 1) {
            to = comma(from, code.partner(parameters));
            known.addAll(declared(from, to));
        }
        functions.push(known);
    }

    void leaveFunction() {
        functions.pop();
    }

    /** Returns a mark for {@link #forget}, where a block begins. */
    int mark() {
        return functions.element().size();
    }

    void forget(int mark) {
        functions.element().subList(mark, mark()).clear();
    }

    /** Returns an expression that shows all that is in scope, and then an ending; or nothing, if values are not wanted. */
    String shows(String ending) {
        if (!wanted) {
            return "";
        }
        Map<String, String> shows = new LinkedHashMap<>();
        globals.forEach(global -> shows.put(global.name(), show(global.name(), global, 1)));
        functions.element().forEach(local -> shows.put(local.name(), show(local.name(), local, 0)));
        return "OR_SHOWS(" + String.join("", shows.values()) + "0)" + ending;
    }

    private String show(String path, Named variable, int global) {
        Named alias = aliases.getOrDefault(variable.type(), new Named("", variable.type(), 0, false));
        int depth = variable.depth() + alias.depth();
        boolean pointer = variable.pointer() || alias.pointer();
        List<Named> inside = closed.contains(alias.type()) ? List.of() : members.getOrDefault(alias.type(), List.of());
        if (!inside.isEmpty() && path.equals(variable.name()) && (depth == 0 || (depth == 1 && pointer))) {
            String each = inside.stream()
                    .map(member -> show(path + (pointer ? "->" : ".") + member.name(), member, global))
                    .collect(Collectors.joining());
            return pointer ? "or_known(%s)?(%s0):0,".formatted(path, each) : each;
        }
        boolean pairs = depth == 1
                && !inside.isEmpty()
                && inside.stream()
                        .allMatch(member -> member.depth() == 0 && member.type().equals("int"));
        String macro =
                pairs ? "_PAIRS" : depth == 0 ? "0" : PLAIN.contains(alias.type()) && depth <= 2 ? "" + depth : "";
        return macro.isEmpty() ? "" : "OR_SHOW%s(\"%s\",%d,%2$s),".formatted(macro, path, global);
    }

    /** Returns what a declaration names, less functions. */
    private List<Named> declared(int from, int to) {
        List<Named> found = new ArrayList<>();
        int body = code.find(from, to, "{", "=", "(");
        boolean defines = code.is(body, "{") && code.find(from, body, "struct", "class", "enum", "union") < body;
        String type = defines ? typeAt(from, body) : "";
        int start = defines ? code.next(body) : from;
        for (int end; start < to && code.find(from, to, NO_VARIABLE) == to; start = end + 1) {
            end = comma(start, to);
            int after = code.find(start, end, "=", "[", "(", "{", ":");
            int before = after - 2;
            int stars = 0;
            for (; before >= start && code.is(before, "*", "&", "&&", "const"); before--) {
                stars += code.is(before, "*") ? 1 : 0;
            }
            if (type.isEmpty() && (before < start || code.is(before, "struct", "class", "enum", "::"))) {
                break;
            }
            type = type.isEmpty() ? code.text(before) : type;
            int brackets = 0;
            for (int at = after; code.is(at, "["); at = code.next(at)) {
                brackets++;
            }
            String name = code.text(after - 1);
            if (code.isName(after - 1)
                    && !PLAIN.contains(name)
                    && !name.equals("auto")
                    && !(code.is(after, "(") && opensParameters(after))) {
                found.add(new Named(name, type, stars + brackets, stars > 0));
            }
        }
        return found;
    }

    /** Tells {@code f(int n)} from {@code v(n, 0)}. */
    private boolean opensParameters(int open) {
        return code.is(open + 1, ")", "void", "const", "std")
                || PLAIN.contains(code.text(open + 1))
                || aliases.containsKey(code.text(open + 1))
                || members.containsKey(code.text(open + 1))
                || (code.isName(open + 1) && (code.isName(open + 2) || code.is(open + 2, "<", "&")));
    }

    /** A struct with no name is known by its place. */
    private String typeAt(int start, int body) {
        int name = code.find(start, body, "struct", "class") + 1;
        return name < body ? code.text(name) : "#" + body;
    }

    /** Returns the next comma that is outside a template's arguments, or {@code to}. */
    private int comma(int from, int to) {
        int angles = 0;
        int initialiser = code.find(from, to, "=");
        int at = from;
        for (; at < to && (angles > 0 || !code.is(at, ",")); at = code.next(at)) {
            boolean opens = code.is(at, "<") && (at < initialiser || code.is(at - 1, "pair", "map", "array", "vector"));
            angles += opens ? 1 : code.is(at, ">") && angles > 0 ? -1 : 0;
        }
        return Math.min(at, to);
    }
}
