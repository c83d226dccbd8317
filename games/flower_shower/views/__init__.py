"""The pictures and the words that several screens show."""
