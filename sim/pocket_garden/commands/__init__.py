"""One module for each command: a docstring (its help), `EXAMPLES`, `add_arguments` and `run`."""
