"""All that runs in the page's MicroPython, and the interpreter itself, as one file.

It is compressed here, since not every host compresses, and with xz, which finds what files have in common.
"""

import ast
import io
import lzma
import subprocess
import zipfile
from pathlib import PurePosixPath

from pocket_garden import FIRMWARE
from pocket_garden.bytecode import build, strip
from pocket_garden.bytecode.compiler import Compiler
from pocket_garden.bytecode.source_map import ARCHIVE

WEB = FIRMWARE / "sim" / "web"
NODE_MODULES = WEB / "node_modules"

_INTERPRETER = NODE_MODULES / "@micropython" / "micropython-webassembly-pyscript"
_STANDINS = "pocket_garden/vm/standins"
_SHARED = ("__init__", "devices", "pictures", "pins", "protocol")
# The page checks an upload with these. The drive's own copies have lost their names.
_SAVE_READER = ("__init__", "entry", "journal", "listing", "opening", "pages", "slots")
_XZ = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 2 << 20, "pb": 0}


def make_pack(drive: dict[str, bytes]) -> bytes:
    files = build(drive, repeats=False).files | _board(drive)
    del files[ARCHIVE]
    # MicroPython's mark is all that differs from CircuitPython's bytecode.
    files = {path: b"M" + each[1:] if path.endswith(".mpy") else each for path, each in files.items()}
    files |= _interpreter()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(files, key=lambda path: (PurePosixPath(path).suffix, path)):
            archive.writestr(zipfile.ZipInfo(path), files[path])
    return lzma.compress(packed.getvalue(), check=lzma.CHECK_CRC32, filters=[_XZ])


def _interpreter() -> dict[str, bytes]:
    faster = ["node", "interpreter.js", str(_INTERPRETER / "micropython.wasm")]
    return {
        "micropython.mjs": (_INTERPRETER / "micropython.mjs").read_bytes(),
        "micropython.wasm": subprocess.check_output(faster, cwd=WEB),
    }


def _board(drive: dict[str, bytes]) -> dict[str, bytes]:
    """What CircuitPython would be on a board, as bytecode in the folder /shell."""
    ours = [f"{_STANDINS}/{name}.py" for name in _SHARED]
    ours += [f"web/board/{file.name}" for file in (WEB / "board").glob("*.py")]
    sources = {path: (FIRMWARE / "sim" / path).read_bytes() for path in ours}
    sources |= {f"lib/saves/{name}.py": drive[f"lib/saves/{name}.py"] for name in _SAVE_READER}
    sources[f"{_STANDINS}/link.py"] = b"from web.board.link import ask, inputs, settings, tell"
    compiler = Compiler()
    return {
        f"shell/{path.removesuffix('.py')}.mpy": compiler.compile(
            path, ast.unparse(strip.parse(path, text)).encode()
        )
        for path, text in sources.items()
    }
