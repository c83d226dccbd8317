"""The build: turns the source, which is written for readers, into bytecode that is written for the board.

It may make a program smaller, never different: what it cannot follow, it refuses with file and line.
`strip` drops what only readers need, `linker` joins modules and shortens names, and `compiler` makes the
.mpy files. `build` runs them in turn.
"""

from pocket_garden.bytecode.build import Build, build

__all__ = ["Build", "build"]
