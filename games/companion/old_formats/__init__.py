"""Reading what earlier releases stored. docs/saves.md has the formats."""
