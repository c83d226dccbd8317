"""The command and what is around it: the terminal, and the modules in the working folder."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from tqdm import trange

from pocket_garden import FIRMWARE
from pocket_garden.cli import main
from pocket_garden.cli.console import escaped_output
from programs import write_program

CODES = "\x1b]0;title\x07\x9b2J\r\u202e"
SAMPLE = Path(__file__).parents[1] / "records" / "samples" / "ouch-gentle.txt"
NAMES = ("lib", "games", "hardware")
STRAY = "raise SystemExit('a stray module ran')"


@pytest.mark.parametrize(
    "words",
    [
        *("{}", "play --{}", "play --board {}", "play --keys {}", "play --firmware {}", "play --gif {}/a"),
        *(
            "play --script {}",
            "play --script {}.bad",
            "play --headless --garden {}.garden",
            "play --uf2 {}.bad",
        ),
        *("play --headless --screenshot {}.bad", "play --headless --firmware program"),
        *(
            "replay {}.record",
            "replay {}.bad",
            "arena ouch --seats {}",
            "monkey --firmware {}",
            "trace {}.trace",
        ),
        *("export {}", "build {}", "deploy {}", "sheet {}.pdf"),
    ],
)
def test_escape_codes_never_reach_the_terminal(capsys, words):
    files = {"bad": f"board {CODES}", "garden": "section nudge 1x4 1x7 1x10", "record": SAMPLE.read_bytes()}
    files["trace"] = f'File "code.py", line 2\n{CODES}'
    write_program(Path(), "", {f"{CODES}.{kind}": content for kind, content in files.items()})
    write_program(Path("program"), f"print({CODES!r})")
    with suppress(SystemExit):
        main([word.format(CODES) for word in words.split()])
    printed = "".join(capsys.readouterr())
    assert "\\x1b]0;title\\x07" in printed and printed.replace("\n", "").isprintable()


def test_a_progress_bar_still_redraws_its_line(capsys):
    with escaped_output():
        list(trange(3, leave=False))
    err = capsys.readouterr().err
    assert err.startswith("\r") and err.endswith("\r") and "\\" not in err


def python(*words, cwd=".", path=None):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONSAFEPATH"}
    if path:
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, (path, environment.get("PYTHONPATH"))))
    done = subprocess.run([sys.executable, *words], cwd=cwd, env=environment, capture_output=True, text=True)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("where", ["working folder", "PYTHONPATH"])
def test_python_m_uses_the_firmwares_packages(where):
    folder = write_program(Path("mine"), STRAY, {f"{name}/__init__.py": STRAY for name in NAMES}).resolve()
    if where == "working folder":
        write_program(folder, STRAY, dict.fromkeys(("secrets.py", "random.py", "neopixel.py"), STRAY))
    place = {"cwd": folder} if where == "working folder" else {"path": str(folder)}
    status, out, err = python("-m", "pocket_garden", "play", "--headless", "--json", **place)
    assert (status, err) == (0, "") and '"screen": "home"' in out


def test_so_do_the_monkeys_workers_where_they_start_afresh():
    folder = write_program(Path("mine"), "", {f"{name}/__init__.py": STRAY for name in NAMES}).resolve()
    program = (
        "import multiprocessing as m; m.set_start_method('spawn'); from pocket_garden.cli import main; main()"
    )
    status, out, err = python("-c", program, "monkey", "--presses", "5", "--jobs", "2", path=str(folder))
    assert (status, err) == (0, "") and out.startswith("presses: 5\nfaults: 0")


def test_a_program_that_imports_the_simulator_keeps_its_own_lib():
    write_program(Path(), "", {"lib/__init__.py": "OWNER = 'mine'"})
    program = (
        "import pocket_garden.virtual, pocket_garden.cli as cli, lib; print(lib.OWNER); exit(cli.main([]))"
    )
    status, out, err = python("-c", program)
    assert (status, out, err.count("\n")) == (1, "mine\n", 1) and "a process of its own" in err


def test_python_m_pytest_in_the_checkout_gets_the_standard_code_module():
    test = f"{Path(__file__).resolve()}::test_code_is_the_standard_module"
    status, out, _ = python("-m", "pytest", "-q", "-p", "no:cacheprovider", test, cwd=FIRMWARE)
    assert status == 0 and "1 passed" in out


def test_code_is_the_standard_module():
    import pdb

    assert pdb.code.InteractiveConsole
