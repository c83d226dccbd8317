"""What every game shares. It knows no game by name, and is handed its devices."""

VERSION = "2.0.0"
