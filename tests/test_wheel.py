"""The built wheel works in a clean environment, far from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import venv
import zipfile

from pocket_garden import FIRMWARE
from pocket_garden.drive.contents import shipped_files


def test_the_installed_wheel_plays_a_game_and_builds_a_drive(tmp_path):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    environment["POCKET_GARDEN_DATA"] = str(tmp_path / "data")

    def run(*words):
        done = subprocess.run(words, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    # By way of the sdist, so that a file missing from either is noticed.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, FIRMWARE)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        tops = {name.partition("/")[0] for name in archive.namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"pocket_garden"}

    clean = tmp_path / "clean"
    venv.create(clean)
    run(sys.executable, "-m", "pip", "--python", clean, "install", "--quiet", "--no-compile", wheel)
    program = shutil.which("pocket-garden", path=clean / ("Scripts" if os.name == "nt" else "bin"))

    run(program, "play", "--headless", "--seed", "1", "--drive", "saved", "--keys", "A " * 135)
    run(program, "export", "saved")
    result = json.loads(run(program, "replay", "--json", "flower-shower-last.txt"))
    assert result["over"]
    assert result["winners"]

    run(program, "sheet", "--garden", "flood", "flood.pdf")
    assert (tmp_path / "flood.pdf").read_bytes().startswith(b"%PDF")

    run(program, "build", "drive")
    for path, content in shipped_files().items():
        assert (tmp_path / "drive" / path).read_bytes() == content, path
