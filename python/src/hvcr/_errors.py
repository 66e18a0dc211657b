class HvcrError(Exception):
    """The base of this package's errors."""


class InputError(HvcrError, ValueError):
    """The lab refused a call, which cost nothing. The message can be shown to an agent."""


class ServerError(HvcrError, RuntimeError):
    """The server is missing, has stopped or has been closed."""
