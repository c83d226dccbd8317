"""Writes the program out again as fewer modules, with short names.

In order: `program` works out what each global name stands for, with `scopes`; `references` puts `constants`
where they are used, and numbers for `marks`; `reflection` refuses what could see a changed name; `needs`
finds what each module has to load, by its `purity`; `joiner` shares the modules out among files; and `writer`
writes those, with the short `names` and the attributes of `classes`, none of which may be a `foreign` one.
"""

import ast
from collections.abc import Mapping
from dataclasses import dataclass

from pocket_garden.bytecode.layout import ENTRY_POINTS
from pocket_garden.bytecode.linker import games, joiner, marks, references, reflection
from pocket_garden.bytecode.linker.constants import Constants
from pocket_garden.bytecode.linker.needs import Needs
from pocket_garden.bytecode.linker.program import Program
from pocket_garden.bytecode.linker.writer import Line, Writer

__all__ = ["Line", "Linked", "link"]


@dataclass(frozen=True)
class Linked:
    files: dict[str, list[Line]]
    """By module name, or for an entry point by file name."""
    start_up: list[str]
    """Those that are loaded first, in order, and stay."""
    idle: set[str]
    """Those that code.py normally never loads."""
    sources: dict[str, list[str]]
    """By name in `sys.modules`, the modules of the source that are then loaded."""
    attributes: dict[str, str]


def link(
    sources: Mapping[str, bytes],
    libraries: Mapping[str, ast.Module],
    numbers: Mapping[str, int],
    repeats: bool = True,
) -> Linked:
    """`numbers` are those of the texts in the catalogues."""
    program = Program(sources)
    constants = Constants(program)
    references.inline(program, constants, numbers)
    needs = Needs(program, constants)
    for name in sorted(needs.reached):
        reflection.check(program.modules[name], libraries)
    games.check_keys(program.modules[name] for name in sorted(needs.reached))
    plan = joiner.plan(program, needs, repeats)
    for name in sorted(plan.staying):
        marks.check_none_at_start(program.modules[name])
    writer = Writer(program, needs, plan, libraries)
    short = writer.modules | {name: name for name in ENTRY_POINTS}
    held = {short[name]: [name] for name in sorted(plan.registered)}
    for head, file in plan.files.items():
        held[short[head]] = [*(name for name in file.held if name not in plan.registered), head]
    files = {short[head]: writer.file(file) for head, file in plan.files.items()}
    idle = {short[head] for head in plan.idle & plan.files.keys()}
    start_up = [short[head] for head in plan.start_up if head in plan.files]
    return Linked(files, start_up, idle, held, writer.attributes)
