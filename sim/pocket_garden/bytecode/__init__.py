"""The build: turns the source, which is written for readers, into bytecode that is written for the board.

In order: `strip` drops what only readers need; `symbols` works out what each global name stands for,
and `constants` which of those are plain values; `chunks` joins modules that are always loaded together;
`linker` writes them out, with the short names from `names`; and `compiler` makes the .mpy files.
"""

from pocket_garden.bytecode.build import Build, build

__all__ = ["Build", "build"]
