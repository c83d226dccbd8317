"""Which files `--uf2` takes, and what it says of the rest."""

import subprocess
import sys

import pytest

from pocket_garden.chip import read_image
from pocket_garden.cli import main
from thumb import BANNER, SLEEP_FOR_EVER, application, uf2

PYBADGE = application(SLEEP_FOR_EVER)


def other(name):
    return application(SLEEP_FOR_EVER, banner=BANNER.replace(b"Pybadge", name))


def test_a_uf2_and_its_raw_form_are_the_same_image(tmp_path):
    binary = PYBADGE.ljust(4096, b"\0")
    (tmp_path / "a.uf2").write_bytes(uf2(binary))
    (tmp_path / "a.bin").write_bytes(binary)
    image = read_image(tmp_path / "a.uf2")
    assert image == read_image(tmp_path / "a.bin")
    assert (image.board_id, image.version, image.board("pybadge-lc")) == ("pybadge", "10.2.1", "pybadge-lc")


@pytest.mark.parametrize("command", ["play --headless", "monkey"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a CircuitPython image"),
        (b"<html>404</html>", "not a CircuitPython image"),
        (uf2(bytes(1000)), "not a CircuitPython image"),
        (uf2(PYBADGE)[:-512], "damaged or incomplete"),
        (uf2(PYBADGE)[:-1], "damaged or incomplete"),
        (uf2(other(b"Feather M4 Express")), "for the Adafruit Feather M4 Express"),
        (uf2(PYBADGE, 0x10000000), "not laid out"),
        (BANNER * 9, "not laid out"),
        (uf2(PYBADGE), "does not start"),
        (None, "No such file"),
    ],
    ids=range(10),
)
def test_a_wrong_file_gets_one_line(tmp_path, capsys, command, content, cause):
    if content is not None:
        (tmp_path / "a.uf2").write_bytes(content)
    assert main([*command.split(), "--uf2", str(tmp_path / "a.uf2")]) == 1
    out, err = capsys.readouterr()
    assert cause in err and err.count("\n") == 1 and not out


def test_an_image_for_the_other_board_gets_one_line(tmp_path, capsys):
    (tmp_path / "a.uf2").write_bytes(uf2(other(b"PyGamer")))
    assert main(["play", "--headless", "--board", "pybadge", "--uf2", str(tmp_path / "a.uf2")]) == 1
    assert capsys.readouterr().err.endswith("for the pygamer, not for --board pybadge\n")


def test_without_the_extra_only_the_emulated_board_is_missing(tmp_path):
    def run(*words):
        script = (
            "import sys; sys.modules['unicorn'] = None; from pocket_garden.cli import main; sys.exit(main())"
        )
        return subprocess.run(
            [sys.executable, "-c", script, *words], capture_output=True, text=True, cwd=tmp_path
        )

    assert run("play", "--headless").returncode == run("monkey", "--presses", "5").returncode == 0
    refused = run("play", "--headless", "--uf2", "a.uf2")
    assert refused.returncode == 1 and refused.stderr.count("\n") == 1 and ".[chip]" in refused.stderr
