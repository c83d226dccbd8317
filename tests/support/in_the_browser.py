"""A tab with the site, on the clock and the dice of workshop/site/replay.js."""

import json
import random

from pocket_garden.drive.save_zip import unpacked
from pocket_garden.saves import read_save
from workshop.site.browser import KEYBOARD
from workshop.site.replay import SCRIPT

CHALLENGE = "#challenge=0000-001"
INTO_A_GAME = "A A B"  # Flower Shower, without the lesson


class Tab:
    def __init__(self, phone, before="", seed=1):
        self.phone, self.page = phone, phone.new_page()
        self.page.add_init_script(path=SCRIPT)
        self.page.add_init_script(before or ";")
        self._chance = random.Random(seed)

    def open(self, url):
        self.page.goto(url)
        return self.start()

    def reload(self):
        self.page.reload()
        return self.start()

    def start(self):
        self.wait_until("document.getElementById('starting').hidden")
        self.settle()
        return self

    def wait_until(self, condition):
        """The page's clock creeps on meanwhile."""
        self.page.evaluate(f"""async () => {{
            for (const end = Date.now() + 30_000; !({condition}); await new Promise(requestAnimationFrame)) {{
                if (Date.now() > end) throw new Error("it never happened");
                await replay([["wait", 1]], []);
            }}
        }}""")

    def run(self, *steps):
        given = json.dumps([steps, list(self._chance.randbytes(512))])  # Playwright is slow with long lists
        return self.page.evaluate("(given) => replay(...JSON.parse(given), 1000)", given)

    def settle(self):
        self.run(("settle", 0))

    def press(self, keys):
        for key in keys.split():
            self.run(("keydown", KEYBOARD[key]), ("wait", 60), ("keyup", KEYBOARD[key]), ("settle", 0))

    @property
    def words(self):
        """As a screen reader finds them."""
        return " ".join(self.page.locator("#words p").all_text_contents())

    @property
    def picture(self):
        return self.page.evaluate("document.getElementById('screen').toDataURL()")

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    def choose(self, label):
        self.page.get_by_role("button", name=label, exact=True).click()

    def download(self):
        with self.page.expect_download() as download:
            self.page.evaluate("document.getElementById('download').click()")
        return download.value.path()

    @property
    def saved(self):
        return read_save(unpacked(self.download()))

    def upload(self, *files):
        self.page.set_input_files("#picker", files)
        return self.page.wait_for_selector("#notice[open], #replacing[open]").inner_text()

    def replace_save(self, *files):
        self.choose("Menu")
        with self.page.expect_file_chooser() as chooser:
            self.choose("Upload a save")
        chooser.value.set_files(files)
        with self.page.expect_navigation():
            self.choose("Replace")
        self.start()
