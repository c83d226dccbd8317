import gc

import pytest

import pocket_garden  # noqa: F401 - puts the firmware on the path


def pytest_collection_finish():
    """What pytest has loaded lives to the end, so the collector need not scan it over and over."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """No test may leave backups or a drive among the user's own."""
    monkeypatch.setenv("POCKET_GARDEN_DATA", str(tmp_path_factory.mktemp("data")))
