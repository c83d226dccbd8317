"""The desktop's side of the languages: the .po files in lib/languages, and what is made of them.

`catalogue` reads and checks one, `flash` compiles them for the board, `texts` handles the firmware's .txt
files, and `english` leads what a screen shows back to the source's words.
"""
