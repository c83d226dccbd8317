"""A route is a string, and mypy must still check what it names and what it is given."""

from mypy import api

from pocket_garden import FIRMWARE

PROGRAM = """\
from lib.core.app import App
from lib.route import route
from lib.screens.help import Help

def go(app: App) -> None:
    app.push(route("lib.screens.help.Help"), "/help.txt")
    app.push(route("lib.screens.help.Help"), 3)
    app.push(route("lib.screens.help.Help"))
    app.push(route("lib.screens.help.Halp"), "/help.txt")
    app.push(route("lib.screens.help." + "Help"), "/help.txt")
"""


def test_mypy_finds_wrong_arguments_and_wrong_names(tmp_path, monkeypatch):
    monkeypatch.chdir(FIRMWARE)
    (tmp_path / "program.py").write_text(PROGRAM)
    report, _, _ = api.run(["--cache-dir", str(tmp_path / "cache"), str(tmp_path / "program.py")])
    lines = [int(line.split(".py:")[1].split(":")[0]) for line in report.splitlines() if ": error:" in line]
    assert lines == [7, 8, 9, 10], report
