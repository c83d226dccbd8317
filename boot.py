"""Runs once after power-on, before USB. It must print nothing: changed output rewrites boot_out.txt."""

if __name__ == "__main__":
    from hardware.drive import choose_owner

    choose_owner()
