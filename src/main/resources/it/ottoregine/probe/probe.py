"""Runs a student's Python program and writes its tape. The words are those of Wire.java. Needs Python 3.6."""
import array
import builtins
import io
import os
import sys
import types

from otto_cells import NESTED, OTHER, ROW_END, flatten, is_collection, plain_copy
from otto_confine import confine, end
from otto_loader import Modules, files, own_modules
from otto_terminal import Input, offer_size
from otto_values import Watch
from otto_windows import Windows

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any, Callable

CALL, RETURN, CHANGE, NAME, OUTPUT, CRASH, COARSE, FULL, STARVED, CLOSED = range(-1, -11, -1)
RESULT, VALUE, NO_VALUES = -20, -21, -22
MOST_LINES, MOST_WORDS, MOST_VALUED_LINES, MOST_VALUE_WORDS = 2000000, 24000000, 300000, 8000000
GENERATOR = 0x20
MOST_PAIRS = 300  # A name that has held so many pairs, and nothing else, is a square and not a board.

tape = open("../tape", "wb", buffering=0)
words: "list[int]" = []
names: "dict[str, int]" = {}
variables: "dict[str, Variable]" = {}
functions: "dict[int, Function]" = {}  # By the id of their code, which is slow to hash.
stack: "list[Call]" = []
paused: "dict[types.FrameType, Call]" = {}  # The calls of generators that have yielded.
aim: "list[Any]" = [None, None]  # The collection and the index that the program is about to write.
unwound = told_calls = told_printed = printed = lines = unseen = writes = value_words = 0
valued = os.path.exists("../values")
shared: "dict[int, Watch]" = {}  # The global variables of each file.


def short(word: int) -> int:
    return (word + 0x8000 & 0xFFFF) - 0x8000


def text(string: str) -> "list[int]":
    return [len(string[:300])] + [short(ord(letter)) for letter in string[:300]]


def name(string: str) -> int:
    if string not in names:
        names[string] = len(names)
        words.extend([NAME, names[string]] + text(string))
    return names[string]


def flush() -> None:
    tape.write(array.array("h", words).tobytes())
    del words[:]


def scope_of(frame: types.FrameType) -> "dict[str, Any]":
    """In Python 3.12, reading f_locals during a top-level comprehension sets its variables to None."""
    return frame.f_globals if frame.f_code.co_name == "<module>" else frame.f_locals


