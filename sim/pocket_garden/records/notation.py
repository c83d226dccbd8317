"""What a game must supply so that its matches can be read, written and shown as text."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

from lib.game import State
from pocket_garden.records.text import Line

S = TypeVar("S", bound=State)


class Scoring(ABC, Generic[S]):
    """What `replay` needs to print a game's scores."""

    name: str  # on the `game` line
    title: str

    @abstractmethod
    def categories(self, state: S) -> dict[str, list[int]]:
        """The rows of the scoring table: each seat's points."""

    @abstractmethod
    def due(self, state: S) -> str:
        """What an unfinished game waits for."""

    def rating(self, state: S) -> str:
        """What a finished game says in place of naming winners, if anything."""
        return ""


class Notation(Scoring[S]):
    """Only translates. Whether an event is legal is for the firmware's rules to say."""

    rules: Callable[[int, bytes], S]
    seats: range
    headers: tuple[str, ...]  # besides `game` and `players`
    events: Mapping[str, Callable[[S, Line], list[int]]]  # each gives the actions that a line stands for

    @abstractmethod
    def read_options(self, header: Sequence[Line], blame: int) -> bytes:
        """The match's options, from this game's own header lines. A missing one is reported at `blame`."""

    def fit_to_seats(self, options: bytes, header: Sequence[Line], players: int) -> bytes:
        """The options, with whatever the header says of each seat."""
        return options

    @abstractmethod
    def why_not(self, state: S, action: int) -> str:
        """In plain words, why the rules have refused `action`."""

    @abstractmethod
    def write(self, state: S, actions: bytes) -> Iterator[str]:
        """This game's own header lines, then the events, which are legal from the opening `state`."""
