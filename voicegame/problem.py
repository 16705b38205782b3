"""What reaches an adult as a sentence."""

import errno
import sys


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

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from another process."""
        return type(self), (self.message,), vars(self)


def is_closed_pipe(error: BaseException) -> bool:
    """Whether the reader of the output has left, which Windows reports as an invalid argument."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid)
