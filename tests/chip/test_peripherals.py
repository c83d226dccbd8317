"""Each peripheral, driven by a few instructions. The addresses are the datasheet's, not the emulator's."""

import random
import struct
from pathlib import Path

import pytest

from pocket_garden.chip.circuit import Circuit
from pocket_garden.chip.runner import Runner
from pocket_garden.chip.samd51.core import RAM
from pocket_garden.virtual import BOARDS, KEYS, Knobs
from pocket_garden.virtual.drive import Drive
from pocket_garden.virtual.hardware import Hardware
from thumb import MASK, SLEEP_FOR_EVER, SPIN, copy, count, rom, store

PA_CLR, PA_SET, PB_CLR, PB_SET, PB_IN = 0x41008014, 0x41008018, 0x41008094, 0x41008098, 0x410080A0
SPI, I2C, QSPI, WINDOW, RTC, DMAC = 0x43000000, 0x41012000, 0x42003400, 0x04000000, 0x40002400, 0x4100A000
ISER = 0xE000E100


def tft(command, *data):
    code = store(PB_CLR, 1 << 5) + store(SPI + 0x28, command) + store(PB_SET, 1 << 5)
    return code + b"".join(store(SPI + 0x28, byte) for byte in data)


def flash_command(instruction, during=b""):
    return store(QSPI + 0x34, instruction) + store(QSPI + 0x38, 0) + during + store(QSPI, 1 << 24 | 2)


@pytest.fixture(autouse=True)
def no_pause_after_the_display_comes_on(monkeypatch):
    monkeypatch.setattr("pocket_garden.chip.runner._AFTER_DISPON", 0)  # which a rig does not make


class Rig:
    def __init__(self, code, handlers=None, board="pybadge", held=(), then=SLEEP_FOR_EVER, **knobs):
        self.hardware = Hardware(BOARDS[board], 5, Drive(Path(), Path(), 0, Knobs()), Knobs(**knobs))
        self.hardware.held.update(held)
        self.circuit = Circuit(rom(store(SPI, 3 << 2) + tft(0x29) + code + then, handlers), self.hardware)
        self.runner = Runner(self.circuit, self.hardware, must_sleep=False)
        self.ram = self.circuit.chip.core.ram

    def run(self, ms=10):
        self.runner.run_until(ms)
        return self

    def words(self, number):
        return list(struct.unpack_from(f"<{number}I", self.ram))


@pytest.mark.parametrize(("board", "seen"), [("pybadge", {"A", "UP"}), ("pygamer", {"A"})])
def test_the_shift_register_gives_the_buttons_in_order(board, seen):
    code = store(PB_CLR, 1) + store(PB_SET, 1)
    for bit in range(8):
        code += store(PB_CLR, 1 << 31) + copy(PB_IN, RAM + 4 * bit) + store(PB_SET, 1 << 31)
    levels = Rig(code, board=board, held=("A", "UP")).run().words(8)
    assert {key for key, level in zip(KEYS, levels, strict=True) if level >> 30 & 1} == seen


def test_the_adcs_read_the_stick_and_the_battery():
    code = b""
    for at, (adc, pin) in enumerate(((0x43002000, 9), (0x43002000, 8), (0x43001C00, 13))):
        code += store(adc + 4, pin, 2) + copy(adc + 0x40, RAM + 4 * at, 2)
    assert Rig(code, board="pygamer", held=("RIGHT", "UP"), battery=3.3).run().words(3) == [4095, 0, 2048]


def test_the_generator_gives_the_seeds_bytes():
    chance = random.Random(5)
    code = b"".join(copy(0x42002820, RAM + 4 * at) for at in range(6))
    assert Rig(code).run().words(6) == [chance.getrandbits(8) for _ in range(6)]


