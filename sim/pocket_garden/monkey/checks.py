"""The two checks that need presses of their own: the way home, and the power cut."""

from random import Random
from typing import Any

from pocket_garden.catalogue import PLAYED
from pocket_garden.monkey.hands import CRC, Hands
from pocket_garden.virtual import KEYS, FirmwareError

HOME = "home"
PAST_THE_GUARD_MS = 450
_SENSIBLE_TRIES, _BLIND_TRIES = 15, 600
_LOOKS_OF_PLAY = ("play", "handover", "flip")
# One by one, since a nested expression takes the parser much more heap.
_MATCH = (
    "app.screen.manifest.key",
    "{crc}(memoryview(app.screen.match.log)[:{length}])",
    "len(app.screen.match.log)",
    "app.screen.match.state.actor",
    "list(app.screen.match.state.scores())",
)


def _matches(hands: Hands, length: int | None = None) -> list[Any]:
    """The match on the screen, if there is one, with the checksum of so much of its log."""
    game, _, look = hands.screen.partition("-")
    if game not in PLAYED or look not in _LOOKS_OF_PLAY:
        return []
    return [[hands.board.evaluate(part.format(crc=CRC, length=length)) for part in _MATCH]]


def go_home(hands: Hands, random: Random) -> None:
    """As a person would: B, or else Quit in the pause menu, or else A. Then anything at all."""

    def press(key: str) -> bool:
        if hands.screen != HOME:
            hands.tap(key, PAST_THE_GUARD_MS)
        return hands.screen == HOME

    start, seen = hands.screen, {hands.screen}
    for _ in range(_SENSIBLE_TRIES):
        # Twice, since the self-test takes a single B as a test of that button.
        if press("B") or (hands.screen in seen and press("B")):
            return
        if hands.screen in seen:
            press("START")
            for key in ("UP", "A") if hands.screen == "pause" else ("A",):
                press(key)
        seen.add(hands.screen)
    if not any(press(random.choice(KEYS)) for _ in range(_BLIND_TRIES)):
        raise FirmwareError(f"no way home from the screen '{start}': stuck on '{hands.screen}'")


def cut_power(hands: Hands) -> None:
    """All that the firmware believes saved must come back, and Continue must lead to the same match."""
    board = hands.board
    saving = not board.evaluate("app.store.journal.problem")
    screen, saved, matches = hands.screen, hands.believed_saved(), _matches(hands)
    hands.cut_power()
    hands.wait(0)
    if not saving:
        return
    if differing := sorted({key for key, _ in saved.items() ^ hands.believed_saved().items()}):
        raise FirmwareError(f"a power cut on the screen '{screen}' changed the save: {', '.join(differing)}")
    for key, log, length, *state in matches:
        if board.evaluate(f"{CRC}(app.store.get({key!r}))") != log:
            raise FirmwareError(f"a power cut on the screen '{screen}' lost moves of the match")
        hands.tap("A", 0)
        if hands.screen == "paused-games":  # the latest comes first
            hands.wait(PAST_THE_GUARD_MS)
            hands.tap("A", 0)
        for new_key, new_log, new_length, *new_state in _matches(hands, length):
            # The match may go on by itself, with a deal or a bot's move.
            if (new_key, new_log) != (key, log) or (new_length == length and new_state != state):
                raise FirmwareError(f"the match differs after a power cut on the screen '{screen}'")
        if hands.screen in (HOME, "trouble"):
            raise FirmwareError(f"the match cannot be continued after a power cut on the screen '{screen}'")
