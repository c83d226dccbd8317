"""The one kind of error that the command line reports in a single line."""


class UserError(Exception):
    """Something that the user can put right. The message says what, and how."""
