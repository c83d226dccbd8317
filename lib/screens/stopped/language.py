"""The family's language in safe mode, where no main loop reads the settings."""

from lib.languages import speak
from lib.saves import SAVE_FILE
from lib.saves.journal import Journal
from lib.saves.store import Store


def speak_as_saved() -> None:
    journal = Journal(SAVE_FILE, lambda: None, False)
    if code := Store(journal).language():
        speak(code)
    journal.close()
