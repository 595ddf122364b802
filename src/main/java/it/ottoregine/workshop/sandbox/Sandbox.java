package it.ottoregine.workshop.sandbox;

import java.io.IOException;

/** A way to start a process. None is believed until a canary has failed to get out of it. */
public interface Sandbox {
    /** Starts a process with all the user's rights. */
    Sandbox NONE = request -> new PlainProcess(request.command(), request);

    /** Starts a process, or fails without starting anything. */
    Running start(Request request) throws IOException;

    /** Returns this system's own sandbox. */
    static Sandbox system() {
        return request -> {
            try {
                return switch (Platform.CURRENT) {
                    case LINUX -> new LinuxProcess(request);
                    case MAC -> new PlainProcess(Seatbelt.command(request), request);
                    case WINDOWS -> new WindowsProcess(request);
                };
            } catch (LinkageError missingFromThisSystem) {
                throw new IOException(missingFromThisSystem);
            }
        };
    }
}
