"""A screen can be read alone: it derives from a base that is meant for that, never from another screen."""

import ast

from pocket_garden.drive.contents import firmware_files

BASES = {"Screen", "Menu", "FaceGrid", "InPlay", "Turns", "Ending", "Finale", "NewGame", "Setup", "Mode"}
BASES |= {"PeopleGrid", "TableSetup", "TrailPage", "PadPage", "DicePage", "Podium", "More"}
OTHERS = {"State", "TileGrid", "Exception", "ValueError", "ResultBook"}  # that are no screens


def test_every_class_derives_directly_from_one_base():
    found = {
        f"{path}: {node.name}": [ast.unparse(base) for base in node.bases]
        for path, source in firmware_files().items()
        if path.endswith(".py")
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ClassDef) and node.bases and node.name != "Entered"
    }
    assert len(found) > 50
    assert {name: bases for name, bases in found.items() if bases[1:] or bases[0] not in BASES | OTHERS} == {}
