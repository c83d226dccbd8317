"""Which keys the monkey presses: outings from the home menu, some to finish a game and some to wander."""

from random import Random
from typing import NoReturn

from games import MENU
from pocket_garden.monkey import checks
from pocket_garden.monkey.hands import GAMES, Hands
from pocket_garden.virtual import KEYS
from pocket_garden.virtual.driven import LONG_HOLD_MS

_DIRECTIONS = ("UP", "DOWN", "LEFT", "RIGHT")
_GAME_PREFIXES = tuple(screen.partition("-")[0] for screen in GAMES)
_CARDS = [game for game in MENU if game.on_home]
_COMPANION_CARDS = [at for at, game in enumerate(_CARDS) if game.package.startswith("games.companion")]
_OUTINGS_TO_A_COMPANION = 6
_QUICK_MS = 40
_DIM_MS, _SLEEP_MS = 70_000, 16 * 60_000  # a little over the firmware's; the first also wraps the ticks
_LONGEST_GAME = 1000
_TOWARDS_A_LOSS = ("A SELECT", "LEFT A UP UP A", "LEFT LEFT A SELECT A UP A")  # from the home menu
# Continue; New game, which is beside it or below it; another seat; and what is behind More.
_FROM_A_SETUP = ("A", "LEFT A", "DOWN A", "UP LEFT A DOWN A", "UP UP RIGHT A", "UP UP RIGHT A UP A A")


