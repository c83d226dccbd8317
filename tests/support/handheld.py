"""Reading a simulated handheld as a player would."""

from games.flower_shower.houses import HOUSE_A
from games.flower_shower.rules import FACE
from lib.core.lights import HUES, PRICK, pixel_of
from lib.match import new_log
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


def watch(device, key, ms=8000, look=None):
    """Press a key, and return what is seen afterwards, each time that it changes."""
    seen = []
    device.down(key)
    for elapsed in range(0, ms, 20):
        if elapsed == 40:
            device.up(key)
        device.wait(20)
        now = look() if look else device.text
        if not seen or seen[-1] != now:
            seen.append(now)
    return seen


def rolled(*faces, seats=None, garden=HOUSE_A):
    """The log of a match of Flower Shower whose first dice have fallen, the dark one first."""
    return new_log(seats or bytes(len(faces) - 1), garden) + bytes(FACE + face for face in faces)
