"""Reading a simulated handheld as a player would."""

from lib.core.lights import HUES, PRICK, pixel_of
from pocket_garden.saves import read_save


def hue(colour):
    """The seat whose colour this is, or "prick"."""
    for name, packed in [*enumerate(HUES), ("prick", PRICK)]:
        if any(tuple((packed * level).to_bytes(3)) == tuple(colour) for level in range(1, 13)):
            return name
    return None


def assert_turn_light(device, seat, players, marks=None):
    """All pixels have the seat's colour, except the marked seats', and its own is the brightest."""
    wanted = [seat] * 5
    for other, colour in (marks or {}).items():
        wanted[pixel_of(other, players)] = colour
    pixels = device.pixels
    assert [hue(pixel) for pixel in pixels] == wanted[: len(pixels)]
    if len(pixels) == 5:
        own = pixels.pop(pixel_of(seat, players))
        assert all(max(own) > max(pixel) for pixel in pixels)


def state(device):
    return device.app.screen.match.state


def saved(device):
    return read_save(device.drive)


def tap(device, key, then_ms=60):
    """A quick press that does not wait for the screen to settle."""
    device.down(key)
    device.wait(40)
    device.up(key)
    device.wait(then_ms)


def says(device, words):
    return words in " ".join(device.text)
