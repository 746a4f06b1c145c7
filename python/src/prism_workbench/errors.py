class PrismError(Exception):
    """A request that was refused, or a workbench that cannot be reached.

    `code` is one of the protocol's error codes, or else `not_found`, `disconnected`, `command`
    or `unfinished`.
    """

    def __init__(self, code: str, message: str) -> None:
        # With both in `args`, it can be pickled on its way out of a worker process.
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class GiveUp(Exception):  # noqa: N818
    """An agent raises it to end its episode as a failure. `evaluate` goes on with the next."""
