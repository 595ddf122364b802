package it.ottoregine.workshop.sandbox;

import static it.ottoregine.workshop.sandbox.Libc.address;
import static it.ottoregine.workshop.sandbox.Libc.checked;

import com.sun.jna.Memory;
import java.io.IOException;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.Set;

/** A process under Landlock and seccomp. The thread that waits for it also answers the system calls that must ask. */
final class LinuxProcess implements Running {
    private static final int CLOSE_ON_EXEC = 0x80000;
    private static final long RECEIVE = 0xc0502100L;
    private static final long SEND = 0xc0182101L;
    private static final long SET_FLAGS = 0x40082104L;
    private static final int READABLE = 1;
    private static final int EXITED_BUT_KEEP = 0x1000004;
    private static final int SIGKILL = 9;

    private final Warden warden;
    private final Memory watched = new Memory(16);
    private final Memory message = new Memory(128);
    private final int[] pipe = {-1, -1};
    private int listener = -1;
    private int ended = -1;
    private int pid;

    LinuxProcess(Request request) throws IOException {
        warden = new Warden(request);
        checked(Libc.pipe2(pipe, CLOSE_ON_EXEC), "pipe");
        try (Spawner spawner = new Spawner(request, pipe[0])) {
            listener = spawner.listen();
            // From Linux 6.6, question and answer hand the processor straight to each other.
            Libc.syscall(Libc.IOCTL, listener, SET_FLAGS, 1, 0, 0);
            while (spawner.isAlive()) {
                serve(1);
            }
            pid = spawner.pid();
            ended = checked(Libc.syscall(Libc.PIDFD_OPEN, pid, 0, 0, 0, 0), "pidfd_open");
        } catch (IOException | LinkageError e) {
            close();
            throw e;
        }
    }

    @Override
    public OptionalInt await(int milliseconds) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + milliseconds * 1_000_000L;
        while (!serve(milliseconds)) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (System.nanoTime() - deadline >= 0) {
                return OptionalInt.empty();
            }
        }
        // It is not collected yet, so that its number still names its group when that is ended.
        checked(Libc.waitid(1, pid, message, EXITED_BUT_KEEP), "waitid");
        return OptionalInt.of(message.getInt(24) + (message.getInt(8) == 1 ? 0 : 128));
    }

    @Override
    public Duration used() {
        return Running.usedBy(pid);
    }

    @Override
    public Set<Blocked> blocked() {
        return warden.blocked();
    }

    @Override
    public void close() {
        if (pid > 0) {
            Libc.kill(-pid, SIGKILL);
            Libc.waitpid(pid, new int[1], 0);
        }
        for (int descriptor : new int[] {pipe[0], pipe[1], listener, ended}) {
            Libc.close(descriptor);
        }
    }

    /** Answers one question, if one comes in time, and tells whether the process has ended. */
    private boolean serve(int milliseconds) {
        watched.write(0, new int[] {listener, READABLE, ended, READABLE}, 0, 4);
        Libc.poll(watched, 2, milliseconds);
        message.clear();
        if ((watched.getShort(6) & READABLE) != 0
                && Libc.syscall(Libc.IOCTL, listener, RECEIVE, address(message), 0, 0) == 0) {
            int refusal =
                    warden.refusal(message.getInt(8), Seccomp.name(message.getInt(16)), message.getLongArray(32, 6));
            // The answer keeps the question's number, and is either an error or "go ahead".
            message.write(8, new int[] {0, 0, -refusal, refusal == 0 ? 1 : 0}, 0, 4);
            Libc.syscall(Libc.IOCTL, listener, SEND, address(message), 0, 0);
        }
        return watched.getShort(14) != 0;
    }
}
