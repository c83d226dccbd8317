"""Press, hold and mash keys at random, and write a script for each kind of fault found.

A fault is a traceback, a hang, a screen with no way home, clipped or overlapping text, or a match that
differs after a power cut; with --uf2, also a restart that nobody asked for, or a picture unlike the virtual
board's. The exit status is 1 if there was one. `pocket-garden play --script FILE` shows it happen.
"""

import argparse
import json
import shlex
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path

from tqdm import tqdm

from pocket_garden import FIRMWARE
from pocket_garden.cli import language, numbers, start_worker
from pocket_garden.errors import UserError
from pocket_garden.monkey.hands import GAMES, Fault, Tally
from pocket_garden.monkey.screens import screen_names
from pocket_garden.monkey.session import Session, plan
from pocket_garden.paths import claim_name
from pocket_garden.translations.catalogue import check_language

EXAMPLES = [
    "monkey --presses 20000 --seed 1 --power-cuts --json",
    "monkey --presses 200000 --vm micropython --jobs 2",
    "monkey --uf2 adafruit-circuitpython-pybadge-en_US-10.2.1.uf2 --power-cuts",
]
MOST_PRESSES = 100_000_000
MOST_JOBS = 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    presses, jobs = numbers.count_to(MOST_PRESSES), numbers.count_to(MOST_JOBS)
    add("--presses", type=presses, default=10_000, metavar="N", help="how many (default: 10000)")
    add("--seed", type=numbers.seed, default=0, metavar="S", help="fixes the keys and the dice (default: 0)")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--vm", choices=("cpython", "micropython"), help="micropython: 32-bit, with the board's heap")
    where("--uf2", type=Path, metavar="FILE", help="compare this CircuitPython image with the virtual board")
    where("--taps-only", action="store_true", help="never hold a key, and check that nothing is ever lost")
    add("--used", action="store_true", help="make every session a long one, on a well-used drive")
    language.add_option(parser, "start each session in this language (default: en)")
    add("--power-cuts", action="store_true", help="also switch off and on at random moments")
    add("--jobs", type=jobs, default=1, metavar="N", help="processes to use; the result is the same")
    add("--firmware", type=Path, default=FIRMWARE, metavar="DIR", help="test an edited copy of the firmware")
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    if args.vm == "micropython" and sys.platform == "win32":
        raise UserError("--vm micropython needs Linux or macOS")
    if not (args.firmware / "code.py").is_file():
        raise UserError(f"{args.firmware} holds no firmware: there is no code.py in it")
    image = None
    if args.uf2:
        from pocket_garden.chip import read_image  # an optional extra

        image = read_image(args.uf2)
    micropython = args.vm == "micropython"
    sessions = plan(
        args.seed, args.presses, args.firmware, micropython, args.power_cuts, args.used, image, args.taps_only
    )
    if args.language:
        check_language(args.language, args.firmware)
        sessions = [replace(session, language=args.language) for session in sessions]
    screens, total = screen_names(args.firmware), Tally()
    files: dict[str, Path] = {}
    with tqdm(total=args.presses, unit="press", unit_scale=True, disable=None, leave=False) as progress:
        for session, tally in zip(sessions, _run_all(sessions, args.jobs), strict=True):
            total.add(tally)
            progress.update(session.presses)
            for kind, fault in tally.faults.items():
                if kind not in files:
                    files[kind] = _new_script()
                    advice = f"script: {files[kind]}\n  again: {_command(fault, session, args)}"
                    progress.write(f"{fault.detail}\n  {advice}", sys.stderr)
                if total.faults[kind] is fault:  # the shortest so far
                    _write_script(files[kind], fault, _command(fault, session, args))
    games = {game: total.games[game] for game in GAMES.values()}
    missed = sorted(screens - total.screens)
    cuts = {"flash_cuts": total.flash_cuts} if args.uf2 else {}
    if args.json:
        result = {"presses": total.presses, "faults": len(files), "games_finished": games}
        print(json.dumps(result | {"screens_missed": missed} | cuts))
    else:
        print(f"presses: {total.presses}\nfaults: {len(files)}")
        print("games finished:", ", ".join(f"{game} {count}" for game, count in games.items()))
        print("screens missed:", ", ".join(missed) or "none")
        if cuts:
            print("power cuts inside the flash's erases and writes:", total.flash_cuts)
    return 1 if files else 0


def _run_all(sessions: list[Session], jobs: int) -> Iterator[Tally]:
    if jobs == 1:
        yield from map(Session.run, sessions)
        return
    # Leaving the block ends the workers.
    with Pool(min(jobs, len(sessions)), start_worker) as pool:
        yield from pool.imap(Session.run, sessions)


def _command(fault: Fault, session: Session, args: argparse.Namespace) -> str:
    """Repeats the one session, with its checks and on its interpreter."""
    words = ["pocket-garden", "monkey", "--seed", str(session.seed), "--presses", str(fault.presses + 1)]
    words += ["--vm", "micropython"] * session.micropython + ["--uf2", str(args.uf2)] * bool(session.uf2)
    words += ["--taps-only"] * session.taps_only
    words += ["--firmware", str(args.firmware)] * (args.firmware != FIRMWARE)
    words += ["--language", session.language] if session.language else []
    return shlex.join(words + ["--power-cuts"] * session.power_cuts + ["--used"] * session.used)


def _new_script() -> Path:
    try:
        return claim_name("monkey-fault", ".txt")
    except OSError:  # a read-only working folder must not cost a long run its findings
        return Path(tempfile.mkdtemp(prefix="pocket-garden-"), "monkey-fault-1.txt")


def _write_script(file: Path, fault: Fault, command: str) -> None:
    notes = f"{fault.detail}\nFound by: {command}".splitlines()
    text = "".join(f"# {note}\n" for note in notes) + fault.script.text()
    file.write_text(text, encoding="utf-8", errors="backslashreplace")
