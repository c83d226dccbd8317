"""The games that have a record form, by their key in the save."""

from typing import Any

from pocket_garden.records.flower_shower import FlowerShowerNotation
from pocket_garden.records.notation import Notation
from pocket_garden.records.ouch import OuchNotation

NOTATIONS: dict[str, Notation[Any]] = {"flower": FlowerShowerNotation(), "ouch": OuchNotation()}
