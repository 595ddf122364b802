package it.ottoregine.workshop.sandbox;

import static it.ottoregine.workshop.sandbox.Win32.ADVAPI32;
import static it.ottoregine.workshop.sandbox.Win32.KERNEL32;
import static it.ottoregine.workshop.sandbox.Win32.USERENV;
import static it.ottoregine.workshop.sandbox.Win32.struct;

import com.sun.jna.WString;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** An identity of Windows for one process, with no capabilities: it reaches no network, and no file of the user's. */
final class AppContainer implements AutoCloseable {
    private static final WString ALL_CONTAINERS = new WString("S-1-15-2-1");
    private static final int READ_AND_RUN = 0x1200a9;
    private static final int MODIFY = 0x1301bf;
    private static final int FILE = 1;
    private static final int ACCESS_LIST = 4;
    private static final long GRANT = 1;
    private static final long INHERITED_BELOW = 3;
    private static final Set<Path> OPENED = ConcurrentHashMap.newKeySet();

    private final WString name = new WString("OttoRegine." + UUID.randomUUID());
    private final long[] sid = new long[1];

    AppContainer() throws IOException {
        USERENV.succeed("CreateAppContainerProfile", name, name, name, null, 0, sid);
    }

    long sid() {
        return sid[0];
    }

    /** Opens the request's folder to this container, and its tools to all, as Program Files already is. */
    void admit(Request request) throws IOException {
        grant(request.folder(), sid(), MODIFY);
        long[] all = new long[1];
        ADVAPI32.require("ConvertStringSidToSidW", ALL_CONTAINERS, all);
        synchronized (OPENED) {
            request.tools().stream().filter(OPENED::add).forEach(tool -> grant(tool, all[0], READ_AND_RUN));
        }
        KERNEL32.call("LocalFree", all[0]);
    }

    @Override
    public void close() {
        ADVAPI32.call("FreeSid", sid());
        USERENV.call("DeleteAppContainerProfile", name);
    }

    /** A grant that fails only leaves its place closed, and then the canary does not run. */
    private static void grant(Path place, long sid, int rights) {
        WString path = new WString(place.toString());
        long[] list = new long[1];
        long[] descriptor = new long[1];
        long[] longer = new long[1];
        int[] held = new int[1];
        if (ADVAPI32.call("GetNamedSecurityInfoW", path, FILE, ACCESS_LIST, null, null, list, null, descriptor) != 0) {
            return;
        }
        // With no list, as on FAT, all is open already. A grant rewrites every file below, so it is made only once.
        if (list[0] != 0) {
            ADVAPI32.call("GetEffectiveRightsFromAclW", list[0], struct(32, 0, 0, 0, sid), held);
            var entry = struct(48, GRANT << 32 | rights, INHERITED_BELOW, 0, 0, 0, sid);
            if ((held[0] & rights) != rights && ADVAPI32.call("SetEntriesInAclW", 1, entry, list[0], longer) == 0) {
                ADVAPI32.call("SetNamedSecurityInfoW", path, FILE, ACCESS_LIST, null, null, longer[0], null);
                KERNEL32.call("LocalFree", longer[0]);
            }
        }
        KERNEL32.call("LocalFree", descriptor[0]);
    }
}
