package it.ottoregine.store;

import static it.ottoregine.text.Texts.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import it.ottoregine.notation.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** A JSON object that is read strictly: a value of the wrong type is damage, never something to guess at. */
public final class Fields {
    private static final String VERSION = "versione";

    private final JsonObject object;

    /** The file is not what it should be; the message says how, in Italian. */
    static final class DamageException extends RuntimeException {
        private static final long serialVersionUID = 1;

        DamageException(String cause) {
            super(cause);
        }
    }

    /** The file is in a format of a later release; the message says so, in Italian. */
    static final class NewerException extends RuntimeException {
        private static final long serialVersionUID = 1;

        NewerException(long version, int newestKnown) {
            super(text("file.newer", version, newestKnown));
        }
    }

    private Fields(JsonObject object) {
        this.object = object;
    }

    /** Parses a file, and refuses one whose format is newer than the one given. */
    static Fields parse(TextFile file, int format) {
        Fields fields;
        JsonReader reader = new JsonReader(file.open());
        try (reader) {
            reader.setStrictness(Strictness.STRICT);
            fields = new Fields(JsonParser.parseReader(reader).getAsJsonObject());
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw notJson(reader);
            }
        } catch (IOException | JsonParseException | IllegalStateException e) {
            throw notJson(reader);
        }
        long version = fields.version();
        if (version > format) {
            throw new NewerException(version, format);
        }
        return fields;
    }

    static Fields of(Map<String, Object> values) {
        return new Fields(new Gson().toJsonTree(values).getAsJsonObject());
    }

    /** Writes an object, its format's version first. */
    static void write(Path file, int format, Map<String, Object> fields) {
        byte[] json = json(format, fields);
        AtomicFile.write(file, out -> out.write(json));
    }

    static byte[] json(int format, Map<String, Object> fields) {
        Map<String, Object> all = new LinkedHashMap<>(Map.of(VERSION, format));
        all.putAll(fields);
        String json = new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(all) + "\n";
        return json.getBytes(UTF_8);
    }

    /** Gson tells where it stopped only in words: "JsonReader at line 3 column 7 path $". */
    private static DamageException notJson(JsonReader reader) {
        return new DamageException(text("file.not-json", reader.toString().split("\\D+", 3)[1]));
    }

    static DamageException damage(String name) {
        return new DamageException(text("file.bad-field", name));
    }

    boolean has(String name) {
        return object.has(name);
    }

    public Optional<Long> whole(String name, long min, long max) {
        return Optional.ofNullable(object.get(name)).map(value -> whole(name, value, min, max));
    }

    public Optional<String> string(String name) {
        return Optional.ofNullable(object.get(name))
                .map(value -> primitive(name, value, JsonPrimitive::isString).getAsString());
    }

    boolean flag(String name, boolean absent) {
        return object.has(name)
                ? primitive(name, object.get(name), JsonPrimitive::isBoolean).getAsBoolean()
                : absent;
    }

    public List<String> strings(String name) {
        return items(name).stream()
                .map(item -> primitive(name, item, JsonPrimitive::isString).getAsString())
                .toList();
    }

    List<Long> wholes(String name, long min, long max) {
        return items(name).stream().map(item -> whole(name, item, min, max)).toList();
    }

    public Fields object(String name) {
        if (object.has(name) && !object.get(name).isJsonObject()) {
            throw damage(name);
        }
        return new Fields(object.has(name) ? object.getAsJsonObject(name) : new JsonObject());
    }

    long version() {
        return whole(VERSION, 1, Long.MAX_VALUE).orElseThrow(() -> damage(VERSION));
    }

    /** Returns the constant that a field names by its id. */
    <E extends Enum<E>> E choice(String name, E absent, Function<E, String> id) {
        return string(name)
                .map(named -> Arrays.stream(absent.getDeclaringClass().getEnumConstants())
                        .filter(known -> id.apply(known).equalsIgnoreCase(named.strip()))
                        .findFirst()
                        .orElseThrow(() -> damage(name)))
                .orElse(absent);
    }

    public List<Fields> objects(String name) {
        if (!items(name).stream().allMatch(JsonElement::isJsonObject)) {
            throw damage(name);
        }
        return items(name).stream()
                .map(item -> new Fields(item.getAsJsonObject()))
                .toList();
    }

    /** Returns every field, in order, each read in the same way. */
    public <T> Map<String, T> each(Function<String, T> reader) {
        Map<String, T> all = new LinkedHashMap<>();
        object.keySet().forEach(name -> all.put(name, reader.apply(name)));
        return all;
    }

    public Map<String, String> texts() {
        return each(name -> string(name).orElseThrow());
    }

    /** Returns these fields alone: to an older format, the keys of a later one are unknown and so ignored. */
    Fields only(String... names) {
        JsonObject kept = object.deepCopy();
        kept.keySet().retainAll(Set.of(names));
        return new Fields(kept);
    }

    private List<JsonElement> items(String name) {
        if (object.has(name) && !object.get(name).isJsonArray()) {
            throw damage(name);
        }
        return object.has(name) ? object.getAsJsonArray(name).asList() : List.of();
    }

    private static long whole(String name, JsonElement value, long min, long max) {
        try {
            long number = primitive(name, value, JsonPrimitive::isNumber)
                    .getAsBigDecimal()
                    .longValueExact();
            if (number < min || number > max) {
                throw damage(name);
            }
            return number;
        } catch (ArithmeticException | NumberFormatException e) {
            throw damage(name);
        }
    }

    private static JsonPrimitive primitive(String name, JsonElement value, Predicate<JsonPrimitive> rightType) {
        if (!value.isJsonPrimitive() || !rightType.test(value.getAsJsonPrimitive())) {
            throw damage(name);
        }
        return value.getAsJsonPrimitive();
    }
}
