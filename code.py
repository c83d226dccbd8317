"""Pocket Garden starts here. Importing this file does nothing, since it shares a standard module's name."""

if __name__ == "__main__":
    from games import MENU
    from hardware import open_handheld, screen
    from lib.start import start

    app = start(screen(), open_handheld, MENU)
    app.run()
