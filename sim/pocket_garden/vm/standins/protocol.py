"""The numbers that the host and the stand-ins exchange. Both sides import this file.

A message to the host is five 32-bit numbers: its kind, the milliseconds left to run, and three values.
One of the kinds in WITH_TEXT is followed by text and a zero byte. A message from the host is ORDER_WORDS
numbers: an order or an answer, a value, and the state of the inputs.
"""

# To the host, which answers.
PAUSED, EVENT, RANDOM, ANALOG, NVM_READ, KEYS_RESET, KEYS_CLEAR = 1, 2, 3, 4, 5, 6, 7
# To the host, which only takes note.
REFRESH, BACKLIGHT, LED, TONE, SYNC, NVM_WRITE, REMOUNT, RESTART = 8, 9, 10, 11, 12, 13, 14, 15
FAULT, SCANNER, NUMBERS, TEXT = 16, 17, 18, 19
WITH_TEXT = (PAUSED, TEXT)

# From the host.
RUN, READ_TEXT, READ_MODULES, READ_HEAP, EVALUATE = 1, 2, 3, 4, 5
ORDER, VALUE, QUEUED, OVERFLOWED, JOYSTICK_X, JOYSTICK_Y, ORDER_WORDS = 0, 1, 2, 3, 4, 5, 6

TICKS_MASK = (1 << 29) - 1
