"""The failures that reach users as a plain message."""

from .i18n import tr


class UserError(Exception):
    """Bad input. The message names the layer or value, what is wrong, and what to do."""


class Cancelled(UserError):
    def __init__(self) -> None:
        super().__init__(tr("Cancelled. Nothing was written."))
