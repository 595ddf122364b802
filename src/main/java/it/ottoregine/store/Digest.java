package it.ottoregine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** Short fingerprints, to tell whether something is still what it was. */
public final class Digest {
    static final int LENGTH = 16;

    private Digest() {}

    /** Returns the fingerprint of some texts, by name, whatever their order. */
    public static String of(Map<String, String> files) {
        StringBuilder all = new StringBuilder();
        new TreeMap<>(files).forEach((name, text) -> all.append(name + "\0" + text + "\0"));
        return of(all.toString().getBytes(UTF_8));
    }

    static String of(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, LENGTH / 2);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
