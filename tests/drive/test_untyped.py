from pocket_garden.drive.contents import firmware_files
from pocket_garden.drive.untyped import untyped

TYPED = b'''"""Words."""
from __future__ import annotations
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
class Box:
    size: int
    lid: str = "\xc3\xa9: x"  # a reason
    def put(self, thing: Any, at: dict[str, int] = {}) -> None:
        pass
'''


def test_only_the_types_go_and_every_line_stays_where_it_was():
    assert [line.rstrip() for line in untyped(TYPED).decode().splitlines()] == [
        '"""Words."""',
        '__import__("gc").collect()  # makes room to compile the imports below',
        *[""] * 3,
        "class Box:",
        "",
        '    lid = "\u00e9: x"  # a reason',
        "    def put(self, thing, at = {}):",
        "        pass",
    ]


def test_what_cannot_be_edited_safely_is_left():
    for source in (b"class Box:\n    size: int\n", b"def f(a: (int)): pass\n", b"def (\n"):
        assert untyped(source) == source


def test_that_is_none_of_the_firmware():
    typed = {
        path: text for path, text in firmware_files().items() if path.endswith(".py") and b") -> " in text
    }
    assert len(typed) > 100 and [path for path, text in typed.items() if untyped(text) == text] == []
