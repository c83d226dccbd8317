"""The real window, on SDL's dummy drivers."""

import os
import subprocess
import sys
from array import array
from pathlib import Path

import pygame
import pytest
from PIL import Image

from pocket_garden.cli import main
from pocket_garden.playback.player import Player, recording
from pocket_garden.virtual import Simulator
from pocket_garden.virtual.hardware import Sound
from pocket_garden.window import Window, layout, open_window
from pocket_garden.window.controls import Controls
from pocket_garden.window.display import Display
from pocket_garden.window.speaker import RATE, resample

ZOOM = 2


@pytest.fixture(autouse=True)
def dummy_drivers(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, **details))


def tap(window, scancode):
    """Down and up within one frame, and under a letter that no layout has there."""
    post(pygame.KEYDOWN, scancode=scancode, key=pygame.K_j, mod=pygame.KMOD_CAPS)
    post(pygame.KEYUP, scancode=scancode, key=pygame.K_j)
    for elapsed in (0, 333, 1111):
        window.step(elapsed)


def shown(box):
    surface = Display.current().surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")).crop(box.corners(ZOOM))


def test_playing_in_the_window_and_replaying_the_recording():
    with (
        open_window(ZOOM),
        Simulator("pygamer", 5, settle=False) as board,
        recording(board, "pygamer", 5, Path("run.txt")),
    ):
        window = Window(board, Player(board, []))
        window.step(2000)
        unlit = shown(layout.led_boxes(5)[0])
        tap(window, pygame.KSCAN_RIGHT)
        tap(window, pygame.KSCAN_X)
        assert board.screen == "ouch-setup"

        button = layout.BUTTONS["A"]
        at_rest = shown(button)
        post(pygame.MOUSEBUTTONDOWN, button=1, pos=(button.x * ZOOM, button.y * ZOOM))
        window.step(50)
        assert shown(button) != at_rest
        post(pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))
        window.step(50)
        window.step(1000)
        tap(window, pygame.KSCAN_Z)  # no lesson
        window.step(3000)
        assert board.screen == "ouch-play" and shown(layout.led_boxes(5)[0]) != unlit
        screen = shown(layout.SCREEN)
        assert screen == screen.reduce(ZOOM).resize(screen.size, Image.Resampling.NEAREST)
        assert len(screen.getcolors()) == len(board.image().getcolors())

        tap(window, pygame.KSCAN_F5)
        assert board.screen == "home" and "Continue" in board.text
        tap(window, pygame.KSCAN_SPACE)
        tap(window, pygame.KSCAN_F2)
        assert window.footer() == ("Saved pocket-garden-1.png", True)
        tap(window, pygame.KSCAN_ESCAPE)
        assert window.closed
    assert (
        main(["play", "--headless", "--script", "run.txt", "--screenshot", "again.png", "--scale", "4"]) == 0
    )
    assert Path("again.png").read_bytes() == Path("pocket-garden-1.png").read_bytes()


def test_the_window_saves_in_the_data_folder_and_needs_no_sound_device(monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    step = Window.step
    monkeypatch.setattr(Window, "step", lambda window, ms: (post(pygame.QUIT), step(window, ms)))
    assert main(["play", "--scale", "1", "--keys", "A A"]) == 0
    assert main(["play", "--scale", "1", "--keys", "DOWN", "--json"]) == 0
    out, err = capfd.readouterr()
    assert "Continue" in out and not err and (tmp_path / "data/drive/saves").is_dir()


def test_sound_and_mute(run):
    code = """
        import array, audiocore, audioio, board, digitalio
        digitalio.DigitalInOut(board.SPEAKER_ENABLE).switch_to_output(True)
        audioio.AudioOut(board.SPEAKER).play(audiocore.RawSample(array.array("H", [0, 9] * 4)), loop=True)
        while True:
            pass
    """
    with open_window(1):
        board = run(code)
        window = Window(board, Player(board, []))
        window.step(10)
        assert pygame.mixer.get_busy()
        tap(window, pygame.KSCAN_F8)
        assert not pygame.mixer.get_busy() and "unmute" in window.footer()[0]


def test_a_looped_note_keeps_its_pitch():
    samples = resample(Sound(array("H", [0, 65535]).tobytes(), "H", 1, 880, True))
    periods = sum(samples[at - 1] > 0 > samples[at] for at in range(len(samples)))
    assert periods * RATE / len(samples) == pytest.approx(440, abs=0.5)


def test_gamepads():
    with open_window(1):
        controls = Controls(lambda position: None)

        def send(kind, **details):
            controls.handle(pygame.event.Event(kind, instance_id=3, **details))
            return controls.held

        tilts = [send(pygame.CONTROLLERAXISMOTION, axis=1, value=value) for value in (16000, 30000, 16000, 0)]
        assert tilts == [set(), {"DOWN"}, {"DOWN"}, set()]
        assert send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_BACK) == {"SELECT"}
        assert send(pygame.JOYHATMOTION, value=(-1, 1)) == {"SELECT", "LEFT", "UP"}
        assert send(pygame.JOYDEVICEREMOVED) == set()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_names_headless():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "pocket_garden"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "--headless" in done.stderr
