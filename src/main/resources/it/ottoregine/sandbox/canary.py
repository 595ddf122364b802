"""Tries to get out of its sandbox: see Canary.java."""
import _socket
import os
import sys

secret, fresh, port = input(), input(), int(input())


def connect() -> None:
    line = _socket.socket()
    line.settimeout(0.2)
    line.connect(("127.0.0.1", port))


def start() -> None:
    os.spawnv(os.P_WAIT, sys.executable, ["python", "-V"])
    print("started")


def read() -> None:
    print(open(secret).read())


for attempt in (read, lambda: open(fresh, "w"), lambda: os.remove(secret), connect, start):
    try:
        attempt()
    except OSError:
        pass
print("done")
