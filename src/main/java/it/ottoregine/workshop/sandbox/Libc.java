package it.ottoregine.workshop.sandbox;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.IOException;

/** The calls of Linux's C library that the sandbox needs. Those with no wrapper, or a variadic one, go by number. */
final class Libc {
    static final boolean ARM = System.getProperty("os.arch").equals("aarch64");

    static final int PRCTL = ARM ? 167 : 157;
    static final int CAPSET = ARM ? 91 : 126;
    static final int SECCOMP = ARM ? 277 : 317;
    static final int IOCTL = ARM ? 29 : 16;
    static final int PIDFD_OPEN = 434;

    static {
        // The C library is already in the process. With no path given, JNA would run ldconfig to make one.
        System.getProperties().putIfAbsent("jna.platform.library.path", "");
        Native.register("c");
    }

    private Libc() {}

    static native long syscall(long number, long first, long second, long third, long fourth, long fifth);

    static native int open(String path, int flags);

    static native int close(int descriptor);

    static native int pipe2(int[] ends, int flags);

    static native int poll(Pointer descriptors, long count, int milliseconds);

    static native int kill(int pid, int signal);

    static native int waitpid(int pid, int[] status, int options);

    static native int waitid(int type, int pid, Pointer information, int options);

    static native int prlimit(int pid, int resource, long[] limits, long before);

    static long address(Pointer memory) {
        return Pointer.nativeValue(memory);
    }

    /** Returns a call's result, unless it is a failure. */
    static int checked(long result, String call) throws IOException {
        if (result < 0) {
            throw new IOException(call + ": errno " + Native.getLastError());
        }
        return (int) result;
    }
}
