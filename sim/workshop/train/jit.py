"""Compiles the trainer with Numba where it is installed. Without it, the same code runs as plain Python."""

from collections.abc import Callable
from importlib import import_module
from inspect import isfunction
from types import ModuleType
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
Game = Any  # an array of whole numbers, where the firmware's own functions expect a list
Function = TypeVar("Function", bound=Callable[..., Any])

try:
    numba = import_module("numba")  # by name, so that the type check is the same with and without it
except ImportError:
    COMPILED = False
else:
    COMPILED = True


def jit(function: Function) -> Function:
    """For code that makes no arrays, and so can do without reference counts: that is twice as fast."""
    if not COMPILED:
        return function
    return cast(Function, numba.njit(fastmath=True, error_model="numpy", _nrt=False)(function))


def share_module(module: ModuleType) -> None:
    """Let compiled code call the functions of this module of the firmware."""
    for function in vars(module).values():
        if COMPILED and isfunction(function) and function.__module__ == module.__name__:
            import_module("numba.extending").register_jitable(_nrt=False)(function)


@jit
def below(stream: Ints, count: int) -> int:
    """The next number under `count` from a Lehmer generator, whose state is `stream[0]`."""
    stream[0] = stream[0] * 48271 % 2147483647
    return int(stream[0] * count // 2147483647)


def new_stream(random: np.random.Generator) -> Ints:
    return random.integers(1, 2147483647, 1)
