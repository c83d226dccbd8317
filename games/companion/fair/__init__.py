"""Are the dice fair?"""

from lib.route import route

open_chart = route("games.companion.fair.chart.Chart")
