import os
from pathlib import Path

import pytest

from pocket_garden.chip import read_image


@pytest.fixture
def uf2_file():
    if not os.environ.get("POCKET_GARDEN_UF2"):
        pytest.skip("needs a CircuitPython image: set POCKET_GARDEN_UF2 to a PyBadge's or PyGamer's .uf2")
    return Path(os.environ["POCKET_GARDEN_UF2"]).resolve()


@pytest.fixture
def uf2(uf2_file):
    return read_image(uf2_file)


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("POCKET_GARDEN_DATA", str(tmp_path_factory.mktemp("data")))
