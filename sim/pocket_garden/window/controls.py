"""Turns the keyboard, the mouse and gamepads into the board's keys."""

import contextlib
import string
from collections.abc import Callable

import pygame
from pygame._sdl2 import controller

KEYBOARD = {
    pygame.KSCAN_UP: "UP",
    pygame.KSCAN_DOWN: "DOWN",
    pygame.KSCAN_LEFT: "LEFT",
    pygame.KSCAN_RIGHT: "RIGHT",
    pygame.KSCAN_X: "A",
    pygame.KSCAN_SPACE: "A",
    pygame.KSCAN_Z: "B",
    pygame.KSCAN_BACKSPACE: "B",
    pygame.KSCAN_RETURN: "START",
    pygame.KSCAN_KP_ENTER: "START",
    pygame.KSCAN_TAB: "SELECT",
    pygame.KSCAN_RSHIFT: "SELECT",
}
_GAMEPAD = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_START: "START",
    pygame.CONTROLLER_BUTTON_BACK: "SELECT",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "DOWN",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "RIGHT",
}
# For a pad whose layout SDL does not know: the commonest places.
_PLAIN_PAD = {0: "A", 1: "B", 6: "SELECT", 7: "START", 8: "SELECT", 9: "START"}
_AXES = (("LEFT", "RIGHT"), ("UP", "DOWN"))
_TILT_TO_PRESS, _TILT_TO_RELEASE = 0.6, 0.4


def letter_at(scancode: int, usual: str) -> str:
    """What this keyboard's layout has in that place."""
    # pygame has no call for it, but this sequence is indexed by key and looks up by scancode.
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    letters = {
        int(scancodes[ord(sign)]): sign.upper() for sign in string.ascii_lowercase + string.punctuation
    }
    return letters.get(scancode, usual)


def key_names() -> dict[str, str]:
    """What to print under the buttons."""
    return {
        "A": letter_at(pygame.KSCAN_X, "X"),
        "B": letter_at(pygame.KSCAN_Z, "Z"),
        "START": "Enter",
        "SELECT": "Tab",
        "DOWN": "Arrows",
    }


class Controls:
    """A key is down for as long as anything holds it."""

    def __init__(self, button_at: Callable[[tuple[int, int]], str | None]) -> None:
        self._button_at = button_at
        self._holders: dict[tuple[object, ...], str] = {}
        self._gamepads: dict[int, controller.Controller] = {}
        self._plain_pads: dict[int, pygame.joystick.JoystickType] = {}
        with contextlib.suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    @property
    def held(self) -> set[str]:
        return set(self._holders.values())

    def handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.KEYDOWN if not getattr(event, "mod", 0) & (pygame.KMOD_ALT | pygame.KMOD_GUI):
                self._hold(("keyboard", event.scancode), KEYBOARD.get(event.scancode))
            case pygame.KEYUP:
                self._hold(("keyboard", event.scancode), None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._hold(("mouse",), self._button_at(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._hold(("mouse",), None)
            case pygame.WINDOWFOCUSLOST:
                self._holders.clear()
            case pygame.JOYDEVICEADDED:
                with contextlib.suppress(pygame.error):  # unplugged again, or not ours to open
                    self._plug(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN:
                self._hold((event.instance_id, event.button), _GAMEPAD.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._hold((event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION:
                self._tilt(event.instance_id, "stick", event.axis, event.value / 32767)
            case _ if getattr(event, "instance_id", None) not in self._gamepads:
                self._handle_plain_pad(event)

    def _handle_plain_pad(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.JOYBUTTONDOWN:
                self._hold((event.instance_id, event.button), _PLAIN_PAD.get(event.button))
            case pygame.JOYBUTTONUP:
                self._hold((event.instance_id, event.button), None)
            case pygame.JOYAXISMOTION:
                self._tilt(event.instance_id, "stick", event.axis, event.value)
            case pygame.JOYHATMOTION:
                self._tilt(event.instance_id, "hat", 0, event.value[0])
                self._tilt(event.instance_id, "hat", 1, -event.value[1])

    def _hold(self, holder: tuple[object, ...], key: str | None) -> None:
        if key:
            self._holders[holder] = key
        else:
            self._holders.pop(holder, None)

    def _tilt(self, pad: int, part: str, axis: int, tilt: float) -> None:
        if axis < len(_AXES):
            holder = (pad, part, axis)
            needed = _TILT_TO_RELEASE if holder in self._holders else _TILT_TO_PRESS
            self._hold(holder, _AXES[axis][tilt > 0] if abs(tilt) > needed else None)

    def _plug(self, index: int) -> None:
        pad = pygame.joystick.Joystick(index)
        if controller.is_controller(index):
            self._gamepads[pad.get_instance_id()] = controller.Controller(index)
        else:
            self._plain_pads[pad.get_instance_id()] = pad

    def _unplug(self, pad: int) -> None:
        self._gamepads.pop(pad, None)
        self._plain_pads.pop(pad, None)
        self._holders = {holder: key for holder, key in self._holders.items() if holder[0] != pad}
