"""For tests that need MicroPython."""

import pytest

from pocket_garden.vm.interpreter import NoInterpreter, find_interpreter, in_ci


def interpreter_or_skip():
    try:
        return find_interpreter()
    except NoInterpreter as error:
        if in_ci():
            raise
        pytest.skip(str(error))
