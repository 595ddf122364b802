"""Flattens a collection into the cells of Wire.java, without running the student's code."""
from collections import deque
from itertools import islice

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any

NUMBER, BOOLEAN, CHARACTER, OTHER, UNORDERED, NESTED = 0, 1, 2, 3, 4, 8
ROW_END, NONE, LARGEST, SIDE, LENGTH = -32768, -32767, 32000, 34, 256
SETS = (set, frozenset)
COLLECTIONS = (list, tuple, dict, deque, str) + SETS
PLAIN = {int, bool, str, type(None)}


def is_collection(value: object) -> bool:
    return isinstance(value, COLLECTIONS) or type(value).__name__ in ("ndarray", "array")


def plain_copy(value: "Any") -> object:
    """Returns a copy that == can compare quickly with the value later on, or None."""
    if type(value) in (list, tuple, set, str) and len(value) <= LENGTH:
        if PLAIN.issuperset(map(type, value)):
            return value if type(value) in (tuple, str) else value.copy()
        if type(value) is list and all(type(row) in (list, tuple) for row in value):
            if all(PLAIN.issuperset(map(type, row)) for row in value):
                return [row[:] for row in value]
    return None


def numbers(item: object) -> "list[int]":
    return [field for field in getattr(item, "__dict__", {}).values() if type(field) is int]


def items(value: "Any", most: int) -> "list[Any]":
    if isinstance(value, dict):
        if type(next(iter(value), 0)) is tuple:
            return list(islice((key for key in value if dict.get(value, key)), most))
        # A dictionary with small numbers as keys is an array with holes.
        return [dict.get(value, key) for key in range(SIDE)]
    if type(value).__name__ == "ndarray":
        return list(value[:most].tolist()) if value.ndim else []
    return list(islice(value, most)) if is_collection(value) else numbers(value)


def add_row(row: "list[Any]", cells: "list[int]") -> int:
    """Adds a row's cells, and returns their type."""
    kind = NUMBER
    for item in row:
        sort = type(item)
        if sort is str:
            kind = CHARACTER
            cells.append(min(ord((item.strip(" [|") or " ")[0]), LARGEST))
        elif item is None:
            cells.append(NONE)
        elif sort is bool:
            kind = BOOLEAN
            cells.append(int(item))
        elif sort is int or (sort is float and item.is_integer()) or sort.__name__.startswith("int"):
            cells.append(int(item) if -LARGEST < item < LARGEST else LARGEST if item > 0 else -LARGEST)
        else:
            return OTHER
    return kind


def flatten(value: object) -> "tuple[int, list[int]]":
    """Returns a value's type and cells. The type is OTHER for anything that a board could not be."""
    cells: "list[int]" = []
    entries = items(value, LENGTH)
    flags = UNORDERED if isinstance(value, SETS) else 0
    first = next((entry for entry in entries if entry is not None), None)
    nested = len(first.strip()) > 1 if type(first) is str else is_collection(first) or len(numbers(first)) > 1
    if not nested:
        kind = add_row(entries, cells)
        return OTHER if kind == OTHER else kind | flags, cells
    kind = NUMBER
    for row in entries[:SIDE]:
        kind = max(kind, add_row([] if row is None else items(row, SIDE), cells))
        cells.append(ROW_END)
    return OTHER if kind == OTHER else kind | flags | NESTED, cells
