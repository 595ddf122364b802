package it.ottoregine.workshop.sandbox;

import static it.ottoregine.workshop.sandbox.Win32.KERNEL32;
import static it.ottoregine.workshop.sandbox.Win32.address;
import static it.ottoregine.workshop.sandbox.Win32.struct;

import com.sun.jna.Memory;
import com.sun.jna.WString;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** A process in an {@link AppContainer}, and in a job that holds no other process and ends with the app. */
final class WindowsProcess implements Running {
    private static final long HANDLE_LIST = 0x20002;
    private static final long SECURITY_CAPABILITIES = 0x20009;
    private static final long JOB_LIST = 0x2000d;
    private static final int EXTENDED_WITH_UNICODE = 0x80400;
    private static final int NO_CONSOLE = 0x8;
    private static final int HIDDEN_CONSOLE = 0x8000000;

    /** A limit on processes and on memory, no dialog at a crash, and an end when the job's handle closes. */
    private static final int LIMITS = 0x8 | 0x100 | 0x400 | 0x2000;

    private static final int COMPILER_PROCESSES = 16;
    private static final int MILLISECONDS_TO_DIE = 2000;

    private final AppContainer container = new AppContainer();
    private final List<Long> handles = new ArrayList<>();
    private long job;
    private long process;
    private int pid;

    WindowsProcess(Request request) throws IOException {
        try {
            container.admit(request);
            job = kept(KERNEL32.handle("CreateJobObjectW", null, null));
            Memory limits = struct(144);
            limits.setInt(16, LIMITS);
            limits.setInt(40, request.compiler() ? COMPILER_PROCESSES : 1);
            limits.setLong(112, Request.MOST_MEMORY);
            KERNEL32.require("SetInformationJobObject", job, 9, limits, 144);
            // The clipboard, other windows, the display's settings and logging off.
            KERNEL32.require("SetInformationJobObject", job, 4, new int[] {0xff}, 4);
            long[] reading = new long[1];
            long[] writing = new long[1];
            KERNEL32.require("CreatePipe", reading, writing, null, 0);
            kept(writing[0]);
            start(request, kept(reading[0]), created(request.output()), created(request.errors()));
        } catch (IOException | LinkageError e) {
            close();
            throw e;
        }
    }

    @Override
    public OptionalInt await(int milliseconds) throws IOException, InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (KERNEL32.call("WaitForSingleObject", process, milliseconds) != 0) {
            return OptionalInt.empty();
        }
        int[] status = new int[1];
        KERNEL32.require("GetExitCodeProcess", process, status);
        return OptionalInt.of(status[0]);
    }

    @Override
    public Duration used() {
        return Running.usedBy(pid);
    }

    @Override
    public void close() {
        if (process != 0) {
            KERNEL32.call("TerminateJobObject", job, 1);
            KERNEL32.call("WaitForSingleObject", process, MILLISECONDS_TO_DIE);
        }
        handles.forEach(handle -> KERNEL32.call("CloseHandle", handle));
        container.close();
    }

    /** Quotes an argument as the C runtime reads it: only backslashes before a quotation mark are special. */
    static String quoted(String argument) {
        return '"' + argument.replaceAll("(\\\\*)\"", "$1$1\\\\\"").replaceAll("(\\\\+)\\z", "$1$1") + '"';
    }

    private void start(Request request, long... streams) throws IOException {
        for (long stream : streams) {
            KERNEL32.require("SetHandleInformation", stream, 1, 1);
        }
        Map<Long, Memory> values = Map.of(
                HANDLE_LIST, struct(24, streams),
                SECURITY_CAPABILITIES, struct(24, container.sid()),
                JOB_LIST, struct(8, job));
        long[] size = new long[1];
        KERNEL32.call("InitializeProcThreadAttributeList", null, values.size(), 0, size);
        Memory attributes = new Memory(size[0]);
        KERNEL32.require("InitializeProcThreadAttributeList", attributes, values.size(), 0, size);
        try {
            for (Map.Entry<Long, Memory> value : values.entrySet()) {
                Memory bytes = value.getValue();
                KERNEL32.require(
                        "UpdateProcThreadAttribute", attributes, 0, value.getKey(), bytes, bytes.size(), null, null);
            }
            Memory startup = struct(112, 112);
            startup.setInt(60, 0x100);
            startup.write(80, streams, 0, streams.length);
            startup.setLong(104, address(attributes));
            String line = request.command().stream().map(WindowsProcess::quoted).collect(Collectors.joining(" "));
            String environment = request.environment().entrySet().stream()
                    .map(entry -> entry.getKey() + "=" + entry.getValue() + "\0")
                    .sorted(String.CASE_INSENSITIVE_ORDER)
                    .collect(Collectors.joining());
            Memory started = struct(24);
            KERNEL32.require(
                    "CreateProcessW",
                    new WString(request.command().get(0)),
                    (line + "\0").toCharArray(),
                    null,
                    null,
                    1,
                    EXTENDED_WITH_UNICODE | (request.compiler() ? HIDDEN_CONSOLE : NO_CONSOLE),
                    (environment + "\0").toCharArray(),
                    new WString(request.work().toString()),
                    startup,
                    started);
            process = kept(started.getLong(0));
            kept(started.getLong(8));
            pid = started.getInt(16);
        } finally {
            KERNEL32.call("DeleteProcThreadAttributeList", attributes);
            Reference.reachabilityFence(values);
        }
    }

    /** Makes a file anew, for writing, and shared with the app. */
    private long created(Path file) throws IOException {
        return kept(KERNEL32.handle("CreateFileW", new WString(file.toString()), 0x40000000, 7, null, 2, 0x80, null));
    }

    private long kept(long handle) {
        handles.add(handle);
        return handle;
    }
}
