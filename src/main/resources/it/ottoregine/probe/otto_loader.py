"""Compiles a student's files with hooks, and keeps their line numbers."""
import ast
import builtins

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType

CELL = "# %% cella"  # As Notebook.java writes it.
MUTATORS = set(
    "append appendleft pop popleft add remove discard insert extend clear update sort reverse shuffle fill"
    " setdefault popitem rotate extendleft heappush heappop".split()
)

# The name of each compiled file: its number, and what each of its lines may write.
files: "dict[str, tuple[int, dict[int, set[str]]]]" = {}
own_modules = {"__main__"}


class Hooks(ast.NodeTransformer):
    """Notes what each line may write, and makes a[i] = x tell its cell, since x may be what is already there."""

    def __init__(self) -> None:
        self.effects: "dict[int, set[str]]" = {}

    def note(self, node: ast.AST, key: str) -> ast.AST:
        for line in range(node.lineno, (getattr(node, "end_lineno", None) or node.lineno) + 1):
            self.effects.setdefault(line, set()).add(key)
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return node if isinstance(node.ctx, ast.Load) else self.note(node, node.id)

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        """Its target is a name of its own, and no write of the line's function."""
        node.iter, node.ifs = self.visit(node.iter), [self.visit(test) for test in node.ifs]
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        return self.note(node, "") if isinstance(node.value, (ast.List, ast.Set)) else self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.ctx, ast.Store) and isinstance(node.value, ast.Name):
            self.effects.setdefault(node.lineno, set()).add(node.value.id)
        writes = node.attr in MUTATORS or isinstance(node.ctx, ast.Store)
        return self.note(node, "") if writes else self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        self.note(node, "")
        holder, field = (node.slice, "value") if type(node.slice).__name__ == "Index" else (node, "slice")
        if type(getattr(holder, field)).__name__ in ("Name", "BinOp", "Attribute", "Num", "Constant"):
            node.value = self.hooked("__collection__", node.value)
            setattr(holder, field, self.hooked("__index__", getattr(holder, field)))
        return node

    @staticmethod
    def hooked(hook: str, node: ast.expr) -> ast.expr:
        return ast.copy_location(ast.Call(ast.copy_location(ast.Name(hook, ast.Load()), node), [node], []), node)


def parse(text: str, label: str) -> ast.Module:
    """Takes a notebook too: a line for the notebook itself is skipped, and a cell shows its last value."""
    lines = text.split("\n")
    while True:
        try:
            tree = ast.parse("\n".join(lines), label)
            break
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            line = lines[at].lstrip()
            if not (line.lstrip("%")[:1] if line[:1] == "%" else line[1:2] if line[:1] == "!" else "").isalpha():
                raise
            timed = line.split(None, 1)[1:] if line.startswith("%time") else []
            lines[at] = lines[at][: -len(line)] + (timed or ["pass"])[0]
    cells = [number for number, line in enumerate(lines, 1) if line.startswith(CELL)]
    if cells:
        vars(builtins).update(display=print, __show__=lambda value: None if value is None else print(repr(value)))
        starts = [statement.lineno for statement in tree.body[1:]] + [len(lines) + 2]
        for statement, following in zip(tree.body, starts):
            is_last = any(statement.lineno < cell < following for cell in cells + [len(lines) + 1])
            if is_last and isinstance(statement, ast.Expr):
                statement.value = Hooks.hooked("__show__", statement.value)
    return tree


class Modules:
    """Lets the program's files import each other."""

    def __init__(self, paths: "list[str]", hooked: bool) -> None:
        self.code: "dict[str | int, CodeType]" = {}
        self.text = ""
        for number, path in enumerate(paths):
            hooks = Hooks()
            label = str(number)
            with open("../source/" + label, encoding="utf-8") as source:
                text = source.read()
            self.text += text
            tree = parse(text, label)
            if hooked:
                tree = hooks.visit(tree)
            files[label] = number, hooks.effects
            parts = path[:-3].replace("/__init__", "").split("/")
            for start in range(len(parts)):
                self.code[".".join(parts[start:])] = compile(tree, label, "exec")
            self.code[number] = self.code[parts[-1]]

    def find_spec(self, module: str, path: object, target: object = None) -> "ModuleSpec | None":
        if any(type(key) is str and (key + ".").startswith(module + ".") for key in self.code):
            from importlib.machinery import ModuleSpec

            own_modules.add(module)
            return ModuleSpec(module, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        exec(self.code.get(module.__name__, ""), vars(module))
