import pytest

from real_interpreter import interpreter_or_skip


@pytest.fixture
def interpreter():
    return interpreter_or_skip()
