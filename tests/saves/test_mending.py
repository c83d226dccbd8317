"""One senseless byte costs the item that it is in, and never gives one person what was another's."""

import struct
from contextlib import closing

import pytest

from games.flower_shower.challenge.tries import first_tries
from games.flower_shower.trail.medals import best_medals
from handheld import saved
from lib.people.career import read_career
from lib.people.cast import Cast
from lib.people.changes import numbers, read_since
from lib.people.mending.owners import mend_after_loss
from lib.people.places import add_person, remove_person
from lib.people.recording import record
from lib.people.roster import person, read_people, read_table
from lib.results.history import History
from lib.results.result import Result, unpack
from lib.saves.journal import Journal
from lib.saves.store import Store
from pocket_garden.monkey.family import LAST_CHALLENGE, family
from pocket_garden.saves import read_save
from workshop.steps import choose, open_card

FAMILY = family()
GAMES = ["flower", "ouch"]


@pytest.fixture
def store_of(tmp_path):
    """Makes a store that has these entries, in memory."""

    def make(entries):
        with closing(Journal(str(tmp_path / "none"), lambda: None, False)) as journal:
            journal.held = dict(entries)
            return Store(journal)

    return make


def with_byte(key, at, byte):
    return FAMILY | {key: FAMILY[key][:at] + bytes((byte,)) + FAMILY[key][at + 1 :]}


def every_result(store):
    return [result.pack() for result in History(store).latest_first()]


@pytest.mark.parametrize("byte", [0, 7, 0x80, 0xFF])
def test_in_the_people_it_costs_one_face_or_one_letter(store_of, byte):
    for at in range(len(FAMILY["people"])):
        people = read_people(store_of(with_byte("people", at, byte)))
        assert numbers(people) == list(range(1, 13))
        whole = FAMILY["people"] + FAMILY["people-accents"]
        assert people[:at] + people[at + 1 :] == whole[:at] + whole[at + 1 :]


def test_in_a_free_place_it_makes_nobody(store_of):
    two = b"\1Ada     \2Ben     " + b"\0        " * 10
    for at in range(18, len(two)):
        assert read_people(store_of({"people": two[:at] + b"\xff" + two[at + 1 :]})) == two


def test_without_the_list_whoever_has_a_career_goes_by_an_animal(store_of):
    people = read_people(store_of({"people": b"\xff", "person3": FAMILY["person3"]}))
    assert numbers(people) == [3] and person(people, 3) == ("Cat", 1)


def test_in_a_career_it_costs_one_count(store_of):
    whole = read_career(store_of(FAMILY), 1).items()
    for at in range(len(FAMILY["person1"])):
        career = read_career(store_of(with_byte("person1", at, 0xFF)), 1)
        assert len(whole - career.items()) <= 1 and career.keys() <= dict(whole).keys()


@pytest.mark.parametrize("key", ["history-flower-9", "history-pad-10"])
def test_in_the_results_it_costs_one(store_of, key):
    whole = {result.pack() for result in unpack(FAMILY[key])}
    for at in range(len(FAMILY[key])):
        left = {result.pack() for result in store_of(with_byte(key, at, 0xFF)).read(key, unpack)}
        assert len(whole - left) <= 1 and len(left) <= len(whole)


@pytest.mark.parametrize("byte", [0, 7, 0xFF])
def test_in_their_index_it_costs_nothing(store_of, byte):
    whole = History(store_of(FAMILY)).counts
    for at in range(len(FAMILY["history"])):
        store = store_of(with_byte("history", at, byte))
        assert History(store).counts == whole
        assert store.get("history") == FAMILY["history"] and not store.found_damage


def test_nor_does_losing_the_index(store_of):
    assert every_result(store_of(FAMILY | {"history": None})) == every_result(store_of(FAMILY))


