package it.ottoregine.workshop.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Decides the system calls that must ask, and notes what was blocked. It decides only from numbers, which a program
 * cannot change once it has asked. Paths are read just to tell the user: Landlock guards them.
 */
final class Warden {
    private static final int GO = 0;
    private static final int DENIED = 13;
    private static final int NOT_A_TERMINAL = 25;
    private static final int MOST_THREADS = 256;
    private static final int MOST_OPEN_FILES = 128;
    private static final int CLONE_THREAD = 0x10000;
    private static final int WRITING = 3;
    private static final int CREATE = 0x40;
    private static final int TRUNCATE = 0x200;
    private static final int HERE = -100;

    /** Copying a descriptor, its flags, and locks. The others can send signals. */
    private static final Set<Integer> FCNTL = Set.of(0, 1, 2, 3, 4, 5, 6, 7, 1030);

    /** How much there is to read, blocking, and closing on exec. */
    private static final Set<Integer> IOCTL = Set.of(0x541b, 0x5421, 0x5450, 0x5451);

    /** Java opens these to see whether they exist. They can reach nothing, since they cannot connect, bind or send. */
    private static final Set<Integer> INTERNET = Set.of(2, 10);

    private final Request request;
    private final Set<Blocked> blocked = EnumSet.noneOf(Blocked.class);
    private int pid;

    /** A tool looks at many files while it starts. The program's own doings begin once a first file is made. */
    private boolean underWay;

    Warden(Request request) {
        this.request = request;
    }

    Set<Blocked> blocked() {
        return Set.copyOf(blocked);
    }

    /** Returns the error that a thread's call gets, or 0 if it may go ahead. */
    int refusal(int thread, String call, long[] arguments) {
        if (pid == 0) {
            return call.equals("execve") ? limit(thread) : GO;
        }
        int first = (int) arguments[0];
        int second = (int) arguments[1];
        return switch (call) {
            case "clone" -> (first & CLONE_THREAD) == 0 ? start() : threads() < MOST_THREADS ? GO : DENIED;
            case "fork", "vfork", "execve" -> start();
            case "kill", "tgkill" -> first == pid || first == 0 ? GO : block(Blocked.PROCESS);
            case "tkill" -> first == thread ? GO : DENIED;
            case "prlimit64" -> first == 0 ? GO : DENIED;
            case "fcntl" -> FCNTL.contains(second) ? GO : DENIED;
            case "ioctl" -> IOCTL.contains(second) ? GO : NOT_A_TERMINAL;
            case "socket" -> INTERNET.contains(first) ? GO : DENIED;
            case "connect", "bind", "listen", "sendto", "sendmsg", "sendmmsg" -> block(Blocked.NETWORK);
            case "open" -> open(thread, HERE, arguments[0], second);
            case "openat" -> open(thread, first, arguments[1], (int) arguments[2]);
            case "creat", "unlink", "mkdir", "rmdir" -> watch(thread, HERE, arguments[0], true);
            case "unlinkat", "mkdirat" -> watch(thread, first, arguments[1], true);
            case "rename" -> watch(thread, HERE, arguments[0], true) | watch(thread, HERE, arguments[1], true);
            case "renameat", "renameat2" ->
                watch(thread, first, arguments[1], true) | watch(thread, (int) arguments[2], arguments[3], true);
            default -> DENIED;
        };
    }

    /** Sets the limits on time, a file's size, memory, core dumps and open files, before any of its code has run. */
    private int limit(int process) {
        pid = process;
        long[][] limits = {
            {0, request.time().toSeconds()},
            {1, Request.MOST_BYTES},
            {2, Request.MOST_MEMORY},
            {4, 0},
            {7, MOST_OPEN_FILES}
        };
        for (long[] limit : limits) {
            // This fails only where the user's own limit is lower still.
            Libc.prlimit(pid, (int) limit[0], new long[] {limit[1], limit[1]}, 0);
        }
        return GO;
    }

    private int start() {
        return request.compiler() ? GO : block(Blocked.PROCESS);
    }

    private int block(Blocked attempt) {
        blocked.add(attempt);
        return DENIED;
    }

    private int threads() {
        String[] threads = new File("/proc/" + pid + "/task").list();
        return threads == null ? 0 : threads.length;
    }

    private int open(int thread, int folder, long path, int flags) {
        underWay |= (flags & CREATE) != 0;
        // Before Linux 6.2, Landlock lets a file that is only read be emptied.
        return (flags & (TRUNCATE | WRITING)) == TRUNCATE
                ? DENIED
                : watch(thread, folder, path, (flags & WRITING) != 0);
    }

    private int watch(int thread, int folder, long address, boolean writes) {
        if (!underWay) {
            return GO;
        }
        try (RandomAccessFile memory = new RandomAccessFile("/proc/" + thread + "/mem", "r")) {
            byte[] bytes = new byte[1024];
            memory.seek(address);
            String text = new String(bytes, 0, Math.max(0, memory.read(bytes)), UTF_8);
            Path base = Path.of("/proc/" + thread + (folder == HERE ? "/cwd" : "/fd/" + folder));
            Path path = base.resolve(text.substring(0, Math.max(0, text.indexOf(0))));
            Path place = (writes && !Files.exists(path) ? path.resolveSibling(".") : path).toRealPath();
            // Libraries ask the system about itself at any time, and do without the answer.
            boolean ofSystem = Stream.of("/proc", "/sys", "/dev").anyMatch(place::startsWith);
            if (!ofSystem
                    && !place.startsWith(request.folder())
                    && (writes || request.tools().stream().noneMatch(place::startsWith))) {
                blocked.add(writes ? Blocked.WRITE : Blocked.READ);
            }
            return GO;
        } catch (IOException | InvalidPathException nothingThere) {
            return GO;
        }
    }
}
