package it.ottoregine.workshop.sandbox;

import static it.ottoregine.workshop.sandbox.Libc.address;
import static it.ottoregine.workshop.sandbox.Libc.checked;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.StringArray;
import java.io.IOException;
import java.util.concurrent.Semaphore;

/**
 * A thread that gives up its rights, starts one process, which inherits that, and ends. On Linux rights belong to a
 * thread, so the app keeps its own, and no helper process is needed. Once confined, it must load no class and start no
 * thread: that rules out {@code ProcessBuilder}.
 */
final class Spawner extends Thread implements AutoCloseable {
    private static final int CREATE_FOR_WRITING = 0x241;
    private static final short NEW_SESSION = 0x80;

    static {
        Native.register("c");
    }

    private final Memory actions = new Memory(256);
    private final Memory attributes = new Memory(512);
    private final Memory noCapabilities = new Memory(32);
    private final StringArray command;
    private final StringArray environment;
    private final long filter;
    private final int rules;
    private final Semaphore confined = new Semaphore(0);
    private final int[] pid = new int[1];
    private volatile int listener = -1;
    private volatile int error = -1;

    Spawner(Request request, int input) throws IOException {
        super("spawner");
        setDaemon(true);
        command = new StringArray(request.command().toArray(String[]::new));
        environment = new StringArray(request.environment().entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .toArray(String[]::new));
        filter = Seccomp.filter(request.compiler());
        noCapabilities.clear();
        noCapabilities.setInt(0, 0x20080522);
        int failed = posix_spawnattr_init(attributes)
                | posix_spawnattr_setflags(attributes, NEW_SESSION)
                | posix_spawn_file_actions_init(actions)
                | posix_spawn_file_actions_adddup2(actions, input, 0)
                | posix_spawn_file_actions_addopen(actions, 1, request.output().toString(), CREATE_FOR_WRITING, 0600)
                | posix_spawn_file_actions_addopen(actions, 2, request.errors().toString(), CREATE_FOR_WRITING, 0600)
                | posix_spawn_file_actions_addchdir_np(actions, request.work().toString())
                | posix_spawn_file_actions_addclosefrom_np(actions, 3);
        checked(-failed, "posix_spawn_file_actions");
        rules = Landlock.rules(request);
    }

    /** Starts the thread, and returns the descriptor on which it and its process ask for system calls. */
    int listen() throws IOException {
        start();
        confined.acquireUninterruptibly();
        return checked(listener, "seccomp");
    }

    /** Returns the process, once the thread has ended. */
    int pid() throws IOException {
        if (error != 0) {
            throw new IOException("posix_spawn: errno " + error);
        }
        return pid[0];
    }

    @Override
    public void run() {
        try {
            // No new privileges; none of root's; the files; the system calls, with a listener.
            if (Libc.syscall(Libc.PRCTL, 38, 1, 0, 0, 0) == 0
                    && Libc.syscall(Libc.CAPSET, address(noCapabilities), address(noCapabilities) + 8, 0, 0, 0) == 0
                    && Libc.syscall(Landlock.RESTRICT_SELF, rules, 0, 0, 0, 0) == 0) {
                listener = (int) Libc.syscall(Libc.SECCOMP, 1, 8, filter, 0, 0);
            }
        } finally {
            confined.release();
        }
        if (listener >= 0) {
            error = posix_spawn(pid, command.getPointer(0), actions, attributes, command, environment);
        }
    }

    @Override
    public void close() {
        posix_spawn_file_actions_destroy(actions);
        Libc.close(rules);
    }

    private static native int posix_spawn(
            int[] pid, Pointer path, Pointer actions, Pointer attributes, Pointer command, Pointer environment);

    private static native int posix_spawnattr_init(Pointer attributes);

    private static native int posix_spawnattr_setflags(Pointer attributes, short flags);

    private static native int posix_spawn_file_actions_init(Pointer actions);

    private static native int posix_spawn_file_actions_destroy(Pointer actions);

    private static native int posix_spawn_file_actions_adddup2(Pointer actions, int from, int to);

    private static native int posix_spawn_file_actions_addopen(
            Pointer actions, int to, String path, int flags, int mode);

    private static native int posix_spawn_file_actions_addchdir_np(Pointer actions, String path);

    private static native int posix_spawn_file_actions_addclosefrom_np(Pointer actions, int from);
}
