"""Generated programs print the same as source and as bytecode."""

import ast

import pytest

from generated import PIECES, console, generate
from pocket_garden.bytecode import build, strip
from pocket_garden.bytecode.linker import classes, joiner, needs, references

SEEDS = range(3 * len(PIECES))


def difference(seed, extra=None):
    source = generate(seed)
    expected = console(source)
    assert expected.rstrip().endswith("done"), expected
    return expected, console(build(source | (extra or {})).files)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_bytecode_prints_what_the_source_does(seed, monkeypatch):
    if seed % 2:  # or no module this small would be shared
        monkeypatch.setattr(joiner, "_WORTH_AN_IMPORT", 60)
    expected, built = difference(seed)
    assert built == expected


FAULTS = {
    "takes every statement for pure": (needs, "is_pure", lambda *_: True),
    "drops imports that give no name": (needs, "is_inert", lambda *_: True),
    "drops any unused function": (references, "is_pure", lambda *_: True),
    "compares copies of strings": (references._Inliner, "visit_Compare", ast.NodeTransformer.generic_visit),
    "overlooks attributes set from outside": (classes.Classes, "_stored_elsewhere", lambda *_: ()),
    "overlooks borrowed methods": (classes.Classes, "_borrowed_methods", lambda *_: ()),
    "renames exceptions": (classes.Classes, "_may_be_raised", lambda *_: False),
    "never checks types": (strip, "_switch_is_off", lambda *_: True),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_they_catch_a_build_that(fault, monkeypatch):
    monkeypatch.setattr(*FAULTS[fault])
    uncached = {"fault.bin": fault.encode()}
    assert any(expected != built for expected, built in (difference(seed, uncached) for seed in SEEDS))