class Variable:
    """A name, the object that its innermost use holds, and what was last told of it."""

    def __init__(self, label: str) -> None:
        self.name = name(label)
        self.value: object = None
        self.cells: "list[int] | None" = None
        self.copy: object = None
        self.pairs = 0  # How many values it has held, as long as all were pairs.

    def look(self) -> None:
        value = self.value
        if value is not None:
            self.pairs = self.pairs + 1 if self.pairs >= 0 and type(value) is tuple and len(value) == 2 else -1
        if self.pairs > MOST_PAIRS:
            return
        if value is None or (aim[0] is not value and type(value) is type(self.copy) and value == self.copy):
            return
        kind, cells = flatten(value)
        if kind == OTHER:
            return
        self.copy = plain_copy(value)
        before, written = self.cells or [], -1
        if aim[0] is value and type(aim[1]) is int:
            # In a list of pairs each entry takes three cells.
            written = aim[1] * 3 if kind & NESTED and cells[2:3] == [ROW_END] else -1 if kind & NESTED else aim[1]
        writes: "list[int]" = []
        for place, cell in enumerate(cells):
            if place >= len(before) or before[place] != cell or place == written:
                writes += place, cell
        if writes or self.cells is None or len(before) != len(cells):
            tell_place()
            words.extend([CHANGE, self.name, kind, len(cells), len(writes) // 2] + writes)
            self.cells = cells


class Function:
    """What all the calls of a function have in common."""

    def __init__(self, code: types.CodeType) -> None:
        self.code = code
        self.file, self.effects = files[code.co_filename]
        self.label = "programma" if code.co_name == "<module>" else code.co_name
        self.parameters = [(key, name(key), self.label + " " + key) for key in code.co_varnames[: code.co_argcount]]
        self.heading = [CALL, name(self.label), self.file, code.co_argcount]


class Call:
    """A running call, and the values that its variables hide until it returns."""

    line = told_line = 0
    failing = False
    watch: "Watch | None" = None
    watched = -1  # How many writes there had been when its values were last told.

    def __init__(self, frame: types.FrameType, function: Function) -> None:
        self.frame, self.function, self.effects = frame, function, function.effects
        self.hidden: "dict[Variable, object]" = {}
        self.event = function.heading[:]

    def bind(self, label: str, value: object, local: bool) -> None:
        if is_collection(value):
            variable = variables.get(label) or variables.setdefault(label, Variable(label))
            if local:
                self.hidden.setdefault(variable, variable.value)
            variable.value = value
            variable.look()
        elif "." not in label and type(value).__module__ in own_modules and hasattr(value, "__dict__"):
            for field, inside in list(vars(value).items()):
                self.bind(label + "." + field, inside, local)

    def bind_name(self, scope: "dict[str, Any]", key: str) -> None:
        if scope is not self.frame.f_globals and key in scope:
            self.bind(key if key == "self" else self.function.label + " " + key, scope[key], key != "self")
        else:
            self.bind(key, self.frame.f_globals.get(key), False)

    def settle(self) -> None:
        """Looks at what the line that is running may have written."""
        effect = self.effects.get(self.line)
        if effect:
            scope = scope_of(self.frame)
            for key in effect:
                if key and type(scope.get(key)) not in (int, bool, str):
                    self.bind_name(scope, key)
            if "" in effect:
                for variable in list(variables.values()):
                    variable.look()
                aim[0] = None


def tell_output() -> None:
    global told_printed
    if printed != told_printed:
        told_printed = printed
        words.extend((OUTPUT, short(printed >> 16), short(printed)))


def tell_returns() -> None:
    """Calls that an exception has left are told only once it is caught, so that a crash keeps its stack."""
    global unwound
    words.extend([RETURN] * unwound)
    unwound = 0


def tell_place() -> None:
    """Tells the calls and the lines that the tape has not heard of yet."""
    global told_calls
    tell_output()
    if unwound:
        tell_returns()
    for depth in range(max(0, told_calls - 1), len(stack)):
        call = stack[depth]
        if depth >= told_calls:
            words.extend(call.event)
            call.told_line = 0
        if call.line != call.told_line:
            call.told_line = call.line
            words.append(min(call.line, 0x7FFF))
    told_calls = len(stack)


def tell_values(call: Call, result: "dict[str, object]") -> None:
    """Only a line that writes, or a call, can have changed anything."""
    global valued, value_words, writes
    writes += "" in call.effects.get(call.line, ())
    if call.watched == writes and call.line not in call.effects and not result:
        return
    call.watch, call.watched = call.watch or Watch(), writes
    scope, whole = scope_of(call.frame), call.frame.f_globals
    own = dict({} if scope is whole else scope, **result)
    scopes = (call.watch, own), (shared.setdefault(call.function.file, Watch()), whole)
    for is_global, (watch, content) in enumerate(scopes):
        for key, number, shown in watch.news(content, writes):
            letters = [-1] if shown is None else [len(shown)] + [min(ord(letter), 0x7FFF) for letter in shown]
            event = [VALUE, name(key), is_global, short(number >> 16), short(number)] + letters
            tell_place()
            words.extend(event)
            value_words += len(event)
    if lines > MOST_VALUED_LINES or value_words > MOST_VALUE_WORDS:
        valued = False
        words.append(NO_VALUES)


def on_call(frame: types.FrameType, event: str, argument: object) -> "Any":
    global unseen
    code = frame.f_code
    if code.co_filename not in files:
        return None
    if code.co_name[0] == "<" and code.co_name != "<module>":
        unseen += 1
        if unseen > 10 * MOST_LINES:
            stop()
        return None
    if stack and stack[-1].line in stack[-1].effects:
        stack[-1].settle()
    if paused and frame in paused:
        stack.append(paused.pop(frame))
        return on_line
    function = functions.get(id(code)) or functions.setdefault(id(code), Function(code))
    call = Call(frame, function)
    stack.append(call)
    scope = scope_of(frame)
    others = []
    for key, number, label in function.parameters:
        value: "Any" = scope.get(key)
        sort = type(value)
        if (sort is int or sort is bool) and -1 << 31 < value < 1 << 31:
            call.event += number, sort is bool, value >> 16, short(value)
        else:
            call.event += number, OTHER, 0, 0
            if sort is not tuple or label not in variables or variables[label].pairs <= MOST_PAIRS:
                others.append(key)
    for key in others:
        call.bind_name(scope, key)
    return on_line


def on_line(frame: types.FrameType, event: str, argument: "Any") -> "Any":
    global lines, told_calls, unwound
    call = stack[-1]
    if call.line in call.effects and not call.failing:
        call.settle()
    if valued and event != "exception" and not call.failing:
        tell_values(call, {"return": argument} if event == "return" and argument is not None else {})
    if event == "line":
        call.line = frame.f_lineno
        call.failing = False
        lines += 1
        if printed != told_printed or unwound or len(stack) - told_calls > 1:
            tell_place()
        else:
            if told_calls < len(stack):
                told_calls += 1
                words.extend(call.event)
            call.told_line = call.line
            words.append(call.line if call.line < 0x7FFF else 0x7FFF)
        if not lines & 1023:
            pause()
    elif event == "exception":
        call.failing = not issubclass(argument[0], StopIteration)
    elif event == "return":
        if printed != told_printed:
            tell_output()
        sort = type(argument)
        if told_calls == len(stack):
            if sort is bool:
                words.extend((RESULT, 1, 0, argument))
            elif sort is int and abs(argument) < 1 << 31:
                words.extend((RESULT, 0, argument >> 16, short(argument)))
            told_calls -= 1
            if call.failing:
                unwound += 1
            else:
                words.append(RETURN)
        stack.pop()
        if valued and stack:
            stack[-1].watched = -1
        if unwound and not call.failing:
            tell_returns()
        if frame.f_code.co_flags & GENERATOR and argument is not None:
            paused[frame] = call
        else:
            for variable, value in call.hidden.items():
                variable.value = value
                if not call.failing:
                    variable.look()
    return on_line


def on_other_thread(frame: types.FrameType, event: str, argument: object) -> "Any":
    """Its lines are only counted, so that a search there is known to be one."""
    global unseen
    unseen += 1
    return on_other_thread if frame.f_code.co_filename in files and unseen < MOST_LINES else None


def pause() -> None:
    """Saves the tape, and ends the run once the tape has grown long."""
    if lines > MOST_LINES or tape.tell() > 2 * (MOST_WORDS + value_words):
        stop()
    flush()


def stop() -> None:
    words.append(FULL)
    flush()
    end()


def aiming(slot: int) -> "Callable[[object], object]":
    def hook(value: object) -> object:
        aim[slot] = value
        return value

    return hook


class Output(io.RawIOBase):
    mid_line = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: "Any") -> int:
        global printed
        printed += len(data)
        self.mid_line = data[-1:] != b"\n" if data else self.mid_line
        return os.write(1, data)


def starve(again: bool) -> None:
    if again:
        give_up("EOFError")
    words.extend((STARVED, short(printed >> 16), short(printed)))
    flush()


def give_up(why: str = "TclError") -> None:
    tell_output()
    words.extend([CRASH, 0, 0] + text(why))
    flush()
    end()


def crash(error: BaseException) -> None:
    places, trace = [], error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename in files:
            places.append((int(trace.tb_frame.f_code.co_filename), trace.tb_lineno))
        trace = trace.tb_next
    if isinstance(error, SyntaxError) and not places:
        places = [(int(str(error.filename)) if str(error.filename).isdigit() else 0, error.lineno or 0)]
    # Which call overflows the stack is chance; the one to blame is the one that fills it.
    file, line = places[len(places) // 2 if isinstance(error, RecursionError) else -1] if places else (0, 0)
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    words.extend([CRASH, file, min(line, 0x7FFF)] + text(type(error).__name__ + ":" + message))


def run() -> None:
    hooked = sys.argv.pop(1) == "hooked"
    name("")
    flush()
    confine()
    output: "Any" = Output()
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(output, starve)), "utf-8")
    Windows.give_up = give_up
    sys.meta_path.insert(0, Windows())
    sys.stdout = sys.stderr = io.TextIOWrapper(output, "utf-8", "replace", write_through=True)
    vars(builtins).update(__collection__=aiming(0), __index__=aiming(1))
    with open("../names", encoding="utf-8") as listing:
        first, *paths = listing.read().split("\n")
    sys.argv[0] = paths[int(first)]
    main = types.ModuleType("__main__")
    main.__file__ = sys.argv[0]
    try:
        modules = Modules(paths, hooked)
        code = modules.code[int(first)]
        offer_size(modules.text)
        if len(paths) > 1:
            sys.meta_path.insert(0, modules)
        sys.modules["probe"], sys.modules["__main__"] = sys.modules["__main__"], main
        sys.setrecursionlimit(sys.getrecursionlimit() + 20)
        if hooked and {"threading", "concurrent.futures"} & set(code.co_names):
            __import__("threading").settrace(on_other_thread)
        sys.settrace(on_call if hooked else None)
        exec(code, vars(main))
    except SystemExit:
        pass
    except BaseException as error:
        sys.settrace(None)
        crash(error)
    sys.settrace(None)
    tell_output()
    words.extend((CLOSED, short(unseen >> 16), short(unseen)))
    flush()
    end()


run()
