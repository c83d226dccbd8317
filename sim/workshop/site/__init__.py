"""Makes the static site: the built drive, MicroPython for WebAssembly, and the shell in sim/web."""

import base64
import hashlib
import json
import subprocess
from pathlib import Path, PurePosixPath
from string import Template

from lib import VERSION
from pocket_garden import FIRMWARE
from pocket_garden.drive.contents import drive_files
from pocket_garden.errors import UserError
from pocket_garden.save_layout import SAVE_FILES
from pocket_garden.translations.catalogue import ON_THE_WEB, catalogues, is_translated
from workshop.site.icon import CASE, ICON_SIZES, paint_icon
from workshop.site.pack import NODE_MODULES, WEB, make_pack

_LIBRARIES = ("fflate", "uqr")


def site_files(drive: dict[str, bytes] | None = None, pack: bytes | None = None) -> dict[str, bytes]:
    """By name. All but the page, the manifest and the service worker have their digests in their names."""
    if not NODE_MODULES.is_dir():
        raise UserError("the site needs its packages from npm: install Node.js, and run 'make web'")
    drive = drive or drive_files()
    files: dict[str, bytes] = {}

    def add(name: str, content: bytes) -> str:
        path = PurePosixPath(name)
        name = f"{path.stem}-{hashlib.sha256(content).hexdigest()[:10]}{path.suffix}"
        files[name] = content
        return name

    pack = pack or make_pack(drive)
    built = {
        "version": VERSION,
        "pack": {"name": add("drive.bin", pack), "integrity": _integrity(pack)},
        "saveFiles": SAVE_FILES,
        "translations": _translations(drive),
    }
    icons = {size: add(f"icon-{size}.png", paint_icon(size)) for size in ICON_SIZES}
    names = {
        "script": add("shell.js", _bundle("shell/main.ts", BUILT=built)),
        "style": add("style.css", _bundle("page/style.css")),
        "licences": add("licences.txt", _licences(drive)),
        "icon": icons[min(icons)],
    }
    files["manifest.json"] = _manifest(icons)
    digests = {name: _integrity(content) for name, content in files.items()}
    page = Template((WEB / "page/index.html").read_text("utf-8")).substitute(names).encode()
    site = {"version": hashlib.sha256(page).hexdigest()[:10], "script": names["script"], "files": digests}
    # The page comes last, so that whoever copies them in this order never offers half a site.
    return files | {
        "offline.js": _bundle("offline/worker.ts", SITE=site),
        "index.html": page,
    }


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """Of what was there before, only the site's own outdated files are removed."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    for old in folder.glob("*-" + "[0-9a-f]" * 10 + ".*"):
        if old.name not in files:
            old.unlink()


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _translations(drive: dict[str, bytes]) -> dict[str, dict[str, str]]:
    return {
        code: {
            str(each.id): str(each.string)
            for each in found
            if each.context == ON_THE_WEB and is_translated(each)
        }
        for code, found in catalogues(drive).items()
    }


def _bundle(entry: str, **constants: object) -> bytes:
    """With esbuild. The constants go by a pipe, since the translations can outgrow a command line."""
    request = json.dumps({"entry": entry, "constants": constants}).encode()
    done = subprocess.run(["node", "bundle.js"], input=request, cwd=WEB, stdout=subprocess.PIPE)
    if done.returncode:
        raise UserError(f"sim/web/{entry} could not be bundled")
    return done.stdout


def _licences(drive: dict[str, bytes]) -> bytes:
    parts = {"Pocket Garden": (FIRMWARE / "LICENSE").read_bytes()}
    parts["MicroPython and others"] = (WEB / "page/notices.txt").read_bytes()
    parts |= {name: (NODE_MODULES / name / "LICENSE").read_bytes() for name in _LIBRARIES}
    parts |= {Path(path).stem: text for path, text in drive.items() if path.startswith("licenses/adafruit")}
    # Few hosts say how a text file is encoded, so it says so itself.
    return "\n".join(f"== {name} ==\n\n{text.decode()}" for name, text in parts.items()).encode("utf-8-sig")


def _manifest(icons: dict[int, str]) -> bytes:
    manifest = {
        "name": "Pocket Garden",
        "start_url": ".",
        "display": "standalone",
        "background_color": CASE,
        "theme_color": CASE,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size, name in icons.items()
        ],
    }
    return json.dumps(manifest).encode()
