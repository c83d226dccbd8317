"""Unpack Debian 13's MicroPython into a folder, without root and without touching the system's apt state."""

import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

from filelock import FileLock

from pocket_garden.errors import UserError

SUITE = "trixie"
# Its own libc too: the host's may be older, or for another word size.
PACKAGES = ("micropython", "libc6", "libffi8", "libmbedcrypto16", "libmbedtls21", "libmbedx509-7")
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def host_architecture() -> str | None:
    """Debian's name for this processor; None on any other system."""
    try:
        is_debian = platform.freedesktop_os_release().get("ID") == "debian"
    except OSError:
        return None
    return _run("dpkg", "--print-architecture").strip() if is_debian else None


def unpack(architecture: str, cache: Path) -> tuple[str, ...]:
    """The command that starts the interpreter, which is downloaded unless `cache` has it."""
    root = cache / f"micropython-{SUITE}-{architecture}"
    cache.mkdir(parents=True, exist_ok=True)
    # Test workers start together: one downloads, and the folder appears whole or not at all.
    with FileLock(f"{root}.lock"):
        if not root.is_dir():
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                _download(architecture, Path(scratch))
                shutil.move(Path(scratch, "root"), root)
    loader = min(root.glob("usr/lib/*-linux-*/ld*.so.*"))
    return str(loader), "--library-path", str(loader.parent), str(root / "usr/bin/micropython")


def mirror(*apt_options: str) -> str:
    """The archive that this system installs Debian from. apt reads its own sources, in either format."""
    suites = (platform.freedesktop_os_release().get("VERSION_CODENAME"), "stable", "testing", "sid", SUITE)
    listing = _run(
        "apt-get", *apt_options, "indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)"
    )
    found = [uri for suite, uri in (line.split()[:2] for line in listing.splitlines()) if suite in suites]
    if not found:
        raise UserError("apt's sources name no Debian archive")
    # Other vendors name their suites after Debian's.
    return next((uri for uri in found if uri.rstrip("/").endswith(("/debian", "/debian.list"))), found[0])


def _download(architecture: str, folder: Path) -> None:
    for name in ("lists/partial", "cache/archives/partial", "empty"):
        (folder / name).mkdir(parents=True)
    (folder / "status").touch()
    (folder / "sources.list").write_text(
        f"deb [arch={architecture} signed-by={KEYRING}] {mirror()} {SUITE} main\n"
    )
    settings = {
        "Dir::Etc::SourceList": folder / "sources.list",
        "Dir::Etc::SourceParts": folder / "empty",
        "Dir::State::Lists": folder / "lists",
        "Dir::State::status": folder / "status",
        "Dir::Cache": folder / "cache",
        "APT::Architecture": architecture,
        "APT::Architectures::": architecture,
        "Acquire::Languages": "none",
        "Acquire::Retries": 3,
    }
    apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
    _run(*apt, "update", "--error-on=any")
    _run(*apt, "download", *PACKAGES, folder=folder)
    for package in folder.glob("*.deb"):
        _run("dpkg", "-x", str(package), str(folder / "root"))


def _run(*command: str, folder: Path | None = None) -> str:
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise UserError(f"{command[0]} failed: {error}") from None
    if done.returncode:
        raise UserError(f"{command[0]} failed: {' '.join(done.stderr.split())}")
    return done.stdout
