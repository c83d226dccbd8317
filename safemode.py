"""Runs instead of boot.py and code.py when CircuitPython has restarted in safe mode."""

if __name__ == "__main__":
    from hardware.brownout import recover
    from lib.screens.stopped.charge_me import ask_for_charge

    recover(ask_for_charge)
