"""Finds the variables that have changed, and writes them as the text of Wire.VALUE. It runs no student code."""
import types
from collections import deque
from itertools import islice

from otto_cells import SETS, SIDE
from otto_loader import own_modules

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator

CELL, ROW, LONGEST = "\x1f", "\x1e", 80
PLAIN = {int, bool, float, type(None)}
CODE = (types.FunctionType, types.BuiltinFunctionType, types.ModuleType, type)
CONTROLS = {code: "¶" if code == 10 else "·" for code in range(32)}

# The text last told of each object.
told: "dict[int, str]" = {}


def cut(text: str) -> str:
    return (text[:LONGEST] + "…" if len(text) > LONGEST else text).translate(CONTROLS)


def fields(value: object) -> "dict[str, object]":
    return getattr(value, "__dict__", {}) if type(value).__module__ in own_modules else {}


def first(items: "Iterable[object]") -> "list[object]":
    some = list(islice(items, SIDE + 1))
    return some[:SIDE] + ["…"] * (len(some) - SIDE)


def portrait(value: "Any", level: int = 0) -> str:
    """Takes how many collections the value lies in. It is empty for what has no content to show, such as a file."""
    if type(value) in PLAIN:
        return "…" if type(value) is int and value.bit_length() > 256 else repr(value)
    if type(value) is str:
        return cut(value) if level else '"' + cut(value) + '"'
    if type(value).__module__ == "numpy":
        value = value[: SIDE + 1].tolist() if getattr(value, "ndim", 0) else getattr(value, "item", str)()
        return portrait(value, level)
    if level > 3:
        return "…"
    if isinstance(value, (list, tuple, deque)) and level < 2 and (level or len(value)):
        cells = [portrait(item, level + 1) for item in first(value)]
        ending = CELL + ROW if any(ROW in cell for cell in cells) else CELL
        return "".join(cell if ROW in cell else cell + ending for cell in cells) + (ROW if level else "")
    level = max(2, level + 1)
    if isinstance(value, dict):
        entries = islice(dict.items(value), SIDE)
        return cut("{%s}" % ", ".join(portrait(key, level) + ": " + portrait(item, level) for key, item in entries))
    if isinstance(value, (list, tuple, deque) + SETS) or fields(value):
        brackets = "{%s}" if isinstance(value, SETS) else "[%s]" if isinstance(value, (list, deque)) else "(%s)"
        return cut(brackets % ", ".join(portrait(item, level) for item in first(fields(value).values() or value)))
    return ""


def named(scope: "dict[str, object]") -> "Iterator[tuple[str, object]]":
    """An object of the student's own is shown as its fields."""
    for key, value in list(scope.items()):
        if not key.startswith("__") and not isinstance(value, CODE):
            if type(value) not in PLAIN and fields(value) and key != "return":
                for field, inside in fields(value).items():
                    yield key + "." + field, inside
            else:
                yield key, value


class Watch:
    """What was last told of the variables of one scope."""

    def __init__(self) -> None:
        self.slots: "dict[str, tuple[object, str]]" = {}
        self.writes = -1

    def news(self, scope: "dict[str, object]", writes: int) -> "Iterator[tuple[str, int, str | None]]":
        """Takes a count of the writes into objects. Yields a name, its object and its text, unless that is known."""
        gone = set(self.slots)
        for key, value in named(scope):
            gone.discard(key)
            plain = type(value) in PLAIN or type(value) is str
            before, shown = self.slots.get(key, (self, ""))
            if before is value and (plain or writes == self.writes):
                continue
            text = portrait(value)[:8000]
            self.slots[key] = value, text
            if text != shown or (text and not plain and before is not value):
                number = 0 if plain or not text else id(value) >> 4 & 0x3FFFFFFF | 1 << 30
                yield key, number, None if number and told.get(number) == text else text
                if len(told) > 1000:
                    told.clear()
                told[number] = text
        for key in gone:
            del self.slots[key]
            yield key, 0, ""
        self.writes = writes
