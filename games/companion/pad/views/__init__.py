"""The pictures that the pad's pages show."""
