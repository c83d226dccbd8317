"""Two names of `lib.page` in 1.0. They stand apart because they need the text library."""

from lib.ui.paragraph import label as label
from lib.ui.paragraph import paragraph as paragraph
