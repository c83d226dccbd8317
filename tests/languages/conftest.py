import pytest

from workshop.proofreading import with_longest_names


@pytest.fixture(scope="session")
def firmware(tmp_path_factory):
    return with_longest_names(tmp_path_factory.mktemp("firmware"))
