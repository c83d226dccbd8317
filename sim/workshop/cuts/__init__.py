"""The proof that a power cut costs at most one save. The other modules here run on MicroPython."""

import json
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from typing import Any

from pocket_garden import FIRMWARE
from pocket_garden.vm import find_interpreter

ALIGNMENTS = range(8)  # of the files' blocks within the flash's sectors
GAMES_IN_THE_BENCHMARK = {"family": 15, "unpacked": 9, "deployed": 3, "rare": 0}


def cut_power(story: str, alignment: int, games: int) -> dict[str, Any]:
    """The report of one of the stories in stories.py."""
    script = Path(__file__).with_name("stories.py")
    arguments = [str(each) for each in (script, FIRMWARE, story, alignment, games)]
    command = [*find_interpreter().command, "-X", "heapsize=16M", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode or done.stderr:
        raise RuntimeError(done.stdout + done.stderr)
    return dict(json.loads(done.stdout))


def benchmark() -> dict[str, float]:
    total: Counter[str] = Counter()
    for story, games in GAMES_IN_THE_BENCHMARK.items():
        counts: Counter[str] = Counter()
        with ThreadPoolExecutor(cpu_count()) as pool:
            for report in pool.map(cut_power, [story] * 8, ALIGNMENTS, [games] * 8):
                counts.update(report["failures"], failed=sum(report["failures"].values()))
                counts.update(
                    {key: report[key] for key in ("games", "saves", "erases", "cuts", "erase_cuts")}
                )
        print(f"{story}: {dict(counts)}", flush=True)
        total.update(counts)
    return {"power_cuts": total["cuts"], "failed_cuts": total["failed"]}
