"""The rules of a score sheet. They know no screen, clock or generator."""
