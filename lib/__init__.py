"""What every game shares. It knows no game by name, and is handed its devices."""

VERSION = "1.2.0"
