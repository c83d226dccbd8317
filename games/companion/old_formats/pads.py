"""Pads of formats 1 and 2, which held totals, turn and round as fields, copied onto a sheet of today."""

from __future__ import annotations

import struct

from games.companion.old_formats.pad_choices import new_handful, new_rules
from games.companion.pad import MANIFEST
from games.companion.pad.pad import Pad
from games.companion.pad.rolling.handful import KINDS, handful, is_sound
from games.companion.pad.rolling.tray import Tray
from games.companion.pad.scoring import darts, events
from games.companion.pad.scoring.copying import Copy, set_dealer
from games.companion.pad.scoring.rules import DARTS, DOWN_TO_ZERO, FARKLE, HIGHEST, LOWEST, PLAIN, Rules
from games.companion.pad.scoring.sheet import BLANK, SEATS, Sheet
from games.companion.parts.storing import KEPT, NUMBER_BYTES, kept_key, read_game, write_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.saves.store import Store

_FORMAT_2 = 0x82  # a first byte; in format 1 that is the number of players
LEAVES = 6  # entries with the earlier rows of a long game
_PAGES = ("dice", "scores", "history", "result", "sums")


def _need(is_sound: object) -> None:
    if not is_sound:
        raise ValueError("damaged")


def _leaf_key(key: str, number: int) -> str:
    return f"{key}-leaf-{number % LEAVES}"


def _checked(leaf: bytes) -> bytes:
    """A leaf is its number of columns, eight totals to start from, and rows."""
    if leaf:
        _need(len(leaf) >= 33 and 0 < leaf[0] <= SEATS and (len(leaf) - 33) % (2 + 2 * leaf[0]) == 0)
    return leaf


def _starts(leaf: bytes) -> list[int]:
    return list(struct.unpack_from("<8i", leaf, 1))


def _rows(leaf: bytes) -> Iterator[tuple[int, ...]]:
    """Each one's round, and a cell for each of eight seats."""
    for at in range(33, len(leaf), 2 + 2 * leaf[0]):
        yield struct.unpack_from(f"<{1 + leaf[0]}h", leaf, at) + (BLANK,) * (SEATS - leaf[0])


def _totals(leaf: bytes, counts_down: bool) -> list[int]:
    totals = _starts(leaf)
    for row in _rows(leaf):
        for seat, points in enumerate(row[1:]):
            if points != BLANK and not (counts_down and points > totals[seat]):
                totals[seat] += -points if counts_down else points
    return totals


