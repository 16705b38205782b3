"""The one kind of error that reaches an adult as a sentence."""


class ProblemError(Exception):
    """A cause that an adult can act on: the id of a message in the locales, and its values."""

    def __init__(self, message: str, /, **values: str | int) -> None:
        super().__init__(message, values)
        self.message = message
        self.values = values
