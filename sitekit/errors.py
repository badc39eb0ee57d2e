"""The errors that a user can cause."""


class InputError(ValueError):
    """Bad input. The message is one line that names the cause, fit to show as it is."""


class TooLargeError(InputError):
    """Input past a stated limit of size. The site answers 413."""
