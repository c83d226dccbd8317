"""What Continue opens. It is small, because all that it does is hand on to the page that was left open."""

from games.companion.bases.resume import Resume
from games.companion.cards import MANIFEST, routes


class CardsResume(Resume):
    key_of_save, pages = MANIFEST.key, routes.IN_ORDER
