"""The scoring table that `replay` prints."""

from collections.abc import Sequence

from pocket_garden.records.reader import Record


def scoring_table(record: Record) -> str:
    notation, state = record.notation, record.state
    seats = [f"Seat {seat + 1}" for seat in range(state.players)]
    rows: list[tuple[str, Sequence[str | int]]]
    rows = [(notation.title, seats), *notation.categories(state).items(), ("Total", state.scores())]
    lines = [f"{name:13}" + "".join(f"{cell:>8}" for cell in cells) for name, cells in rows]
    lines.insert(-1, "-" * len(lines[0]))
    return "\n".join([*lines, _outcome(record)])


def _outcome(record: Record) -> str:
    if not record.over:
        return f"Unfinished: waiting for {record.notation.due(record.state)}."
    *others, last = (str(seat + 1) for seat in record.state.winners())
    winners = f"Seats {', '.join(others)} and {last} share the win." if others else f"Seat {last} wins."
    return record.notation.rating(record.state) or winners
