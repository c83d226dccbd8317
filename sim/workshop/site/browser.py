"""A static host and a Chromium, for the site's tests and its benchmark."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from pocket_garden.errors import UserError

KEYBOARD = {
    **{"A": "KeyX", "B": "KeyZ", "START": "Enter", "SELECT": "Tab"},
    **{"UP": "ArrowUp", "DOWN": "ArrowDown", "LEFT": "ArrowLeft", "RIGHT": "ArrowRight"},
}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}


class Host(ThreadingHTTPServer):
    """Serves a folder as plainly as a host can: no compression, and no word on caching."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent: list[int] = []
        """The bytes of each header and each body."""


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def setup(self) -> None:
        super().setup()
        write = self.wfile.write

        def counted(data: Any) -> int:
            self.server.sent.append(len(data))
            return write(data)

        self.wfile.write = counted  # type: ignore[method-assign]

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    program = shutil.which(os.environ.get("POCKET_GARDEN_CHROMIUM", "chromium"))
    if not program:
        raise UserError("there is no chromium on the PATH: install it, or name it in POCKET_GARDEN_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def wait_for_picture(page: Page) -> None:
    page.wait_for_selector("#starting", state="hidden")
