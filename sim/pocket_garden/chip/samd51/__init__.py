"""The SAMD51J19A, as far as CircuitPython uses it. Registers have the names that its datasheet gives them."""
