"""Shows control characters as escapes, so that no file or file name can give orders to a terminal."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

# Tabs and line ends pass, and so does the carriage return with which a progress bar begins each write.
_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|(?!^)\r(?!\n)")


def _escape(found: re.Match[str]) -> str:
    return found[0].encode("unicode_escape").decode()


class _Escaping:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(_CONTROL.sub(_escape, text))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def escaped_output() -> Iterator[None]:
    with (
        redirect_stdout(cast(TextIO, _Escaping(sys.stdout))),
        redirect_stderr(cast(TextIO, _Escaping(sys.stderr))),
    ):
        yield
