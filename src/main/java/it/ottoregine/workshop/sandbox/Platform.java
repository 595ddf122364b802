package it.ottoregine.workshop.sandbox;

/** The operating systems. Any other counts as Linux, and fails its canary. */
public enum Platform {
    LINUX,
    MAC,
    WINDOWS;

    public static final Platform CURRENT = named(System.getProperty("os.name"));

    private static Platform named(String name) {
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }
}