def test_after_the_latest_results_are_lost_a_new_persons_results_are_still_theirs(store_of):
    store = store_of(FAMILY)
    remove_person(store, 4, GAMES)
    assert add_person(store, 4, GAMES) == 4
    store.put("history-ouch-10", b"")
    record(store, Result("ouch", [5, 3], b"\4\1"))
    latest = next(History(store).latest_first())
    assert latest.scores == [5, 3] and Cast(store).of(latest)[0] == ("Bear", 4)


def test_in_medals_tries_tables_and_continue_it_costs_one_of_them(store_of):
    assert (
        best_medals(store_of(with_byte("flower-medals", 1, 0xFF)))
        == with_byte("flower-medals", 1, 0)["flower-medals"]
    )
    tries = first_tries(store_of(FAMILY), LAST_CHALLENGE)
    assert first_tries(store_of(with_byte("flower-tries", 8, 0xFF)), LAST_CHALLENGE) == tries[1:] != []
    assert read_table(store_of({"table": b"\1\xff\3\4\4\0\0\0"})) == b"\1\0\3\0\0\0\0\0"
    assert store_of({"recent": b"fl\xffwer ouch pad"}).recent() == ["ouch", "pad"]


def results_of(store, name):
    cast = Cast(store)
    return [each.serial for each in History(store).latest_first() if name in dict(cast.of(each))]


class Lost:
    def __init__(self, *keys):
        self.covers = keys.__contains__


@pytest.mark.parametrize("since", [b"\7", struct.pack("<12I", 0, 0, 0, 70_000, *[0] * 8), None])
def test_a_successor_keeps_just_their_own_results_when_it_is_unknown_since_when(store_of, since):
    store = store_of(FAMILY)
    remove_person(store, 4, GAMES)
    add_person(store, 4, GAMES)
    for _ in range(3):
        record(store, Result("ouch", [5, 3], b"\4\1"))
    own, others = results_of(store, "Bear"), results_of(store, "Longna01")
    store.journal.put("people-since", since)
    mend_after_loss(store, Lost(*["people-since"] * (not since)), GAMES)
    assert len(own) == 3 and (results_of(store, "Bear"), results_of(store, "Longna01")) == (own, others)


def test_a_lost_table_seats_guests_and_a_lost_list_brings_no_removed_name_back(store_of):
    store = store_of({"name1": b"Ada", "name2": b"Ben", "ouch": b"a game"})
    record(store, Result("ouch", [5, 3], b"\1\2"))
    remove_person(store, 1, GAMES)
    add_person(store, 1, GAMES)
    record(store, Result("ouch", [5, 3], b"\1\2"))
    for key in ("people", "ouch-table"):
        store.put(key, b"")
    mend_after_loss(store, Lost("people", "ouch-table"), GAMES)
    assert [person(read_people(store), number)[0] for number in (1, 2)] == ["Cat", "Ben"]
    assert read_table(store, "ouch") == bytes(8)


def test_someone_new_gets_nothing_of_a_person_who_vanished(store_of):
    store = store_of(FAMILY | {"people": b"\0        " * 12, "ouch": b"a game", "last-table": b"\1\2"})
    assert add_person(store, 1, GAMES) == 1
    assert read_career(store, 1) == {} and results_of(store, "Cat") == [] and read_since(store)[0]
    assert not any({"+A", "-A"} & read_career(store, other).keys() for other in range(2, 13))
    assert not any(1 in read_table(store, key) for key in ("", "last", "ouch"))


def test_removing_a_person_is_one_save(switch_on):
    device = switch_on(FAMILY)
    open_card(device, "Results")
    device.press("SELECT A")
    choose(device, "Remove")
    states = [read_save(device.drive)]
    device.app.store.journal.slots.sync = lambda: states.append(read_save(device.drive))
    device.hold("A")
    after = saved(device)
    assert "person1" not in after and all(after[f"person{n}"] != FAMILY[f"person{n}"] for n in range(2, 13))
    assert all(state in (FAMILY, after) for state in states) and len(states) > 2
