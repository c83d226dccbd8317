"""The set-up, the pages and the menu beside paper sheets."""
