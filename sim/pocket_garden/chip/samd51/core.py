"""The Cortex-M4, which is Unicorn's, and the memories around it."""

import ctypes
import struct
from collections.abc import Callable

import unicorn
from unicorn import arm_const as arm

ROM_BYTES, APPLICATION = 0x80000, 0x4000  # the bootloader lies below the application
RAM, RAM_BYTES = 0x20000000, 0x30000
HERTZ = 120_000_000
SLICE = 20_000
"""Instructions in one run. Unicorn cannot say how many it has run, so this is also the unit of counting."""

_CALIBRATION, _BACKUP_RAM = (0x00800000, 0x10000), (0x47000000, 0x2000)
_WFI = b"\x30\xbf"
_RETURN = 0x100  # a WFI in the bootloader's place, where a handler returns to
_HARD_FAULT_VECTOR, _FIRST_IRQ_VECTOR = 3, 16
_EXCEPTION_FRAME = 108  # with the floating-point registers
_LONGEST_HANDLER = 1_000_000
_IT_BITS = 0x0600FC00  # of xPSR


class CoreFault(Exception):
    """What a real core would take a HardFault for."""


class Core:
    def __init__(self, rom: bytes) -> None:
        self.rom, self.ram = bytearray(rom), bytearray(RAM_BYTES)
        self.rom[_RETURN : _RETURN + len(_WFI)] = _WFI
        self._uc = uc = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
        uc.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M4)
        uc.ctl_exits_enabled(True)  # with none set, no address ends a run
        self.map_memory(0, self.rom, unicorn.UC_PROT_ALL)
        self.map_memory(RAM, self.ram)
        for address, size in (_CALIBRATION, _BACKUP_RAM):
            uc.mem_map(address, size)
        self._at_reset, self._interrupted = uc.context_save(), uc.context_save()
        self.reset()

    def map_memory(
        self, address: int, memory: bytearray, access: int = unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE
    ) -> None:
        """The core works on `memory` itself, so both sides see every change at no cost."""
        first_byte = ctypes.addressof(ctypes.c_char.from_buffer(memory))
        self._uc.mem_map_ptr(address, len(memory), access, first_byte)

    def map_registers(
        self, address: int, size: int, read: Callable[..., int], write: Callable[..., None]
    ) -> None:
        self._uc.mmio_map(address, size, read, None, write, None)

    def read(self, address: int, size: int) -> bytes:
        try:
            return bytes(self._uc.mem_read(address, size))
        except unicorn.UcError:
            raise CoreFault(f"DMA read from 0x{address:08X}, where there is no memory") from None

    def write(self, address: int, data: bytes) -> None:
        self._uc.mem_write(address, data)

    def reset(self) -> None:
        self._uc.context_restore(self._at_reset)
        self._uc.reg_write(arm.UC_ARM_REG_SP, self._vector(0))
        self.pc = self._vector(1)

    def hard_fault(self) -> None:
        """Enter the image's own handler, which never returns."""
        self.pc = self._vector(_HARD_FAULT_VECTOR)

    def run(self) -> bool:
        """Run for a SLICE, or less. Returns whether the core has gone to sleep."""
        self._start(self.pc, SLICE)
        self.pc = pc = self._uc.reg_read(arm.UC_ARM_REG_PC)
        return self.rom[pc - len(_WFI) : pc] == _WFI

    def stop(self) -> None:
        """For a peripheral: ends the run at this instruction."""
        self._uc.emu_stop()

    def interruptible(self) -> bool:
        read = self._uc.reg_read
        return not (read(arm.UC_ARM_REG_PRIMASK) or read(arm.UC_ARM_REG_XPSR) & _IT_BITS)

    def interrupt(self, irq: int) -> None:
        """Unicorn has no NVIC, so the handler is called like a function, and every register is put back."""
        uc = self._uc
        uc.context_update(self._interrupted)
        uc.reg_write(arm.UC_ARM_REG_SP, uc.reg_read(arm.UC_ARM_REG_SP) - _EXCEPTION_FRAME & ~7)
        uc.reg_write(arm.UC_ARM_REG_LR, _RETURN | 1)
        self._start(self._vector(_FIRST_IRQ_VECTOR + irq), _LONGEST_HANDLER)
        uc.context_restore(self._interrupted)

    def _vector(self, number: int) -> int:
        return int(struct.unpack_from("<I", self.rom, APPLICATION + 4 * number)[0])

    def _start(self, address: int, count: int) -> None:
        try:
            self._uc.emu_start(address | 1, 0, count=count)
        except unicorn.UcError as error:
            raise CoreFault(f"{error} near 0x{self._uc.reg_read(arm.UC_ARM_REG_PC):08X}") from None
