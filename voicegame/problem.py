"""What reaches an adult as a sentence."""


class Note:
    """News or a warning for the adult: the id of a message in the locales, and its values."""

    def __init__(self, message: str, /, **values: str | int) -> None:
        self.message = message
        self.values = values


class ProblemError(Note, Exception):
    """Something could not be done, for a cause that an adult can act on."""

    def __init__(self, message: str, /, **values: str | int) -> None:
        super().__init__(message, **values)
        self.args = (message, values)
