"""For the companion's tests: reading the pad from the drive, loading the dice, and counting presses."""

import random

from games.companion.pad.pad import Pad
from games.companion.parts.storing import read_game
from lib.people.career import GAMES, WINS, read_career
from lib.people.changes import set_person
from lib.results.history import History
from pocket_garden.monkey.family import Entries
from pocket_garden.saves import store_to_read
from workshop.steps import open_card
from workshop.tour.companion import start_on_the_pad


def pad(device):
    """As the drive has it, so that every check is also one of the save."""
    with store_to_read(device.drive) as store:
        return Pad(*read_game(store, "sheet"))


def cells(device):
    return [list(column) for column in pad(device).sheet.cells]


def start(device, game, players, **options):
    open_card(device, "Dice")
    start_on_the_pad(device, game, players, **options)


def load(device, *faces):
    """The next dice fall like this. The generator's other bytes pass the health tests."""
    chance, due = random.Random(str(faces) + str(device.now)), list(faces)
    device.knobs.generator = lambda count: bytes([due.pop(0) - 1]) + chance.randbytes(count - 1)


def presses(device, keys):
    """Presses the keys, and says how many they were."""
    device.press(keys)
    return len(keys.split())


def people(*names):
    """Entries that seat these people in order."""
    store = Entries()
    for number, name in enumerate(names, 1):
        set_person(store, number, name, number)
    return dict(store)


def results(device):
    """The latest first."""
    with store_to_read(device.drive) as store:
        return list(History(store).latest_first())


def games_and_wins(device, person):
    with store_to_read(device.drive) as store:
        career = read_career(store, person)
    return career.get(GAMES, 0), career.get(WINS, 0)
