"""The desktop's side of the languages: the .po files in lib/languages, and what is made of them.

`catalogue` reads and checks one, `flash` compiles them for the board, `texts` handles the firmware's .txt
files, and `english` leads what a screen shows back to the source's words. None imports the firmware, so a
program with its own `lib` can be simulated.
"""

# As in lib.languages.
ENGLISH, FOLDER = "en", "/lib/languages"
CONTEXT_END, FORM_END = "\4", "\0"
PLURAL_COUNTS, PRIME = 200, (1 << 30) - 35
