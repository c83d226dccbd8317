"""The site's budgets, at a phone's size in Chromium with its processor slowed four times."""

import os
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page

from workshop.site import site_files, write_site
from workshop.site.browser import PHONE, Host, chromium, serving, wait_for_picture
from workshop.site.replay import WALKS, record, replay

SLOWER = 4
STARTS = 5
_FALLING_QUIET_MS, _IDLE_MS = 5000, 20_000
_NOTE_FIRST_PICTURE = """
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...options) {
        put.apply(this, options);
        requestAnimationFrame(() => { window.firstPictureAt ??= performance.now(); });
    };
"""


@contextmanager
def _phone(browser: Browser, slower: int = SLOWER) -> Iterator[Page]:
    """One that has never been to the site."""
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slower})
        yield page


def first_visit(browser: Browser, host: Host, slower: int = SLOWER) -> tuple[float, int]:
    """The milliseconds until the first picture, and the bytes sent until the site is ready for offline."""
    host.sent.clear()
    with _phone(browser, slower) as page:
        page.add_init_script(_NOTE_FIRST_PICTURE)
        page.goto(host.url)
        page.evaluate("navigator.serviceWorker.ready.then(() => new Promise(requestAnimationFrame))")
        return page.evaluate("firstPictureAt"), sum(host.sent)


def _answers(browser: Browser, host: Host) -> list[tuple[float, str]]:
    found = []
    for walk in WALKS.values():
        recording = record(walk, looks=False)
        with _phone(browser) as page:
            answers = replay(page, host.url, recording, is_timed=True)["answers"]
        found += [(ms, recording.screens[at]) for at, ms in answers]
    return sorted(found)


def _idle_share(browser: Browser, host: Host) -> float:
    """Of one core, by all of Chromium's processes, in a game. Not slowed, since slowing burns time itself."""
    with _phone(browser, slower=1) as page:
        page.goto(host.url + "#challenge=0000-001")
        wait_for_picture(page)
        for _ in range(2):
            page.tap("[data-key=A]")
            page.wait_for_timeout(_FALLING_QUIET_MS)
        listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        processes = [psutil.Process(each["id"]) for each in listed]
        before = sum(sum(each.cpu_times()[:2]) for each in processes)
        page.wait_for_timeout(_IDLE_MS)
        return (sum(sum(each.cpu_times()[:2]) for each in processes) - before) * 1000 / _IDLE_MS


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as host, chromium() as browser:
        write_site(Path(folder), site_files())
        print(f"Playing in Chromium {browser.version}, at a load of {os.getloadavg()[0]:.1f}.", flush=True)
        times, sizes = zip(*(first_visit(browser, host) for _ in range(STARTS)), strict=True)
        answers = _answers(browser, host)
        idle = _idle_share(browser, host)
    cuts = statistics.quantiles([ms for ms, _ in answers], n=100)
    print(f"Of {len(answers)} keys, half are answered in {cuts[49]:.0f} ms and 95% in {cuts[94]:.0f} ms.")
    print("The slowest are pressed on", ", ".join(f"{screen} ({ms:.0f})" for ms, screen in answers[:-9:-1]))
    return {
        "web_kb": round(max(sizes) / 1000),
        "web_start_ms": round(max(times)),
        "web_key_ms": round(answers[-1][0]),
        "web_idle_cpu_share": round(idle, 3),
    }
