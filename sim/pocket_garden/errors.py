"""The one kind of error that the command line reports in a single line."""


class UserError(Exception):
    """Something that the user can put right. The message says what, and how."""


def quoted(word: str, longest: int = 24) -> str:
    """A word from the user's input, made short and harmless enough for a message."""
    return repr(word if len(word) <= longest else word[:longest] + "...")