def test_pixels_fill_the_window_by_byte_and_by_dma():
    code = tft(0x2A, 0, 10, 0, 11) + tft(0x2B, 0, 20, 0, 21) + tft(0x2C, 0xF8, 0x00, 0x07, 0xE0)
    code += store(RAM + 0x100, 0xFFFF1F00) + store(DMAC + 0x34, RAM + 0x200)
    for at, word in enumerate((4 << 16 | 1 << 10 | 1, RAM + 0x104, SPI + 0x28)):
        code += store(RAM + 0x200 + 4 * at, word)
    code += store(DMAC + 0x40, 0x0D << 8 | 2) + store(DMAC + 0x4E, 7, 1) + copy(DMAC + 0x4E, RAM, 1)
    rig = Rig(code).run()
    image = rig.circuit.image()
    corners = [image.getpixel(at) for at in ((10, 20), (11, 20), (10, 21), (11, 21), (12, 20))]
    assert corners == [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)]
    assert (rig.words(1), rig.circuit.display.pixels_received) == ([2], 4)


@pytest.mark.parametrize(("board", "identity"), [("pybadge", 0x1540C8), ("pygamer", 0x1740C8)])
def test_the_flash_names_itself_without_disturbing_its_first_bytes(board, identity):
    code = flash_command(0x9F, copy(WINDOW, RAM)) + flash_command(0x6B, copy(WINDOW, RAM + 4))
    first, second = Rig(code, board=board).run().words(2)
    assert (first & 0xFFFFFF, second) == (identity, 0xFFFFFFFF)


def test_programming_clears_bits_and_only_an_erase_sets_them():
    at, read = WINDOW + 0x51104, lambda target: flash_command(0x6B, copy(WINDOW + 0x51104, target))
    code = flash_command(2, store(at, 0x0000FFFF)) + flash_command(2, store(at, 0x00FF00FF)) + read(RAM)
    code += flash_command(2, store(at + 0x1000, 0)) + store(QSPI + 0x30, 0x51000) + flash_command(0x20)
    rig = Rig(code + read(RAM + 4)).run()
    assert rig.words(2) == [0xFF, 0xFFFFFFFF]
    assert rig.circuit.flash.cells[0x52104:0x52108] == bytes(4)


def test_a_power_cut_leaves_an_erase_half_done_and_starts_the_chip_afresh():
    rig = Rig(count(RAM) + store(QSPI + 0x30, 0x1000) + flash_command(0x20))
    flash = rig.circuit.flash
    flash.cells[0x1000:0x3000] = bytes(0x2000)
    flash.cut_power_in(0, random.Random(1))
    erase, left = flash.erase, []
    flash.erase = lambda sector: (left.append(bytes(flash.cells[0x1000:0x2000])), erase(sector))
    rig.run()
    assert (rig.runner.power_cuts, rig.runner.restarts, rig.words(1)) == (1, 0, [1])
    assert 0 < sum(byte.bit_count() for byte in left[1]) < 8 * 4096
    assert flash.cells[0x2000:0x3000] == bytes(0x1000)


def test_a_reset_request_keeps_ram_and_says_why():
    rig = Rig(
        copy(0x40000C00, RAM + 4, 1) + count(RAM) + store(ISER, 1 << 11) + alarm(1000),
        {11: store(0xE000ED0C, 0x05FA0004)},
    )
    assert rig.run(10).words(2) == [1, 0x01]
    assert rig.run(100).words(2) == [2, 0x40] and rig.runner.restarts == 1


def test_an_image_that_only_ever_restarts_is_given_up():
    rig = Rig(b"")
    rig.circuit = Circuit(rom(store(0xE000ED0C, 0x05FA0004) + SLEEP_FOR_EVER, None), rig.hardware)
    rig.runner = Runner(rig.circuit, rig.hardware, must_sleep=False)
    assert rig.run().runner.crashed and "keeps restarting" in "".join(rig.hardware.faults)


def test_nvm_is_erased_a_block_at_a_time():
    code = store(0x7E000, 1) + store(0x7DFFC, 2) + store(0x41004014, 0x7F000) + store(0x41004004, 0xA501, 2)
    assert Rig(code + copy(0x7E000, RAM) + copy(0x7DFFC, RAM + 4)).run().words(2) == [0xFFFFFFFF, 2]


def alarm(at):
    return store(RTC + 0x20, at) + store(RTC + 0x0A, 1 << 8, 2)


def test_the_alarm_wakes_the_core_at_its_count():
    rig = Rig(store(ISER, 1 << 11) + alarm(8192), {11: copy(RTC + 0x18, RAM) + copy(RTC + 0x0C, RAM + 4, 2)})
    assert rig.run(490).words(2) == [0, 0]
    assert rig.run(510).words(2) == [8192, 1 << 8]