class OldPad:
    """`key` is that of its entry. Raises ValueError if it is damaged."""

    players: int
    round: int
    has_begun: int

    def __init__(self, store: Store, key: str, data: bytes) -> None:
        self._pad = Pad()
        if data and data[0] == _FORMAT_2:
            self._read_format_2(store, key, data)
        else:
            self._read_format_1(data)
        _need(max(self.seat, self.first, self.dealer) < self.players <= self.columns)
        _need(self.page < len(_PAGES) and self.round <= 999)

    def _read_format_1(self, data: bytes) -> None:
        _need(len(data) % 4 == 0 and 56 <= len(data) <= 856)
        head = struct.unpack_from("<5BH3B6s", data)
        self.players, self.page, self.seat, self.first, lowest_wins, self.round = head[:6]
        dice, kind, held, faces = head[6:]
        _need(0 < dice <= 6 and kind < len(KINDS) and self.players <= 5)
        self.rules, self.dealer = Rules(goal=LOWEST if lowest_wins else HIGHEST), self.first
        tray = self._pad.tray
        tray.take(handful(dice, KINDS[kind]))
        tray.faces, tray.held = list(faces[:dice]), held
        for at in range(16, 36, 4):
            count, sides, total = struct.unpack_from("<BBH", data, at)
            if is_sound(handful(count, sides)) and total <= count * sides:
                tray.rolls.append((handful(count, sides), total))
        starts, rows = struct.unpack_from("<5i", data, 36), [b""]
        self.columns, row = max([self.players] + [seat + 1 for seat in range(5) if starts[seat]]), [-1] * 6
        for at in range(56, len(data), 4):  # an entry shares the last row if it can
            place, points = struct.unpack_from("<Hh", data, at)
            number, seat = divmod(place, 8)
            _need(seat < 5)
            if row[0] != number or row[1 + seat] != BLANK:
                row = [number] + [BLANK] * 5
                rows += [b""] * (len(rows[-1]) >= 240)
                rows[-1] += bytes(12)
            row[1 + seat], self.columns = points, max(self.columns, seat + 1)
            rows[-1] = rows[-1][:-12] + struct.pack("<6h", *row)
        self._leaves = [b"\5" + data[36:56] + bytes(12) + some for some in rows]
        self.has_begun = any(starts) or len(data) > 56 or (self.round, self.seat) != (1, self.first)

    def _read_format_2(self, store: Store, key: str, data: bytes) -> None:
        _need(len(data) > 123)
        self.players, self.page, self.seat, self.first, self.dealer, self.has_begun = data[1:7]
        self.round, _, torn_off = struct.unpack_from("<HhH", data, 7)
        self.rules, sheet_at = new_rules(data[13:45]), 123 + 47 * data[72]
        _need(len(data) > sheet_at)
        self._leaves = [_checked(data[sheet_at:])]
        starts, counts_down = _starts(self._leaves[0]), self.rules.goal == DOWN_TO_ZERO
        self.columns = self._leaves[0][0]
        for number in range(torn_off - 1, max(0, torn_off - LEAVES) - 1, -1):
            leaf = store.read(_leaf_key(key, number), _checked)
            if not leaf or _totals(leaf, counts_down) != starts:
                break  # its points are in the totals that the next one starts from
            self._leaves.insert(0, leaf)
            starts = _starts(leaf)
        turn, counts = data[53:70] + data[9:11], data[70:73]
        rolls = [new_handful(data[at : at + 10]) for at in range(73, 123, 10)]
        tallies = [new_handful(data[at : at + 47]) for at in range(123, sheet_at, 47)]
        self._pad.tray = Tray(b"".join([new_handful(data[45:53]), turn, bytes(19), counts] + rolls + tallies))

    def _copy(self, is_kept: bool) -> Sheet:
        """Only the last row of a game in play comes under today's rules, so every total stays as it was."""
        rules, columns, last = self.rules, self.columns, [0]
        copy = Copy(_starts(self._leaves[0])[:columns], rules.start)
        rows = sum([(len(leaf) - 33) // (2 + 2 * leaf[0]) for leaf in self._leaves])
        is_decided = is_kept or (rules.goal == DOWN_TO_ZERO and 0 in _totals(self._leaves[-1], True))
        for leaf in self._leaves:
            for last in map(list, _rows(leaf)):
                rows -= 1
                copy.row(last[0], last[1 : 1 + columns], not (rows or is_decided), self.first)
                written = [points for points in last[1:] if points != BLANK]
                is_odd = rules.kind == FARKLE and any(points < 0 for points in written)
                if is_odd or (rules.kind == DARTS and not all(map(darts.is_visit, written))):
                    rules.kind = PLAIN  # which takes any amount
        for seat in range(self.players, columns):
            events.append(copy.log, events.pack(events.LEAVE, seat))
        sheet = Sheet(rules, columns, 0, self.first, copy.log)
        is_behind = last[0] != self.round and sheet.round_of(sheet.open_row()) != self.round
        if not (is_kept or sheet.is_over) and (is_decided or is_behind):
            sheet.add(events.event(events.ROUND, 0, self.round))
        return sheet

    def as_today(self, is_kept: bool) -> list[bytes]:
        pad, sheet = self._pad, self._copy(is_kept)
        set_dealer(sheet, self.dealer)
        is_ended_by_hand = _PAGES[self.page] == "result" and not self.rules.has_end()
        if not sheet.is_over and (is_kept or (is_ended_by_hand and sheet.written)):
            sheet.add(events.event(events.FINISH))
        pad.rules, pad.sheet, pad.has_begun = self.rules, sheet, bool(self.has_begun)
        if self.rules.kind == FARKLE and pad.tray.dice != self.rules.dice:
            pad.tray.take(self.rules.dice)
        pad.seat = self.seat if sheet.may_write(self.seat) else sheet.due()
        page = _PAGES[self.page] if pad.has_begun else "dice"
        if self.rules.kind == FARKLE and pad.tray.pot:
            page = "scores"  # format 2 did not note which roll the points came from
        pad.page = pad.dice_page() if page == "dice" or sheet.is_over else page
        if pad.page == "result":
            pad.page = pad.main_page()
        pad.tray = Tray(pad.tray.pack())  # which checks the dice
        return pad.pieces()


def _convert(store: Store, key: str, number_bytes: int) -> list[bytes]:
    """No pieces for a damaged pad, which is reported as any entry is."""

    def parse(old: bytes) -> list[bytes]:
        saved = OldPad(store, key, old[number_bytes:]).as_today(number_bytes > 0) if old else []
        return [old[:number_bytes] + first for first in saved[:1]] + saved[1:]

    return store.read(key, parse)


def upgrade(store: Store) -> Iterator[None]:
    """A step for the pad in play, and one for each kept one. A newer game in its place stays."""
    for old in [MANIFEST.key] + [kept_key(MANIFEST.key, number) for number in range(KEPT)]:
        new, is_kept = old.replace(MANIFEST.key, MANIFEST.entry), old != MANIFEST.key
        if store.get(old) and (is_kept or not store.get(new)):
            if saved := read_game(store, new) or _convert(store, old, NUMBER_BYTES * is_kept):
                write_game(store, new, saved)
                for key in [old, old + "-undo"] + [_leaf_key(old, number) for number in range(LEAVES)]:
                    store.put(key, b"")
            elif not is_kept:
                store.offer(old, False)
            yield None
