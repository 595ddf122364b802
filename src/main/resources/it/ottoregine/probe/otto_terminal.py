"""Gives the program its input a line at a time, and its argument. The files are those of Conversation.java."""
import faulthandler
import io
import os
import sys
from time import sleep

from otto_confine import set_deadline

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any, Callable


class Input(io.RawIOBase):
    """At the end of the answers it says so once, for a program that reads them all. To ask again ends the run."""

    def __init__(self, output: "Any", starve: "Callable[[bool], None]") -> None:
        self.output, self.starve = output, starve
        self.lines = open("../input", "rb")
        self.starved = False

    def readable(self) -> bool:
        return True

    def readinto(self, into: "Any") -> int:
        note("asked", "%d " % os.fstat(1).st_size)
        line = self.lines.readline(len(into)) or self.wait(len(into))
        if not line:
            self.starve(self.starved)
            self.starved = True
        # A person who answers a question also ends its line.
        if self.output.mid_line:
            self.output.write(b"\n")
        into[: len(line)] = line
        return len(line)

    def wait(self, most: int) -> bytes:
        line = b""
        if os.path.exists("../person"):
            faulthandler.cancel_dump_traceback_later()
            note("waiting", "?")
            while not line and os.path.exists("../person"):
                sleep(0.01)
                line = self.lines.readline(most)
            set_deadline()
        return line


def note(name: str, text: str, folder: str = os.path.abspath("..")) -> None:
    with open(os.path.join(folder, name), "a") as file:
        file.write(text)


def offer_size(source: str) -> None:
    """The last argument is n. A parser of arguments gets it where it has a place for a number."""
    size = sys.argv.pop()
    if "argparse" in source:
        import argparse

        parse = argparse.ArgumentParser.parse_known_args

        def parse_size(parser: "Any", args: "Any" = None, namespace: "Any" = None) -> "Any":
            actions = sorted(parser._actions, key=lambda place: (bool(place.option_strings), place.dest != "n"))
            places = [
                action.option_strings[:1] + [size]
                for action in actions
                if action.nargs != 0 and (action.type is int or action.required)
            ]
            return parse(parser, args if args is not None else places[0] if places else [], namespace)

        setattr(argparse.ArgumentParser, "parse_known_args", parse_size)
    if "argv" in source:
        sys.argv.append(size)
