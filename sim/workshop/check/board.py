"""What every CircuitPython from 9.2.1 to 10 has on the SAMD51 boards, where circuitpython-stubs is silent.

A name that is left out here may still exist on the board: look it up in the module and type tables of
CircuitPython's source, in both versions, and add it.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


STUBBED_MODULES = _words(
    """adafruit_pixelbuf alarm analogio audiocore audioio audiomixer bitmaptools board busdisplay busio
    digitalio displayio fontio fourwire keypad microcontroller msgpack neopixel_write nvm rainbowio storage
    supervisor synthio terminalio traceback usb_cdc vectorio watchdog"""
)

# In the stubs of version 10, but not in those of 9.2.1.
NEWER = _words(
    """audiomixer.MixerVoice.end audiomixer.MixerVoice.loop audiomixer.MixerVoice.panning
    bitmaptools.replace_color storage.unsafe_disable_usb_drive supervisor.Runtime.display
    supervisor.get_setting synthio.MidiTrack.tempo terminalio.Terminal.cursor_x terminalio.Terminal.cursor_y
    digitalio.DigitalInOutProtocol displayio.AnyDisplay displayio.AnyDisplayBus displayio.AnyFramebuffer"""
)
# Old aliases, which the stubs still list and CircuitPython's source marks for removal in version 10.
DROPPED = _words("displayio.Display displayio.EPaperDisplay displayio.FourWire displayio.I2CDisplay")

PLAIN_MODULES = {
    "__future__": _words("annotations"),
    "array": _words("array"),
    "binascii": _words("a2b_base64 b2a_base64 crc32 hexlify unhexlify"),
    "builtins": _words("__import__"),
    "collections": _words("OrderedDict deque namedtuple"),
    "errno": _words(
        "EACCES EAGAIN EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM ENOSPC EPERM EROFS errorcode"
    ),
    "gc": _words("collect disable enable isenabled mem_alloc mem_free"),
    "io": _words("BytesIO StringIO open"),
    "json": _words("dump dumps load loads"),
    "math": _words(
        """acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite isinf isnan
        ldexp log modf pi pow radians sin sqrt tan trunc"""
    ),
    "micropython": _words("const"),
    "os": _words(
        """chdir getcwd getenv listdir mkdir remove rename rmdir sep stat statvfs sync uname unlink urandom
        utime"""
    ),
    "random": _words("choice getrandbits randint random randrange seed uniform"),
    "re": _words("compile match search sub"),
    "struct": _words("calcsize pack pack_into unpack unpack_from"),
    "sys": _words(
        """argv byteorder exit implementation maxsize modules path platform stderr stdin stdout version
        version_info"""
    ),
    "time": _words("localtime mktime monotonic monotonic_ns sleep struct_time time"),
}

BUILTINS = _words(
    """ArithmeticError AssertionError AttributeError BaseException BrokenPipeError ConnectionError EOFError
    Ellipsis Exception GeneratorExit ImportError IndentationError IndexError KeyError KeyboardInterrupt
    LookupError MemoryError NameError NotImplemented NotImplementedError OSError OverflowError RuntimeError
    StopIteration SyntaxError SystemExit TimeoutError TypeError UnicodeError ValueError ZeroDivisionError
    __file__ __import__ __name__ abs all any bin bool bytearray bytes callable chr classmethod complex delattr
    dict dir divmod enumerate eval exec filter float frozenset getattr globals hasattr hash hex id input int
    isinstance issubclass iter len list locals map max memoryview min next object oct open ord pow print
    property range repr reversed round set setattr sorted staticmethod str sum super tuple type zip"""
)

# The built-in functions and methods that take any arguments by name.
KEYWORD_TAKERS = _words(
    "dict enumerate format from_bytes max min open print property sort sorted splitlines to_bytes update"
)

_TEXT = _words(
    """center count endswith find format index isalpha isdigit islower isspace isupper join lower lstrip
    partition replace rfind rindex rpartition rsplit rstrip split splitlines startswith strip upper"""
)
_FROZEN = _words("copy difference intersection isdisjoint issubset issuperset symmetric_difference union")
METHODS = {
    "builtins.str": _TEXT | {"encode"},
    "builtins.bytes": _TEXT | _words("decode fromhex hex"),
    "builtins.bytearray": _TEXT | _words("append decode extend fromhex hex"),
    "builtins.memoryview": _words("cast hex"),
    "array.array": _words("append extend"),
    "builtins.list": _words("append clear copy count extend index insert pop remove reverse sort"),
    "builtins.tuple": _words("count index"),
    "builtins.range": _words("start step stop"),
    "builtins.dict": _words("clear copy fromkeys get items keys pop popitem setdefault update values"),
    "builtins.frozenset": _FROZEN,
    "builtins.set": _FROZEN
    | _words(
        """add clear difference_update discard intersection_update pop remove symmetric_difference_update
        update"""
    ),
    "builtins.int": _words("bit_length from_bytes to_bytes"),
    "builtins.float": frozenset[str](),
}
