package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.notation.TextFile;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.workshop.program.Program;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads a folder or a zip into memory, within limits. No name from an archive ever reaches the disk. */
final class Delivery {
    private static final int MOST_ENTRIES = 20_000;
    private static final int MOST_UNPACKED_MEGABYTES = 500;
    private static final int MOST_TEXT_MEGABYTES = 64;
    private static final int MOST_OUTPUT_MEGABYTES = 4;
    private static final int MOST_INNER_ZIP_MEGABYTES = 32;
    private static final int MOST_INNER_TEXT_MEGABYTES = 8;
    /** A download of the whole class, in it a student's own zip, and one zipped twice by mistake. */
    private static final int DEEPEST_ZIP = 3;

    /** What systems, editors and build tools leave behind, and our own comments. */
    private static final Pattern LITTER = Pattern.compile(
            "(?i)(^|/)(\\.[^./]|~\\$|(__MACOSX|__pycache__|venv|node_modules|nbproject|CMakeFiles|cmake-build-[^/]*)/"
                    + "|(Thumbs\\.db|desktop\\.ini|Icon\r|module-info\\.java|CMakeLists\\.txt|Makefile)$)"
                    + "|\\.(class|pyc|o|exe)$|" + Pattern.quote(Exports.COMMENT) + "$");

    private final List<Item> items = new ArrayList<>();
    private final Set<String> ignored = new TreeSet<>();
    private final Set<String> taken = new HashSet<>();
    private final int depth;
    private final int megabytes;
    private int entries;
    private long bytesRead;
    private long bytesUnzipped;

    private interface Content {
        byte[] read(int most) throws IOException;
    }

    private Delivery(int depth) {
        this.depth = depth;
        megabytes = depth == 0 ? MOST_TEXT_MEGABYTES : MOST_INNER_TEXT_MEGABYTES;
    }

    static Delivery read(Path place) {
        Delivery delivery = new Delivery(0);
        if (!Files.exists(place)) {
            throw new BadInputException("file.missing", Italian.quoted(place));
        }
        try {
            if (Files.isDirectory(place)) {
                delivery.folder(place, "");
            } else if (isZip(place.toString())) {
                delivery.zip(place);
            } else {
                throw new BadInputException("class.not-a-class", Italian.quoted(place));
            }
        } catch (ZipException e) {
            throw new BadInputException("class.bad-zip", Italian.quoted(place));
        } catch (IOException e) {
            throw new BadInputException("file.unreadable", Italian.quoted(place));
        }
        return delivery;
    }

    /** Returns all but the litter, each under a path of its own. A zip inside is given as a folder. */
    List<Item> items() {
        return items;
    }

    /** Returns the paths of the litter; for a whole folder of it, only the folder's. */
    Set<String> ignored() {
        return ignored;
    }

