"""The circuit board: which part is wired to which pin, and where the results go."""

from PIL.Image import Image

from pocket_garden.chip.parts import lis3dh
from pocket_garden.chip.parts.neopixels import NeoPixels
from pocket_garden.chip.parts.nor_flash import NorFlash
from pocket_garden.chip.parts.shift_register import ShiftRegister
from pocket_garden.chip.parts.st7735 import St7735
from pocket_garden.chip.samd51.chip import Samd51
from pocket_garden.chip.samd51.dmac import Stream
from pocket_garden.chip.samd51.port import PA, PB
from pocket_garden.chip.samd51.sercom import Sercom
from pocket_garden.virtual.hardware import Colour, Hardware, Sound
from pocket_garden.virtual.profiles import KEYS

TFT_LITE, SDA, SCL, NEOPIXEL, SPEAKER_ENABLE = PA + 1, PA + 12, PA + 13, PA + 15, PA + 27
BUTTON_LATCH, TFT_DC, BUTTON_OUT, BUTTON_CLOCK = PB + 0, PB + 5, PB + 30, PB + 31
I2C_SERCOM, TFT_SERCOM, TFT_LITE_TC = 2, 4, 2
ANALOG_PINS = {(0, 13): "A6", (1, 6): "A7", (1, 8): "JOYSTICK_Y", (1, 9): "JOYSTICK_X"}
"""By ADC and input."""


class Circuit:
    """Takes the keys, voltages and random bytes from `hardware`, and gives it the lights and the sound."""

    def __init__(self, rom: bytes, hardware: Hardware) -> None:
        self._hardware = hardware
        self.flash, self.display = NorFlash(hardware.profile.drive_bytes), St7735()
        has_accelerometer = hardware.profile.leds > 1  # the LC saves on both
        sercoms = {
            TFT_SERCOM: Sercom(lambda data: self.display.receive(port.level(TFT_DC), data)),
            I2C_SERCOM: Sercom(i2c_clients={lis3dh.ADDRESS: lis3dh.Lis3dh()} if has_accelerometer else None),
        }
        self.chip = Samd51(rom, self.flash, sercoms, self._analog, hardware.urandom)
        port, buttons = self.chip.port, ShiftRegister(self._buttons)
        port.connect_output(BUTTON_LATCH, buttons.set_latch)
        port.connect_output(BUTTON_CLOCK, buttons.set_clock)
        port.connect_input(BUTTON_OUT, buttons.output)
        port.connect_output(NEOPIXEL, NeoPixels(lambda: self.chip.rtc.now, self._light).set_data)
        for pin in (SDA, SCL) if has_accelerometer else ():
            port.connect_input(pin, lambda: True)  # its pull-up resistors
        self._heard: Stream | None = None

    def image(self) -> Image:
        return self.display.image()

    def backlight(self) -> float:
        duty = self.chip.timers[TFT_LITE_TC].duty()
        return float(self.chip.port.level(TFT_LITE)) if duty is None else duty

    def listen(self) -> None:
        """Bring `hardware.sound` up to date."""
        hardware, dmac = self._hardware, self.chip.dmac
        hardware.speaker_on = self.chip.port.level(SPEAKER_ENABLE)
        stream = dmac.streams[min(dmac.streams)] if dmac.streams else None
        if stream is self._heard:
            return
        self._heard, hardware.sound = stream, None
        if stream and stream.descriptor.btcnt:
            block, rate = stream.descriptor, round(stream.timer.overflow_hertz())
            sample_bytes = min(2, block.beat_bytes)
            channels = block.step_bytes // sample_bytes
            hardware.sound = Sound(dmac.source(block), "BH"[sample_bytes - 1], channels, rate, stream.loops)
            if stream.loops:
                hardware.note_tone(round(rate / block.btcnt))

    def _buttons(self) -> int:
        hardware = self._hardware
        hardware.polls += 1
        return sum(1 << KEYS.index(key) for key in hardware.held) % (1 << hardware.profile.buttons)

    def _analog(self, adc: int, number: int) -> int:
        return self._hardware.analog(ANALOG_PINS.get((adc, number), ""))

    def _light(self, place: int, colour: Colour) -> None:
        if place < len(self._hardware.leds):
            self._hardware.leds[place] = colour
