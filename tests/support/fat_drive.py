"""Does to a FAT volume, through MicroPython's FatFs, what a command has done to a folder."""

import io
import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from nobodd.fs import FatFileSystem

from pocket_garden import save_layout
from real_interpreter import interpreter_or_skip

BLOCK, SECTOR = 512, 4096

_REPLAY = """
import json, os, sys, vfs
class Disk:
    def readblocks(self, block, data): data[:] = cells[512 * block : 512 * block + len(data)]
    def writeblocks(self, block, data): cells[512 * block : 512 * block + len(data)] = data
    def ioctl(self, request, _): return {4: len(cells) // 512 - 8, 5: 512}.get(request, 0)
def read(path):
    data = bytearray(os.stat(path)[6])
    open(path, "rb").readinto(data)
    return data
cells = memoryview(read(sys.argv[1]))
if cells[0] == 255:
    vfs.VfsFat.mkfs(Disk())
fat = vfs.VfsFat(Disk())
for action, path, source in json.load(open(sys.argv[2])):
    if action == "write":
        with fat.open(path, "wb") as file:
            file.write(read(source))
    elif action == "mount":
        fat = vfs.VfsFat(Disk())
    else:
        getattr(fat, action)(path)
with open(sys.argv[1], "wb") as file:
    file.write(cells)
"""


class FatTwin:
    """FatFs, like Linux, takes the next free cluster after the last that it took since mounting."""

    def __init__(self, folder, scratch, cells=b"\xff" * (2 << 20)):
        self._folder, self._scratch, self._cells, self._steps = folder, scratch, cells, []

    def mount_anew(self):
        self._steps.append(("mount", "", ""))

    @contextmanager
    def following(self):
        real_open = io.open

        def open_and_note(file, mode="r", *others, **named):
            stream = real_open(file, mode, *others, **named)
            if mode == "wb" and not isinstance(file, int):
                write = stream.write
                stream.write = lambda content: (self._note("write", file, content), write(content))[1]
            return stream

        def noting(action, call):
            return lambda path, *others, **named: (call(path, *others, **named), self._note(action, path))[0]

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(io, "open", open_and_note)
            for name, action in (("mkdir", "mkdir"), ("rmdir", "rmdir"), ("unlink", "remove")):
                patch.setattr(os, name, noting(action, getattr(os, name)))
            yield

    def _note(self, action, path, content=b""):
        if Path(path).is_relative_to(self._folder) and Path(path) != self._folder:
            source = self._scratch / f"step-{len(self._steps)}"
            with open(source, "wb") as file:
                file.write(content)
            self._steps.append((action, Path(path).relative_to(self._folder).as_posix(), str(source)))

    def flash(self):
        image, steps = self._scratch / "image", self._scratch / "steps"
        image.write_bytes(self._cells)
        steps.write_text(json.dumps(self._steps))
        command = [*interpreter_or_skip().command, "-X", "heapsize=40M", "-c", _REPLAY, image, steps]
        subprocess.run(command, check=True)
        return bytearray(image.read_bytes())


def scatter_free_space(drive):
    """Returns the files that stay."""
    files = {f"photo{number}.bmp": bytes([number]) * 2500 for number in range(40)}
    for name, content in files.items():
        (drive / name).write_bytes(content)
    for name in list(files)[::2]:
        (drive / name).unlink()
        del files[name]
    return files


def _places(cells):
    """The first block after the root folder, and the size and blocks of each file and folder."""
    reserved, tables, root_entries, table_blocks = cells[14], cells[16], cells[18] << 8, cells[22]
    data, places = reserved + tables * table_blocks + root_entries * 32 // BLOCK, {}
    with FatFileSystem(memoryview(bytearray(cells))) as volume:
        per_cluster = volume.clusters.size // BLOCK
        for path in volume.root.rglob("*"):
            size = path._entry.size if path.is_file() else None  # its stat() refuses FatFs's empty dates
            chain = volume.fat.chain(first) if (first := path._entry.first_cluster_lo) else ()
            blocks = [
                data + (cluster - 2) * per_cluster + at for cluster in chain for at in range(per_cluster)
            ]
            places[str(path).lstrip("/")] = size, blocks
    return data, places


def files_on(cells):
    return {
        name: b"".join(cells[BLOCK * block : BLOCK * (block + 1)] for block in blocks)[:size]
        for name, (size, blocks) in _places(cells)[1].items()
        if size is not None
    }


def neighbours_of_slots(cells):
    """Whatever shares a sector of the flash with one of the save's slots."""
    (data, places), per_sector = _places(cells), SECTOR // BLOCK
    owners = dict.fromkeys(range(data - per_sector, data), "the root's unused end")
    owners[len(cells) // BLOCK - per_sector - 1] = "nothing"  # the volume's last block is in no cluster
    for name, (_, blocks) in places.items():
        for at, block in enumerate(blocks):
            is_slot = at // per_sector % 2
            in_the_save = (name, at // per_sector) if is_slot else "nothing"
            owners[block] = in_the_save if name in save_layout.SAVE_FILES else name
    slots = {block: owner for block, owner in owners.items() if isinstance(owner, tuple)}
    assert len(set(slots.values())) == sum(size // (2 * SECTOR) for size in save_layout.SAVE_FILES.values())
    found = set()
    for block, slot in slots.items():
        start = block - block % per_sector
        found |= {owners.get(other, "free space") for other in range(start, start + per_sector)} - {slot}
    return found - {"nothing"}
