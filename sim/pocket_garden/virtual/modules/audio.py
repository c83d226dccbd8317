"""`audiocore`, `audioio` and `audiomixer`."""

import wave
from array import array
from dataclasses import replace
from typing import IO, Any, Self

from pocket_garden.virtual.hardware import Sound
from pocket_garden.virtual.modules.pins import Device, Pin
from pocket_garden.virtual.runtime.cpu import POLL_US
from pocket_garden.virtual.runtime.program import Program


class RawSample:
    def __init__(
        self, buffer: Any, *, channel_count: int = 1, sample_rate: int = 8000, single_buffer: bool = True
    ) -> None:
        self._samples = memoryview(buffer)
        if self._samples.format not in "hHbB":
            raise ValueError("buffer must be a bytearray or array of type 'h', 'H', 'b', or 'B'")
        self.channel_count = channel_count
        self.sample_rate = sample_rate

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        self._samples = memoryview(b"")


class MixerVoice:
    """Nothing is mixed: the voice that started last has the speaker."""

    def __init__(self, mixer: "Mixer") -> None:
        self.level = 1.0
        self._mixer = mixer

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        if self._mixer.output and self.level:
            self._mixer.output.play(sample, loop=loop)
            self._mixer.heard = self

    def stop(self) -> None:
        if self._mixer.output and self._mixer.heard is self:
            self._mixer.output.stop()

    def end(self) -> None:
        """Let a looping sample finish."""
        if self._mixer.output and self._mixer.heard is self:
            self._mixer.output._end_loop()

    @property
    def playing(self) -> bool:
        return bool(self._mixer.output and self._mixer.output.playing and self._mixer.heard is self)


class Mixer:
    def __init__(self, voice_count: int = 2, **sample_format: object) -> None:
        self.voice = tuple(MixerVoice(self) for _ in range(voice_count))
        self.output: AudioOut | None = None
        self.heard: MixerVoice | None = None

    def play(self, sample: RawSample, *, voice: int = 0, loop: bool = False) -> None:
        self.voice[voice].play(sample, loop=loop)

    def stop_voice(self, voice: int = 0) -> None:
        self.voice[voice].stop()

    @property
    def playing(self) -> bool:
        return any(voice.playing for voice in self.voice)


class AudioOut(Device):
    def __init__(
        self, left_channel: Pin, *, right_channel: Pin | None = None, quiescent_value: int = 0x8000
    ) -> None:
        if isinstance(left_channel, Pin) and left_channel.name not in ("A0", "A1"):
            raise ValueError("Invalid left_channel pin")
        super().__init__(left_channel, *([right_channel] if right_channel else []))
        self._hardware = self._program.hardware
        self._ends_at = 0.0

    def play(self, sample: RawSample | Mixer, *, loop: bool = False) -> None:
        self._pin()
        if isinstance(sample, Mixer):
            sample.output = self
            return
        hardware, samples, rate = self._hardware, sample._samples, sample.sample_rate
        if not isinstance(rate, int):
            raise TypeError("can't convert float to int")
        if not 1 <= rate <= 1_000_000:
            raise ValueError("sample_rate must be 1-1000000")
        frames = len(samples) // sample.channel_count
        hardware.sound = Sound(samples.tobytes(), samples.format, sample.channel_count, rate, loop)
        self._began_at, self._length = hardware.clock.now, 1e6 * max(1, frames) / rate
        self._ends_at = float("inf") if loop else self._began_at + self._length
        if loop and frames:
            hardware.note_tone(round(rate / frames))

    def stop(self) -> None:
        self._pin()
        self._hardware.sound = None
        self._ends_at = 0

    def _end_loop(self) -> None:
        hardware = self._hardware
        if hardware.sound and hardware.sound.loop:
            hardware.sound = replace(hardware.sound, loop=False)
            self._ends_at = (
                hardware.clock.now + self._length - (hardware.clock.now - self._began_at) % self._length
            )

    def deinit(self) -> None:
        if self._pins:
            self.stop()
        super().deinit()

    @property
    def playing(self) -> bool:
        self._program.cpu.spend(POLL_US)
        return self._hardware.clock.now < self._ends_at


def audiocore(program: Program) -> dict[str, Any]:
    def wave_file(file: str | IO[bytes], buffer: object = None) -> RawSample:
        source = program.open(file, "rb") if isinstance(file, str) else file
        source.seek(0)
        try:
            with wave.open(source, "rb") as sound:
                samples = array(
                    "B" if sound.getsampwidth() == 1 else "h", sound.readframes(sound.getnframes())
                )
                return RawSample(
                    samples, channel_count=sound.getnchannels(), sample_rate=sound.getframerate()
                )
        except (wave.Error, EOFError):
            raise ValueError("Invalid WAVE file") from None

    return {"RawSample": RawSample, "WaveFile": wave_file}


def audioio(program: Program) -> dict[str, Any]:
    return {"AudioOut": AudioOut}


def audiomixer(program: Program) -> dict[str, Any]:
    return {"Mixer": Mixer, "MixerVoice": MixerVoice}
