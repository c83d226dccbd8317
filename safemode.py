"""Runs instead of boot.py and code.py when CircuitPython has restarted in safe mode."""

if __name__ == "__main__":
    from hardware.safe_mode import recover
    from lib.screens.stopped.charge_me import ask_for_charge
    from lib.screens.stopped.crashed import explain_crash

    recover(ask_for_charge, explain_crash)
