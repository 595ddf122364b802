package it.ottoregine.workshop.sandbox;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Calls to 64-bit Windows, where a handle or an address is a {@code long}. */
enum Win32 {
    KERNEL32,
    ADVAPI32,
    USERENV;

    /** Calls a function that returns a number of 32 bits, or nothing. */
    int call(String name, @Nullable Object... arguments) {
        return function(name).invokeInt(arguments);
    }

    /** Calls a function that returns false when it fails. */
    void require(String name, @Nullable Object... arguments) throws IOException {
        if (call(name, arguments) == 0) {
            throw new IOException(name + ": " + Native.getLastError());
        }
    }

    /** Calls a function that returns a code of error, or zero. */
    void succeed(String name, @Nullable Object... arguments) throws IOException {
        int error = call(name, arguments);
        if (error != 0) {
            throw new IOException(name + ": " + error);
        }
    }

    /** Calls a function that returns a handle. */
    long handle(String name, @Nullable Object... arguments) throws IOException {
        long handle = function(name).invokeLong(arguments);
        if (handle == 0 || handle == -1) {
            throw new IOException(name + ": " + Native.getLastError());
        }
        return handle;
    }

    /** Returns a structure of so many bytes that begins with these words of 64 bits, and is otherwise zero. */
    static Memory struct(int bytes, long... words) {
        Memory memory = new Memory(bytes);
        memory.clear();
        memory.write(0, words, 0, words.length);
        return memory;
    }

    static long address(Pointer memory) {
        return Pointer.nativeValue(memory);
    }

    private Function function(String name) {
        return NativeLibrary.getInstance(name()).getFunction(name);
    }
}
