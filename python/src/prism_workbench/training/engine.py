"""The `prism vector` process, which an environment shares with its copies."""

import itertools
import json
import os
import threading
import uuid
import weakref
from collections import deque
from collections.abc import Callable, Mapping

from prism_workbench.client import plain, read_reply
from prism_workbench.command import FilePath, command_line
from prism_workbench.errors import PrismError
from prism_workbench.transport import Pipe

PartReader = Callable[[bytes], None]

_running: "weakref.WeakValueDictionary[tuple[int, str], Engine]" = weakref.WeakValueDictionary()


def _revive(settings: Mapping[str, object], db: FilePath | None, token: str) -> "Engine":
    return _running.get((os.getpid(), token)) or Engine(settings, db, token)


class Engine:
    """It starts when it is first used, and again after it has been stopped or lost."""

    def __init__(
        self, settings: Mapping[str, object], db: FilePath | None, token: str | None = None
    ) -> None:
        self._settings = settings
        self._db = db
        self._token = token or uuid.uuid4().hex
        self._pid = os.getpid()
        self._pipe: Pipe | None = None
        self._lock = threading.RLock()
        self._numbers = itertools.count()
        self._taken: set[int] = set()
        # Slots that were given back since the last request, which will drop them.
        self._returned: deque[int] = deque()
        _running[self._pid, self._token] = self

    def take_slots(self, count: int) -> list[int]:
        with self._lock:
            slots = list(itertools.islice(self._numbers, count))
            self._taken.update(slots)
            return slots

    def return_slots(self, slots: list[int]) -> None:
        """It neither waits nor writes, since the garbage collector may call it at any moment."""
        self._taken.difference_update(slots)
        self._returned.extend(slots)

    def settle(self) -> None:
        """Logs the episodes of the slots that were given back, and stops if there are no others."""
        with self._lock:
            if not self._pipe or self._pid != os.getpid():
                return
            try:
                self.request("drop")
            except PrismError as error:
                if error.code != "disconnected":
                    raise
            finally:
                if not self._taken:
                    self._stop()

    def request(self, op: str, read_part: PartReader | None = None, **fields: object) -> object:
        """`read_part` is given each part of the answer as it comes, while the rest is made."""
        if self._pid != os.getpid():
            raise PrismError(
                "disconnected",
                "This environment belongs to the process that made it. Make it after forking, "
                "or hand it over as a pickle.",
            )
        with self._lock:
            pipe = self._pipe or self._launch()
            dropped = [self._returned.popleft() for _ in range(len(self._returned))]
            return self._exchange(pipe, {"op": op, "drop": dropped, **fields}, read_part)

    def start(self) -> None:
        """Raises what is wrong with the settings now, and not at the first request."""
        self.request("drop")

    def __reduce__(self) -> tuple[object, ...]:
        return _revive, (self._settings, self._db, self._token)

    def _launch(self) -> Pipe:
        pipe = self._pipe = Pipe(command_line("vector", db=self._db))
        try:
            self._exchange(pipe, {"op": "open", **self._settings})
        except BaseException:
            self._stop()
            raise
        return pipe

    def _exchange(
        self, pipe: Pipe, message: Mapping[str, object], read_part: PartReader | None = None
    ) -> object:
        text = json.dumps(message, default=plain, allow_nan=False).encode()
        try:
            reply = pipe.exchange(text)
            while read_part and reply.startswith(b"["):
                read_part(reply)
                reply = pipe.receive()
        except BaseException:
            # After an interrupt, the reply that is still to come would answer the next request.
            self._stop()
            raise
        return read_reply(reply)["result"]

    def _stop(self) -> None:
        pipe, self._pipe = self._pipe, None
        if pipe:
            pipe.close()
