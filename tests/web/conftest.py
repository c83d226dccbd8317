"""The site is built once, and served from a subfolder. `make test-web` runs these, and none skips."""

import pytest

from in_the_browser import Tab
from pocket_garden.drive.contents import drive_files
from workshop.site import site_files, write_site
from workshop.site.browser import PHONE, chromium, serving
from workshop.site.pack import make_pack


@pytest.fixture(scope="session")
def pack():
    return make_pack(drive_files())


@pytest.fixture(scope="session")
def site(pack):
    return site_files(pack=pack)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def folder(tmp_path, site):
    write_site(tmp_path / "host" / "some" / "folder", site)
    return tmp_path / "host" / "some" / "folder"


@pytest.fixture
def host(folder):
    with serving(folder.parent.parent) as host:
        host.url += "some/folder/"
        yield host


@pytest.fixture
def new_phone(browser, host):
    """Each has storage of its own. A test fails on an exception, a traceback, or a request elsewhere."""
    phones, faults = [], []

    def check(request):
        if not request.url.removeprefix("blob:").startswith(host.url.removesuffix("some/folder/")):
            faults.append(request.url)

    def new_phone(**options):
        phone = browser.new_context(**PHONE | {"device_scale_factor": 1} | options)  # quicker to draw
        phone.set_default_timeout(20_000)
        phone.on("request", check)
        phone.on("weberror", lambda error: faults.append(error.error))
        phone.on("console", lambda line: "Traceback" in line.text and faults.append(line.text))
        phones.append(phone)
        return phone

    yield new_phone
    for phone in phones:
        phone.close()
    assert not faults


@pytest.fixture
def visit(new_phone, host):
    """Opens the site on a new phone. `before` is a script that runs ahead of the page's own."""

    def visit(fragment="", before="", **options):
        return Tab(new_phone(**options), before).open(host.url + fragment)

    return visit


@pytest.fixture
def tab(visit):
    return visit()
