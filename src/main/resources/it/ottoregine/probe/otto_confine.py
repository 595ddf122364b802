"""Limits the process's memory, and ties its life, and that of its children, to the app's."""
import _thread
import faulthandler
import os
import signal
import sys
import time

MOST_BYTES = 512 << 20
LONGEST_SECONDS = 660


def confine() -> None:
    # The real standard input is a pipe from the app that carries nothing. When it closes, the app is gone.
    lifeline = os.dup(0)
    os.dup2(os.open("../input", os.O_RDONLY), 0)
    _thread.start_new_thread(hold, (lifeline,))
    set_deadline()
    # Pauses and screen clearing are for a person watching.
    os.system = lambda command: 0
    time.sleep = lambda seconds: None
    os.environ.update(OPENBLAS_NUM_THREADS="1")
    try:
        confine_on_windows() if os.name == "nt" else confine_on_unix()
    except (ImportError, OSError, ValueError):
        pass  # The app's own limits on time and output still hold.


def set_deadline() -> None:
    """The thread that holds the lifeline cannot run during one endless call into C. This timer can."""
    faulthandler.dump_traceback_later(LONGEST_SECONDS, exit=True, file=sys.__stderr__)


def hold(lifeline: int) -> None:
    os.read(lifeline, 1)
    end()


def confine_on_unix() -> None:
    import resource

    if os.getpgrp() != os.getpid():
        os.setpgid(0, 0)
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))


def confine_on_windows() -> None:
    import ctypes
    import struct

    kernel = getattr(ctypes, "windll").kernel32
    kernel.CreateJobObjectW.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    process_memory, kill_on_close, extended_limits = 0x100, 0x2000, 9
    limits = struct.pack("qqINNINII6Q4N", 0, 0, process_memory | kill_on_close, *[0] * 12, MOST_BYTES, 0, 0, 0)
    kernel.SetInformationJobObject(job, extended_limits, limits, len(limits))
    kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))


def end() -> None:
    if os.name != "nt" and os.getpgrp() == os.getpid():
        try:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
        except ValueError:
            pass  # Not the main thread: the signal ends this process too, as it should.
        try:
            os.killpg(0, signal.SIGTERM)
        except OSError:
            pass  # In a sandbox whose app is gone. It has no children there.
    os._exit(0)