    private static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private void folder(Path folder, String prefix) throws IOException {
        List<Path> children;
        try (Stream<Path> listed = Files.list(folder)) {
            children = listed.limit(MOST_ENTRIES + 1).sorted().toList();
        }
        count(children.size());
        for (Path child : children) {
            String path = prefix + child.getFileName();
            if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
                add(path, child.toFile().length(), most -> {
                    try (InputStream in = Files.newInputStream(child)) {
                        return in.readNBytes(most);
                    }
                });
            } else if (!Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                add(path, 0, most -> {
                    throw new BadInputException("class.link");
                });
            } else if (!isLitter(path + "/")) {
                items.add(Item.unread(tidy(path + "/"), 0));
                try {
                    folder(child, path + "/");
                } catch (IOException e) {
                    fail(tidy(path + "/"), text("class.damaged"));
                }
            }
        }
    }

    private void zip(Path file) throws IOException {
        try (ZipFile zip = open(file)) {
            count(zip.size());
            if (zip.stream().mapToDouble(ZipEntry::getSize).sum() > MOST_UNPACKED_MEGABYTES << 20) {
                throw new BadInputException("class.too-large", MOST_UNPACKED_MEGABYTES);
            }
            // Of two entries with one name, the library opens the right one only just after it has listed it.
            for (Enumeration<? extends ZipEntry> listed = zip.entries(); listed.hasMoreElements(); ) {
                ZipEntry entry = listed.nextElement();
                add(entry.getName().replace('\\', '/'), entry.getSize(), most -> {
                    try (InputStream in = zip.getInputStream(entry)) {
                        byte[] bytes = in.readNBytes(most);
                        CRC32 check = new CRC32();
                        check.update(bytes);
                        if (bytes.length < most && check.getValue() != entry.getCrc()) {
                            throw new ZipException(entry.getName());
                        }
                        return bytes;
                    }
                });
            }
        }
    }

    /** macOS writes names in UTF-8 without saying so; Italian Windows writes them in its old console's code page. */
    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile(), UTF_8);
        } catch (ZipException notUtf8) {
            return new ZipFile(file.toFile(), Charset.forName("IBM850"));
        }
    }

    /** Adds a file. Whatever is wrong with it stays with it, unless it takes the whole delivery past its limit. */
    private void add(String written, long size, Content content) {
        if (tidy(written).isEmpty() || isLitter(tidy(written))) {
            return;
        }
        String path = unique(tidy(written));
        Item item = Item.unread(path, size);
        try {
            if (isZip(path) && depth < DEEPEST_ZIP) {
                innerZip(path, within(MOST_INNER_ZIP_MEGABYTES, content));
            } else if (item.isText()) {
                int most = item.isSource() ? Program.MOST_MEGABYTES : MOST_OUTPUT_MEGABYTES;
                byte[] bytes = within(most, content);
                bytesRead += bytes.length;
                String text =
                        TextFile.read(new ByteArrayInputStream(bytes), most).text();
                if (Exports.isSheet(text)) {
                    ignored.add(path);
                } else {
                    items.add(item.holding(text));
                }
            } else {
                items.add(item);
            }
        } catch (IOException e) {
            fail(path, text("class.damaged"));
        } catch (BadInputException e) {
            fail(path, e.getMessage());
        }
        if (bytesUnzipped > MOST_UNPACKED_MEGABYTES << 20) {
            throw new BadInputException("class.too-large", MOST_UNPACKED_MEGABYTES);
        }
        if (items.size() + ignored.size() > 2 * MOST_ENTRIES) {
            throw new BadInputException("class.too-many-files", MOST_ENTRIES);
        }
        if (bytesRead > megabytes << 20) {
            throw new BadInputException("class.too-much-text", megabytes);
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    private boolean isLitter(String path) {
        Matcher litter = LITTER.matcher(path);
        boolean found = litter.find();
        if (found) {
            int slash = path.indexOf('/', litter.end() - 1);
            ignored.add(slash < 0 ? path : path.substring(0, slash + 1));
        }
        return found;
    }

    /** A zip may hold two files of one name. The second gets a number. */
    private String unique(String path) {
        String free = path;
        for (int copy = 2; !path.endsWith("/") && !taken.add(free); copy = Math.max(copy + 1, taken.size())) {
            free = path.replaceFirst("(\\.[^./]*)?$", " (" + copy + ")$1");
        }
        return free;
    }

    private void innerZip(String path, byte[] bytes) throws IOException {
        Path copy = Files.createTempFile("otto-regine-", ".zip");
        Delivery inner = new Delivery(depth + 1);
        inner.bytesUnzipped = bytesUnzipped + bytes.length;
        try {
            inner.zip(Files.write(copy, bytes));
            bytesRead += inner.bytesRead;
            items.add(Item.unread(path + "/", 0));
            inner.items.forEach(item -> items.add(item.at(unique(path + "/" + item.path()))));
            inner.ignored.forEach(litter -> ignored.add(path + "/" + litter));
        } finally {
            bytesUnzipped = inner.bytesUnzipped;
            Files.delete(copy);
        }
    }

    private static byte[] within(int megabytes, Content content) throws IOException {
        byte[] bytes = content.read((megabytes << 20) + 1);
        if (bytes.length > megabytes << 20) {
            throw new BadInputException("class.large-file", megabytes);
        }
        return bytes;
    }

    private void fail(String path, String cause) {
        String name = Item.unread(path.replaceFirst("/$", ""), 0).name();
        items.add(new Item(
                path, path, 0, Optional.empty(), Optional.of(text("class.in-file", Italian.quoted(name), cause))));
    }

    private void count(int more) {
        entries += more;
        if (entries > MOST_ENTRIES) {
            throw new BadInputException("class.too-many-files", MOST_ENTRIES);
        }
    }

    /** Joins the accents that macOS stores apart, and drops the parts of a path that lead out of its folder. */
    private static String tidy(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC).replaceAll("(?<![^/])\\.{0,2}/", "");
    }
}
