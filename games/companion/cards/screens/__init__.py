"""The set-up, the pages and the menu beside real cards."""
