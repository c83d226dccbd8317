"""Which interpreter is chosen, and what is said when there is none."""

import pytest

from pocket_garden.errors import UserError
from pocket_garden.vm import debian
from pocket_garden.vm import interpreter as finder


def choose(monkeypatch, architecture, on_path=None, ci=False, offline=False):
    def unpack(wanted, _cache):
        if offline:
            raise UserError("apt-get failed")
        return (wanted,)

    monkeypatch.delenv("POCKET_GARDEN_MICROPYTHON", raising=False)
    monkeypatch.setenv("CI", "true" if ci else "")
    monkeypatch.setattr(debian, "host_architecture", lambda: architecture)
    monkeypatch.setattr(debian, "unpack", unpack)
    monkeypatch.setattr(finder.shutil, "which", lambda _name: on_path)
    monkeypatch.setattr(finder, "_probe", lambda command: command[0])
    return finder.find_interpreter.__wrapped__()


@pytest.mark.parametrize(
    ("system", "chosen"),
    [
        ({"architecture": "amd64", "on_path": "path"}, "i386"),
        ({"architecture": "amd64", "on_path": "path", "offline": True}, "path"),
        ({"architecture": "arm64", "on_path": "path"}, "path"),
        ({"architecture": "arm64", "on_path": "path", "ci": True}, "arm64"),
        ({"architecture": "arm64"}, "arm64"),
        ({"architecture": None, "on_path": "path"}, "path"),
    ],
)
def test_the_closest_to_the_board_is_chosen(monkeypatch, system, chosen):
    assert choose(monkeypatch, **system) == chosen


@pytest.mark.parametrize(
    ("system", "reason"),
    [
        ({"architecture": None}, "only Debian.*on the PATH"),
        ({"architecture": "amd64", "offline": True}, "apt-get failed.*on the PATH"),
        ({"architecture": "amd64", "offline": True, "on_path": "path", "ci": True}, "could not fetch"),
    ],
)
def test_the_lack_of_one_is_explained(monkeypatch, system, reason):
    with pytest.raises(finder.NoInterpreter, match=reason):
        choose(monkeypatch, **system)


def test_a_named_interpreter_that_does_not_start_is_reported(monkeypatch, tmp_path):
    monkeypatch.setenv("POCKET_GARDEN_MICROPYTHON", str(tmp_path / "absent"))
    with pytest.raises(finder.NoInterpreter, match="does not start"):
        finder.find_interpreter.__wrapped__()


@pytest.mark.parametrize(
    ("name", "entry"),
    [
        ("a.list", "deb [arch=amd64] {} stable main\n"),
        ("a.sources", "Types: deb\nURIs: {}\nSuites: stable\nComponents: main\n\n"),
    ],
)
def test_the_mirror_is_read_from_either_format_of_sources(tmp_path, name, entry):
    if not debian.host_architecture():
        pytest.skip("needs Debian's apt")
    (tmp_path / name).write_text(entry.format("file:/vendor/apt") + entry.format("file:/mirror/debian"))
    options = f"-oDir::Etc::SourceList={tmp_path}/none", f"-oDir::Etc::SourceParts={tmp_path}"
    assert debian.mirror(*options) == "file:/mirror/debian/"
