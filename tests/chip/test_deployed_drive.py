"""Power cuts on unmodified CircuitPython, on a drive whose free space was scattered before `deploy`."""

import os
from random import Random

from fat_drive import FatTwin, files_on, scatter_free_space
from pocket_garden.chip import EmulatedBoard
from pocket_garden.cli import main
from pocket_garden.save_layout import SAVE_FILES


def test_cuts_inside_saves_harm_no_other_file(uf2, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sync", lambda: None, raising=False)
    (drive := tmp_path / "CIRCUITPY").mkdir()
    with EmulatedBoard(uf2, uf2.board_id, seed=1) as board:
        flash, chance = board.circuit.flash, Random(1)
        twin = FatTwin(drive, tmp_path, b"\xff" * len(flash.cells))
        with twin.following():
            (drive / "boot_out.txt").write_bytes(f"CircuitPython 10.2.1\nBoard ID:{uf2.board_id}\n".encode())
            photos = scatter_free_space(drive)
            twin.mount_anew()
            assert main(["deploy", str(drive)]) == 0
        flash.cells[:] = twin.flash()
        board.power_cycle()
        board.press("A A B")  # past the lesson
        others = {path: content for path, content in files_on(flash.cells).items() if path not in SAVE_FILES}
        assert others.items() >= photos.items()
        for _ in range(100):
            cuts = board.runner.power_cuts
            flash.cut_power_in(0, chance)
            board.press("A")
            assert files_on(flash.cells).items() >= others.items()
            if board.runner.power_cuts == 16:  # as many as the journal has slots
                break
            if board.runner.power_cuts > cuts:
                board.press("A A")  # continue, and let a save through, so that the next takes another slot
        assert board.runner.power_cuts == 16
