"""Stands in for the modules that open windows, so that a program that draws can go on to print."""
import builtins
import os
import sys
import types

from otto_terminal import note

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

MODULES = "turtle tkinter customtkinter matplotlib pylab seaborn pygame PyQt5 PyQt6 PySide6".split()
MOST_CALLS = 100000  # A loop that waits for events would never end.


class Windows:
    """Finds and loads those modules."""

    calls = 0
    give_up: "Callable[[], None]"

    def find_spec(self, module: str, path: object, target: object = None) -> "Any":
        if module.split(".")[0] not in MODULES:
            return None
        from importlib.machinery import ModuleSpec

        loader: "Any" = self
        return ModuleSpec(module, loader, is_package=True)

    def create_module(self, spec: "Any") -> types.ModuleType:
        return Module(spec.name)

    def exec_module(self, module: types.ModuleType) -> None:
        pass


class Module(types.ModuleType):
    def __getattr__(self, name: str) -> "Any":
        if name == "__all__":
            importer = sys._getframe(1)
            return sorted(set(words(importer.f_code)) - set(importer.f_globals) - set(vars(builtins)))
        return part(name)


def words(code: types.CodeType) -> "Iterator[str]":
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            yield from words(inner)


def part(name: str) -> "Any":
    if name.startswith("__"):
        raise AttributeError(name)
    return Inert


class Kind(type):
    def __getattr__(cls, name: str) -> "Any":
        return part(name)

    def __setitem__(cls, key: object, value: object) -> None:
        pass


class Inert(metaclass=Kind):
    """Any class, function or object of such a module. It does nothing, but the first use is noted."""

    def __init__(self, *arguments: object, **named: object) -> None:
        if not Windows.calls:
            note("window", str(os.fstat(1).st_size))
        Windows.calls += 1
        if Windows.calls > MOST_CALLS:
            Windows.give_up()

    def __getattr__(self, name: str) -> "Any":
        return part(name)

    def __getitem__(self, key: object) -> "Inert":
        return Inert()

    def __setitem__(self, key: object, value: object) -> None:
        pass

    def __iter__(self) -> "Iterator[Inert]":
        """As in: figure, axes = subplots()."""
        return iter((Inert(), Inert()))
