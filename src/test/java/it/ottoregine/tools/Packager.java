package it.ottoregine.tools;

import static it.ottoregine.tools.Chores.MAC;
import static it.ottoregine.tools.Chores.WINDOWS;
import static it.ottoregine.tools.Chores.jdk;
import static it.ottoregine.tools.Chores.run;
import static it.ottoregine.tools.PortableFolder.NAME;
import static it.ottoregine.tools.PortableFolder.SOURCES;

import it.ottoregine.Main;
import it.ottoregine.text.Texts;
import java.nio.file.Path;
import java.util.List;

/** Builds, in {@code target/dist}, the portable folder, its archive and on Linux a .deb. */
public final class Packager {
    private static final Path DIST = Path.of("target", "dist");

    private Packager() {}

    public static void main(String[] arguments) throws Exception {
        Path folder = PortableFolder.build(Main.class, DIST);
        Path name = folder.getFileName();
        if (WINDOWS) {
            run(jdk("jar"), "--create --no-manifest --file % -C % %", archive("windows.zip"), DIST, name);
        } else if (MAC) {
            run("tar", "-czf % -C % % licenze", archive("macos.tar.gz"), DIST, name);
        } else {
            run("tar", "-czf % -C % %", archive("linux.tar.gz"), DIST, name);
            deb(folder);
        }
        System.out.println(
                "Built in " + DIST + ": " + String.join(", ", DIST.toFile().list()));
    }

    private static Path archive(String ending) {
        return DIST.resolve(NAME + "-" + Texts.version() + "-" + ending);
    }

    /** The package's own files replace jpackage's, whose long list of dependencies fits only the system it ran on. */
    private static void deb(Path folder) throws Exception {
        List<Object> identity =
                List.of("--name", NAME, "--app-version", Texts.version(), "--icon", SOURCES.resolve("icon.png"));
        String words = "--type deb --linux-shortcut % --app-image % --resource-dir % --dest %";
        run(jdk("jpackage"), words, identity, folder, SOURCES.resolve("deb"), DIST);
    }
}
