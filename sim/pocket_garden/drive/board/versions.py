"""Which releases of CircuitPython the firmware cannot run on, and which are doubtful."""

OLDEST = (9, 2, 1)
NEWEST_MAJOR = 10
RECOMMENDED = "10.2.1 or a later 10.x"
BOOTLOADER = (4, 0, 0)

_CANNOT_SAVE = "never lets a program write to its drive, so nothing could be saved"
BROKEN = {
    "9.2.5": _CANNOT_SAVE,
    "10.0.0-alpha.0": _CANNOT_SAVE,
    "10.0.0-alpha.1": _CANNOT_SAVE,
    "10.1.0-beta.1": "leaves the screen dark",
}
_DOUBTFUL = (
    ((9, 2, 5), (10, 0, 3), "has a timing fault on the display's bus"),
    ((10, 0, 0), (10, 1, 0), "draws about half as fast"),
)  # the first release with the fault, and the first without


def doubts(version: str, number: tuple[int, ...]) -> list[str]:
    """Each continues the sentence "This version ..."."""
    found = [fault for first, fixed, fault in _DOUBTFUL if first <= number < fixed]
    found += ["is newer than Pocket Garden, which may not run on it"] * (number[0] > NEWEST_MAJOR)
    return found + ["is not a finished release"] * ("-" in version)