@pytest.mark.parametrize(("mask", "ticks"), [(b"", range(6, 10)), (MASK, [0])])
def test_a_program_that_never_sleeps_gets_its_ticks_unless_it_masks_them(mask, ticks):
    rig = Rig(mask + store(ISER, 1 << 11) + store(RTC + 0x0A, 1 << 2, 2), {11: count(RAM)}, then=SPIN)
    assert rig.run(100).words(1)[0] in ticks


def test_a_busy_loop_is_reported_once_as_a_hang(monkeypatch):
    monkeypatch.setattr("pocket_garden.chip.runner.HANG_INSTRUCTIONS", 12_000_000)
    rig = Rig(b"", then=SPIN)
    assert not rig.run(50).hardware.faults
    assert [fault[:4] for fault in rig.run(400).hardware.faults] == ["hang"]


def test_a_loop_that_has_its_keys_scanned_is_no_hang(monkeypatch):
    monkeypatch.setattr("pocket_garden.chip.runner.HANG_INSTRUCTIONS", 12_000_000)
    scan = store(PB_CLR, 1) + store(PB_SET, 1)
    rig = Rig(store(ISER, 1 << 11) + store(RTC + 0x0A, 1 << 2, 2), {11: scan}, then=SPIN).run(400)
    assert rig.hardware.polls > 30 and not rig.hardware.faults


def test_a_wild_pointer_is_a_fault():
    rig = Rig(store(0x30000000, 1)).run()
    assert rig.runner.crashed and "the processor has faulted" in rig.hardware.faults[0]


@pytest.mark.parametrize(("board", "lit"), [("pybadge", 2), ("pybadge-lc", 1)])
def test_pulses_light_the_neopixels(board, lit):
    code = b""
    for bit in "".join(f"{byte:08b}" for byte in (2, 1, 3, 0, 200, 129)):
        code += store(PA_SET, 1 << 15) + store(PA_CLR, 1 << 15) * (2 - int(bit))
    assert Rig(code, board=board).run().hardware.leds[:2] == [(1, 2, 3), (200, 0, 129)][:lit]


def sound(following):
    """Eight samples at 8,000 a second, paced by TC0."""
    code = store(0x4000381C, 5999, 2) + store(DMAC + 0x34, RAM + 0x200) + store(DMAC + 0x38, RAM + 0x300)
    for at, word in enumerate((8 << 16 | 1 << 10 | 1 << 8 | 1, RAM + 0x110, 0x43002414, following)):
        code += store(RAM + 0x200 + 4 * at, word)
    return code + store(PA_SET, 1 << 27) + store(DMAC + 0x40, 0x2C << 8 | 2)


def test_a_looped_sample_is_a_tone():
    hardware = Rig(store(RAM + 0x100, 0x90007000) + sound(RAM + 0x200)).run().hardware
    assert (hardware.tones, hardware.speaker_on) == ([1000], True)
    assert hardware.sound.data == b"\x00\x70\x00\x90" + bytes(12)


def test_the_end_of_a_sample_raises_its_event():
    code = store(0x4100E020, 0x22) + store(ISER + 4, 1 << 4) + sound(0)
    rig = Rig(code, {36: copy(RTC + 0x18, RAM) + copy(0x4100E026, RAM + 4, 1)}).run()
    assert rig.words(2) == [17, 2] and rig.hardware.sound is None


def test_the_backlight_is_the_timers_duty():
    code = store(0x4101A01C, 1000, 2) + store(0x4101A032, 300, 2) + store(0x4101A000, 2)
    assert Rig(code).run().circuit.backlight() == 0.3


@pytest.mark.parametrize(("board", "nack"), [("pybadge", 0), ("pybadge-lc", 4)])
def test_the_accelerometer_answers_where_there_is_one(board, nack):
    code = store(I2C, 5 << 2) + store(I2C + 0x24, 0x19 << 1) + store(I2C + 0x28, 0x0F, 1)
    code += store(I2C + 0x24, 0x19 << 1 | 1) + copy(I2C + 0x1A, RAM, 2) + copy(I2C + 0x28, RAM + 4, 1)
    status, identity = Rig(code, board=board).run().words(2)
    assert status & 4 == nack and (identity == 0x33) == (not nack)
