"""Press, hold and mash keys at random, and write a script for each kind of fault found.

A fault is a traceback, a hang, a screen with no way home, clipped text, or a match that differs after a
power cut. The exit status is 1 if there was one. `pocket-garden play --script FILE` shows it happen.
"""

import argparse
import json
import signal
import sys
from collections.abc import Iterator
from multiprocessing import Pool
from pathlib import Path

from tqdm import tqdm

from pocket_garden import FIRMWARE
from pocket_garden.errors import UserError
from pocket_garden.monkey.hands import GAMES, Fault, Tally
from pocket_garden.monkey.screens import screen_names
from pocket_garden.monkey.session import Session, plan
from pocket_garden.paths import unused_name

EXAMPLES = [
    "monkey --presses 20000 --seed 1 --power-cuts --json",
    "monkey --presses 200000 --vm micropython --jobs 2",
]


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--presses", type=_positive, default=10_000, metavar="N", help="how many (default: 10000)")
    add("--seed", type=int, default=0, metavar="S", help="fixes the keys and the dice (default: 0)")
    add("--vm", choices=("cpython", "micropython"), help="micropython: 32-bit, with the board's heap")
    add("--power-cuts", action="store_true", help="also switch off and on at random moments")
    add("--jobs", type=_positive, default=1, metavar="N", help="processes to use; the result is the same")
    add("--firmware", type=Path, default=FIRMWARE, metavar="DIR", help="test an edited copy of the firmware")
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    if args.vm == "micropython" and sys.platform == "win32":
        raise UserError("--vm micropython needs Linux or macOS")
    if not (args.firmware / "code.py").is_file():
        raise UserError(f"{args.firmware} holds no firmware: there is no code.py in it")
    sessions = plan(args.seed, args.presses, args.firmware, args.vm == "micropython", args.power_cuts)
    screens, total = screen_names(args.firmware), Tally()
    files: dict[str, Path] = {}
    with tqdm(total=args.presses, unit="press", unit_scale=True, disable=None, leave=False) as progress:
        for session, tally in zip(sessions, _run_all(sessions, args.jobs), strict=True):
            total.add(tally)
            progress.update(session.presses)
            for kind, fault in tally.faults.items():
                if kind not in files:
                    files[kind] = unused_name("monkey-fault", ".txt")
                    advice = f"script: {files[kind]}\n  again: {_command(fault, session)}"
                    progress.write(f"{fault.detail}\n  {advice}", sys.stderr)
                if total.faults[kind] is fault:  # the shortest so far
                    _write_script(files[kind], fault, session)
    games = {game: total.games[game] for game in GAMES.values()}
    missed = sorted(screens - total.screens)
    if args.json:
        result = {"presses": total.presses, "faults": len(files), "games_finished": games}
        print(json.dumps(result | {"screens_missed": missed}))
    else:
        print(f"presses: {total.presses}\nfaults: {len(files)}")
        print("games finished:", ", ".join(f"{game} {count}" for game, count in games.items()))
        print("screens missed:", ", ".join(missed) or "none")
    return 1 if files else 0


def _run_all(sessions: list[Session], jobs: int) -> Iterator[Tally]:
    if jobs == 1:
        yield from map(Session.run, sessions)
        return
    # Ctrl-C is the parent's to report; leaving the block ends the workers.
    with Pool(min(jobs, len(sessions)), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(Session.run, sessions)


def _command(fault: Fault, session: Session) -> str:
    """Repeats the one session, with its checks and on its interpreter."""
    options = " --vm micropython" * session.micropython + " --power-cuts" * session.power_cuts
    return f"pocket-garden monkey --seed {session.seed} --presses {fault.presses + 1}{options}"


def _write_script(file: Path, fault: Fault, session: Session) -> None:
    notes = [*fault.detail.splitlines(), f"Found by: {_command(fault, session)}"]
    file.write_text("".join(f"# {note}\n" for note in notes) + fault.script.text(), encoding="utf-8")
