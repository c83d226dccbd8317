"""Makes .mpy files with mpy-cross: PyPI's, or a copy of Adafruit's."""

import ast
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import mpy_cross

from pocket_garden.bytecode import trees
from pocket_garden.errors import UserError

MPY_VERSION = 6  # of CircuitPython 9 and 10
_SMALL_INT_BITS = 31
_HEADER_BYTES = 4
_TUNE_LENGTHS = range(3, 25)  # making a longer tuple would take too much of the Python stack
_REMEDY = "use Adafruit's mpy-cross for CircuitPython 9 or 10, or leave --mpy-cross out"
# The compiler makes a name, which the board never frees, of every string of up to ten bytes. Padded, it is
# stored as an object like a longer one; the padding is then cut out of the file.
_LONGEST_NAME = 10
_PADDING = "~not~a~name~"
_PADDED = re.compile(rb"\x05([\x00-\x7f])" + _PADDING.encode())
_ONE_BYTE_NAMES = 128 - 3  # less the file's own name, "<module>" and "__name__"
IS_A_NAME = "name"
"""The `kind` of a string constant that is in the table of names anyway."""


class Compiler:
    def __init__(self, program: str | None = None) -> None:
        self._is_adafruits = program is not None
        if program is None:
            self._program = str(mpy_cross.mpy_cross)
        elif found := shutil.which(Path(program).absolute() if Path(program).is_file() else program):
            self._program = found
        else:
            raise UserError(f"{program} does not exist, or is not marked as a program")

    def compile(self, path: str, source: bytes) -> bytes:
        """`path` is what tracebacks will call it."""
        code = self._run(path, source)
        if not self._is_adafruits:
            code = b"C" + code[1:]  # CircuitPython's mark is all that differs from MicroPython's files
        if cause := _refusal(code):
            raise UserError(f"the board would refuse what {self._program} writes, as {cause}: {_REMEDY}")
        return _PADDED.sub(lambda found: bytes((5, found[1][0] - len(_PADDING))), code)

    def _run(self, path: str, source: bytes) -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            module, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
            module.write_bytes(source)
            command = [self._program, "-o", str(output), "-s", path, str(module)]
            try:
                done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
            except (OSError, subprocess.TimeoutExpired) as error:
                raise UserError(f"cannot run {self._program}: {error}") from None
            if done.returncode or not output.is_file():
                said = (done.stderr or done.stdout).decode(errors="replace").strip().splitlines()
                line = re.search(r"line (\d+)", "".join(said))
                raise CompileError(
                    self._program,
                    path,
                    int(line[1]) if line else 0,
                    said[-1] if said else "it gave no reason",
                )
            return output.read_bytes()


class CompileError(UserError):
    def __init__(self, program: str, path: str, line: int, reason: str) -> None:
        super().__init__(f"{program} did not compile {path}: {reason}")
        self.program, self.line, self.reason = program, line, reason


def _refusal(code: bytes) -> str:
    """The board's own test of a file's header (mp_raw_code_load in CircuitPython's py/persistentcode.c)."""
    if code[:1] == b"M":
        return "it is for MicroPython, like PyPI's mpy-cross"
    if len(code) <= _HEADER_BYTES or code[:1] != b"C":
        return "it is not an .mpy file"
    if code[1] != MPY_VERSION:
        return f"it is in format {code[1]}, not {MPY_VERSION}"
    if code[2] >> 2 or code[3] > _SMALL_INT_BITS:
        return "it holds native code or is for a 64-bit processor"
    return ""


def commonest_names_first(source: str) -> str | None:
    """A line that does nothing, for the top of a file with many names.

    The compiler numbers a file's names as it meets them, and each use of a later one takes a second byte.
    """
    uses: Counter[str] = Counter()
    for statement in trees.statements(ast.parse(source)):
        if isinstance(statement, ast.FunctionDef):  # the rest is freed once it has run
            nodes = trees.walk(statement)
            own = {
                node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            }
            own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
            for node in nodes:
                match node:
                    case ast.Name(name) if name in own:
                        pass  # a local variable has a number instead
                    case ast.Name(name) | ast.Attribute(_, name) | ast.arg(name) | ast.FunctionDef(name):
                        uses[name] += 1
    if len(uses) <= _ONE_BYTE_NAMES:
        return None
    return "__name__ or __name__." + ".".join(name for name, _ in uses.most_common(_ONE_BYTE_NAMES))


def made_at_run_time(statement: ast.stmt) -> None:
    """For a global tuple of numbers. As a constant, it would last as long as any function of its file."""
    match statement:
        case ast.Assign([ast.Name()], ast.Tuple(items)) if len(items) in _TUNE_LENGTHS:
            if all(isinstance(item, ast.Constant) and isinstance(item.value, int) for item in items):
                statement.value = ast.Call(ast.Name("tuple"), [ast.List(items, ast.Load())], [])


class ForTheCompiler(ast.NodeTransformer):
    """Rewrites a tree so that its bytecode needs less of the heap."""

    def __init__(self, pad: bool) -> None:
        self._pad = pad

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        is_short = isinstance(node.value, str) and 0 < len(node.value.encode()) <= _LONGEST_NAME
        if self._pad and is_short and node.kind != IS_A_NAME:
            return ast.Constant(_PADDING + str(node.value))
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        """The compiler makes no tuple for `a, b = c, d`, but does for the brackets that `unparse` adds."""
        self.generic_visit(node)
        if isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple) and node.value.elts:
            node.value = ast.Name(ast.unparse(node.value)[1:-1])
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As the compiler would have it, but with the pattern out in the open."""
        values: list[ast.expr] = []
        pattern = ast.Constant(self._pattern(node, values))
        return self.generic_visit(ast.Call(ast.Attribute(pattern, "format", ast.Load()), values, []))

    def _pattern(self, node: ast.expr, values: list[ast.expr]) -> str:
        pattern = ""
        for part in getattr(node, "values", ()):
            if isinstance(part, ast.FormattedValue):
                values.append(part.value)
                conversion = f"!{chr(part.conversion)}" if part.conversion >= 0 else ""
                layout = ":" + self._pattern(part.format_spec, values) if part.format_spec else ""
                pattern += "{" + conversion + layout + "}"
            else:
                pattern += part.value.replace("{", "{{").replace("}", "}}")
        return pattern
