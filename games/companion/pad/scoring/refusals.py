"""What may not be added to a sheet, and why."""

from __future__ import annotations

from games.companion.pad.scoring import darts, events
from games.companion.pad.scoring.events import BOX, CORRECT, PLAY_ON, SCORE, START
from games.companion.pad.scoring.rules import DARTS, DOWN_TO_ZERO, FARKLE, HEARTS
from games.companion.pad.scoring.sheet import BLANK, MOST_TOTAL, SEATS
from lib.languages import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.pad.scoring.events import Event
    from games.companion.pad.scoring.sheet import Sheet


def why_not(sheet: Sheet, event: Event) -> str:
    """In at most 31 letters, or "" if it may be added."""
    kind, seat, value, row = event
    if kind == CORRECT:
        return _why_no_correction(sheet, seat, row, value)
    if kind == PLAY_ON:
        if not sheet.is_over:
            return _("The game has not ended.")
        return _("This game has ended for good.") if sheet.is_finished else ""
    if sheet.is_over:
        return _("The game is over.")
    if kind == events.JOIN:
        return _("At most {count} can play.").format(count=SEATS) if sheet.people == SEATS else ""
    if kind == events.COME_BACK:
        return _("That seat has not left.") if seat in sheet.playing else ""
    if kind in (events.FINISH, events.ROUND, events.COPIED_ROUND):
        return ""
    if seat not in sheet.playing:
        return _("That seat has left.")
    if kind == events.LEAVE:
        return _("The last seat cannot leave.") if len(sheet.playing) == 1 else ""
    if kind == events.MOON:
        is_possible = sheet.rules.kind == HEARTS and sheet.waiting == sheet.playing
        return "" if is_possible else _("The moon takes a whole hand.")
    return _why_no_turn(sheet, kind, seat, value) if events.is_turn(kind) else ""


def _why_no_turn(sheet: Sheet, kind: int, seat: int, value: int) -> str:
    if sheet.last_turns and seat not in sheet.last_turns:
        return _("That seat has no turn left.")
    if not sheet.may_write(seat):
        return _("Round {number} is not complete.").format(number=sheet.round_of(sheet.open_row()))
    if (kind == SCORE) == bool(sheet.cards):
        return _("Five dice go into boxes.") if sheet.cards else _("This game has no boxes.")
    if kind == SCORE:
        return _why_no_amount(sheet, value, sheet.total_after(seat, value))
    return sheet.cards[seat].why_not(kind - BOX, value)


def _why_no_amount(sheet: Sheet, points: int, total: int) -> str:
    if sheet.rules.kind == DARTS and not darts.is_visit(points):
        return _("No three darts score {points}.").format(points=points)
    if sheet.rules.kind == FARKLE and points < 0:
        return _("A turn scores 0 or more.")
    return _("A total stops at {points}.").format(points=MOST_TOTAL) if abs(total) > MOST_TOTAL else ""


def _why_no_correction(sheet: Sheet, seat: int, row: int, points: int) -> str:
    before = sheet.cell(seat, row)
    change = points - (0 if before == BLANK else before)
    total = sheet.totals[seat] + (-change if sheet.rules.goal == DOWN_TO_ZERO and row != START else change)
    if row == START:
        if sheet.rules.goal == DOWN_TO_ZERO and points <= sheet.rules.is_double_out():
            return _("Nobody can finish from {points}.").format(points=points)
        return _why_no_amount(sheet, 0, total)
    if row >= len(sheet.cells[seat]) or (sheet.cards and before == BLANK):
        return _("Nothing is written there.")
    if sheet.cards and not sheet.cards[seat].can_hold(row, points):
        return _("That box cannot hold {points}.").format(points=points)
    return _why_no_amount(sheet, points, total)
