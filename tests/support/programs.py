"""Small CircuitPython programs on a drive of their own, for testing the simulator itself."""

from textwrap import dedent

KEYPAD = """
import board, keypad, time
keys = keypad.ShiftRegisterKeys(
    clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
    key_count=8, value_when_pressed=True,
)
"""

# Prints each key with its time and a random byte, and counts its starts on the drive.
ECHO = {
    "boot.py": "import storage\nstorage.remount('/', readonly=False)",
    "code.py": KEYPAD
    + """
import os, supervisor
with open("/starts", "a") as file:
    file.write("x")
print("start", os.stat("/starts")[6])
while True:
    if event := keys.events.get():
        print(event.key_number, int(event.pressed), event.timestamp % 100000, os.urandom(1)[0])
    time.sleep(0.01)
""",
}


def write_program(folder, code=None, files=None):
    for name, content in ({"code.py": code} | (files or {})).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder
