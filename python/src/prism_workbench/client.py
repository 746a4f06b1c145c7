"""The agent protocol, as methods."""

import json
import os
import threading
import warnings
from collections.abc import Mapping
from contextlib import suppress
from typing import cast

import numpy as np
from typing_extensions import Self

from .command import FilePath, command_line
from .errors import PrismError
from .messages import (
    ActionInfo,
    ActionLike,
    Observation,
    PastStep,
    Results,
    StepResult,
    TaskInfo,
    action_fields,
)
from .transport import Http, Pipe, Transport


def _plain(value: object) -> object:
    """Converts NumPy values and Pydantic models, such as OpenAI's `usage`, for JSON."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if callable(dump := getattr(value, "model_dump", None)):
        return dump()
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")


def _read_reply(text: bytes) -> dict[str, object]:
    reply = None
    with suppress(ValueError):
        reply = json.loads(text)
    if not isinstance(reply, dict):
        raise PrismError("disconnected", f"This is no reply of PRISM Workbench: {text[:200]!r}")
    if error := reply.get("error"):
        fault = error if isinstance(error, dict) else {}
        raise PrismError(fault.get("code", "disconnected"), fault.get("message", str(error)))
    for warning in reply.pop("warnings", []):
        warnings.warn(warning, stacklevel=4)
    return reply


class Client:
    """Logs episodes under the run `name`.

    It starts `prism env` on `db` when it is first used, and then has one episode open at a time.
    Given the `url` that `prism serve` printed, it may have many.
    """

    def __init__(self, name: str, *, db: FilePath | None = None, url: str | None = None) -> None:
        if db is not None and url is not None:
            raise ValueError("Give db or url, and not both: a server has its own database.")
        self.name = name
        self._db = db
        self._server = None if url is None else Http(url)
        self._pipe: Transport | None = None
        self._lock = threading.Lock()
        self._open: set[Episode] = set()

    def tasks(self, selection: FilePath = "all") -> list[TaskInfo]:
        """`selection` is whatever `prism run --tasks` takes. No goal is listed."""
        reply = self.send({"op": "tasks", "tasks": os.fspath(selection)})
        return cast(list[TaskInfo], reply["tasks"])

    def actions(self) -> list[ActionInfo]:
        return cast(list[ActionInfo], self.send({"op": "actions"})["actions"])

    def results(self, run: str | None = None) -> Results:
        return cast(Results, self.send({"op": "results", "run": run or self.name}))

    def reset(
        self, task: str | Mapping[str, object], *, tasks: FilePath = "all", image: bool = False
    ) -> "Episode":
        """Starts a whole task, or the one with that id among `tasks`."""
        return self._start({"task": task, "tasks": os.fspath(tasks), "image": image})

    def fork(self, episode: str, step: int, *, image: bool = False) -> "Episode":
        """Takes `step` of a stored episode anew. The fork counts in no run's metrics."""
        return self._start({"from": {"episode": episode, "step": step}, "image": image})

    def send(self, message: Mapping[str, object]) -> dict[str, object]:
        """Any message of the protocol. An error reply is raised as a `PrismError`."""
        text = json.dumps(message, default=_plain, allow_nan=False).encode()
        return _read_reply(self._server.exchange(text) if self._server else self._over_pipe(text))

    def close(self) -> None:
        """Leaves the open episodes, and stops the process."""
        for episode in list(self._open):
            episode.close()
        self._drop_pipe()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self, fields: Mapping[str, object]) -> "Episode":
        episode = Episode(self, self.send({"op": "reset", "run": self.name, **fields}))
        self._open = {episode, *(each for each in self._open if self._server and not each.done)}
        return episode

    def _over_pipe(self, text: bytes) -> bytes:
        with self._lock:
            self._pipe = self._pipe or Pipe(command_line("env", f"--name={self.name}", db=self._db))
            try:
                return self._pipe.exchange(text)
            except BaseException:
                # After an interrupt, the reply that is still to come would answer the next message.
                self._open.clear()
                self._drop_pipe()
                raise

    def _drop_pipe(self) -> None:
        pipe, self._pipe = self._pipe, None
        if pipe:
            pipe.close()


class Episode:
    """An episode under way. `Client.reset` and `Client.fork` make one."""

    def __init__(self, client: Client, reply: Mapping[str, object]) -> None:
        self.id = cast(str, reply["episode"])
        self.observation = cast(Observation, reply["observation"])
        # The steps that a fork shares with the episode that it came from.
        self.history = cast(list[PastStep], reply.get("history", []))
        self.done = False
        self._client = client

    def step(self, action: ActionLike) -> StepResult:
        message = {**action_fields(action), "op": "step", "episode": self.id}
        result = cast(StepResult, self._client.send(message))
        self.observation, self.done = result["observation"], result["done"]
        return result

    def observe(self, *, image: bool | None = None) -> Observation:
        """The current observation. Asking for it uses no step."""
        reply = self._client.send({"op": "observe", "episode": self.id, "image": image})
        return cast(Observation, reply["observation"])

    def close(self) -> None:
        """Leaves the episode. If it has taken a step and not ended, it counts as a failure."""
        if self.done:
            return
        self.done = True
        try:
            self._client.send({"op": "close", "episode": self.id})
        except PrismError as error:
            # In each of these cases it has been left already.
            if error.code not in ("episode_done", "unknown_episode", "disconnected"):
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
