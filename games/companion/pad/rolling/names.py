"""What a handful is called."""

from games.companion.pad.rolling.handful import KEEP_AT, KINDS, modifier_of
from lib.languages import _, ngettext, pgettext

DIE = pgettext("as in 2d6", "d")
_KEPT = ("{what}", _("{what} high"), _("{what} low"))


def name_of(dice: bytes, room: int) -> str:
    """Such as "2d6+d8-1" or "2d20 high", or as much of "3 dice-1" as `room` letters hold."""
    modifier, many, form = modifier_of(dice), sum(dice[:KEEP_AT]), _KEPT[dice[KEEP_AT]]
    kinds = "+".join([f"{count}{DIE}{sides}"[count == 1 :] for sides, count in zip(KINDS, dice) if count])
    plain = ngettext("{count} die", "{count} dice", many).format(count=many) if many > 1 else kinds
    tail, full = "+" * (modifier > 0) + str(modifier or ""), form.format(what=kinds)
    for name in (full + tail, form.format(what=plain) + tail, full if dice[KEEP_AT] else plain, plain):
        if len(name) <= room:
            return name
    return pgettext("5 letters", "dice")
