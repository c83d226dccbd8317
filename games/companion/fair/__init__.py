"""Are the dice fair?"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.fair.chart import Chart


def open_chart() -> type[Chart]:
    from games.companion.fair.chart import Chart

    return Chart