class Monkey:
    cut_weight = 0.7

    def __init__(self, hands: Hands, seed: int, power_cuts: bool) -> None:
        self._hands = hands
        self._random = Random(f"monkey {seed}")
        # Or else, after one Connect to computer, every long session would go on with saving off.
        self._keeps_saving_on = hands.began_with_saves and seed // 2 % 2 == 1
        cuts = self.cut_weight * power_cuts
        # Each move's weight while wandering, and while set on finishing a game.
        weights = {
            self._choose: (45, 30),
            self._confirm: (10, 55),
            self._move: (15, 8),
            self._tinker: (6, 0.5),
            self._back: (7, 1.5),
            self._select: (7, 2),
            self._start: (3, 0.3),
            self._hold: (3, 0.7),
            self._mash: (3, 0.7),
            self._watch: (2, 2),
            self._doze: (0.03, 0.03),
            self._cut_power: (cuts, cuts),
        }
        self._moves = list(weights)
        self._wandering, self._playing = zip(*weights.values(), strict=True)

    def run(self) -> NoReturn:
        """Until the presses run out or a fault ends the session."""
        hands, random = self._hands, self._random
        hands.wait(0)
        outings = 0
        while True:
            finishes_games = random.random() < 0.4
            for _ in range(random.choice((3, 6, 12, 25, 50))):
                self._act(self._wandering)
                if hands.screen.endswith("-setup") and random.random() < 0.3:
                    self._start_afresh()
                if finishes_games and self._in_game():
                    self._finish_game()
                    finishes_games = False
            checks.go_home(hands, random)
            if self._keeps_saving_on and hands.board.evaluate("app.store.journal.problem"):
                self._cut_power()
                checks.go_home(hands, random)
            outings += 1
            if outings % _OUTINGS_TO_A_COMPANION == 0:
                self._keep_score()
                checks.go_home(hands, random)
            elif outings % 2:
                self._rummage()
                checks.go_home(hands, random)

    def _rummage(self) -> None:
        """The last rows of menus, and SELECT, which is where things can be destroyed."""
        for key in self._random.choice(_TOWARDS_A_LOSS).split():
            self._hands.tap(key, checks.PAST_THE_GUARD_MS)
        for _ in range(4):
            self._act(self._playing)

    def _start_afresh(self) -> None:
        """Or else Continue, which comes first, would keep one match going for the whole session."""
        for _ in range(self._random.randrange(4)):
            self._tinker()
        for key in self._random.choice(_FROM_A_SETUP).split():
            self._hands.tap(key, checks.PAST_THE_GUARD_MS)
        if self._hands.screen == "loss":
            self._answer_loss()

    def _keep_score(self) -> None:
        """An outing to the companion, where most screens lie behind SELECT and a row of its menu."""
        hands, random = self._hands, self._random
        for _ in range(random.choice(_COMPANION_CARDS) + ("Continue" in hands.board.english)):
            hands.tap("RIGHT", _QUICK_MS)
        hands.tap("A", checks.PAST_THE_GUARD_MS)
        for _ in range(random.choice((20, 80))):
            if hands.screen == "home":
                return
            if hands.screen == "pad-setup" and random.random() < 0.7:
                self._start_a_sheet()
            elif hands.screen == "pad-more" and random.random() < 0.2:
                for key in ("UP", "A"):  # New game, once one has begun
                    hands.tap(key, checks.PAST_THE_GUARD_MS)
            elif random.random() < 0.3:
                self._select()
                self._choose()
            else:
                self._act(self._playing if random.random() < 0.5 else self._wandering)

    def _start_a_sheet(self) -> None:
        """Any of the ready games, for any number of seats."""
        hands, random = self._hands, self._random
        keys = ["DOWN"] * (1 + ("Continue" in hands.board.text)) + ["RIGHT"] * random.randrange(8)
        below = 1 + ("Last game" in hands.board.text)
        keys += ["DOWN"] * below + ["RIGHT"] * random.randrange(8) + ["UP"] * (below + 1) + ["A", "A"]
        for key in keys:
            hands.tap(key, checks.PAST_THE_GUARD_MS)

    def _in_game(self) -> bool:
        screen = self._hands.screen
        return (
            screen.startswith((*_GAME_PREFIXES, "lesson"))
            and screen not in GAMES
            and not screen.endswith("-setup")
        )

    def _finish_game(self) -> None:
        strayed = 0
        for _ in range(_LONGEST_GAME):
            strayed = 0 if self._in_game() else strayed + 1
            if self._hands.screen in GAMES:
                for _ in range(self._random.randrange(8)):
                    self._random.choice((self._select, self._move, self._choose))()
                return
            if strayed > 12:
                return
            self._act(self._playing)

    def _act(self, weights: tuple[float, ...]) -> None:
        self._random.choices(self._moves, weights)[0]()
        if self._hands.screen == "loss":
            self._answer_loss()

    def _answer_loss(self) -> None:
        hands = self._hands
        stays_well_used = hands.began_with_saves and "Erase everything?" in hands.board.english
        if stays_well_used or self._random.random() < 0.4:
            self._back()
        else:
            hands.wait(checks.PAST_THE_GUARD_MS)
            hands.tap("A", checks.PAST_THE_GUARD_MS, LONG_HOLD_MS)

    def _tap(self, key: str) -> None:
        self._hands.tap(key, self._random.choice((_QUICK_MS, checks.PAST_THE_GUARD_MS)))

    def _choose(self) -> None:
        """Steps along a list or across a grid, and A: every entry of a menu gets its turn."""
        random = self._random
        for directions, most in ((("UP", "DOWN"), 4), (("LEFT", "RIGHT"), 2)):
            direction = random.choice(directions)
            for _ in range(random.randint(0, most) if random.random() < 0.6 else 0):
                self._hands.tap(direction, _QUICK_MS)
        self._confirm()

    def _tinker(self) -> None:
        """Changes some row of a menu and comes back, so that games start with all sorts of choices."""
        rows = self._random.randint(1, 7)
        for key in ["DOWN"] * rows + [self._random.choice(("LEFT", "RIGHT"))] + ["UP"] * rows:
            self._hands.tap(key, _QUICK_MS)

    def _confirm(self) -> None:
        self._tap("A")

    def _move(self) -> None:
        self._hands.tap(self._random.choice(_DIRECTIONS), _QUICK_MS)

    def _back(self) -> None:
        self._tap("B")

    def _select(self) -> None:
        self._tap("SELECT")

    def _start(self) -> None:
        self._tap("START")

    def _hold(self) -> None:
        self._hands.tap(self._random.choice(KEYS), _QUICK_MS, self._random.randint(400, 2500))

    def _mash(self) -> None:
        """Keys that overlap and bounce; now and then so many at once that the queue overflows."""
        hands, random = self._hands, self._random
        flood = random.random() < 0.03
        held: list[str] = []
        for _ in range(90 if flood else random.randint(3, 10)):
            key = random.choice(KEYS)
            if key in held:
                held.remove(key)
                hands.release(key)
            else:
                held.append(key)
                hands.hold(key)
            if not flood:
                hands.wait(random.choice((0, 10, 30)))
        for key in held:
            hands.release(key)
        hands.wait(700 if flood else 100)

    def _watch(self) -> None:
        self._hands.wait(self._random.randint(500, 4000))

    def _doze(self) -> None:
        self._hands.wait(_SLEEP_MS if self._random.random() < 0.15 else _DIM_MS)

    def _cut_power(self) -> None:
        checks.cut_power(self._hands)
