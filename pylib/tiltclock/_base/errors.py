"""The two ways in which input can be wrong: as a whole, or in one game."""


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and is fit to show to a player."""

    def __init__(self, message: str, code: str = "bad_input") -> None:
        super().__init__(message)
        self.code = code


class UnusableGame(Exception):
    """One game cannot be used. It is counted under `reason`, a key of `skipped.REASONS`, and reading goes on."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
