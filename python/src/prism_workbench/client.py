"""The agent protocol, as methods."""

import json
import os
import re
import threading
import warnings
from collections.abc import Mapping
from contextlib import suppress
from typing import NoReturn, cast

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
from .outage import is_outage
from .transport import Http, Pipe, Transport


def plain(value: object) -> object:
    """Converts NumPy values and Pydantic models, such as OpenAI's `usage`, for JSON."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if callable(dump := getattr(value, "model_dump", None)):
        return dump()
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")


def _selection(tasks: FilePath, only: FilePath | None) -> dict[str, str]:
    return {"tasks": os.fspath(tasks), **({} if only is None else {"only": os.fspath(only)})}


def read_reply(text: bytes) -> dict[str, object]:
    reply = None
    with suppress(ValueError):
        reply = json.loads(text)
    if not isinstance(reply, dict):
        raise PrismError("disconnected", f"This is no reply of PRISM Workbench: {text[:200]!r}")
    if error := reply.get("error"):
        fault = error if isinstance(error, dict) else {}
        # The pipe's line numbers mean nothing to a caller that never wrote a line.
        message = re.sub(r"^Line \d+ of standard input: ", "", fault.get("message", str(error)))
        raise PrismError(fault.get("code", "disconnected"), message)
    for warning in reply.pop("warnings", []):
        warnings.warn(warning, stacklevel=4)
    return reply


class Client:
    """Logs episodes under the run `name`.

    It starts `prism env` on `db` when it is first used, and then has one episode open at a time.
    Given the `url` that `prism serve` printed, it may have many. With `admissible`, each
    observation lists the commands that it allows.
    """

    def __init__(
        self,
        name: str,
        *,
        db: FilePath | None = None,
        url: str | None = None,
        admissible: bool = False,
    ) -> None:
        if db is not None and url is not None:
            raise ValueError("Give db or url, and not both: a server has its own database.")
        self.name = name
        self._db = db
        self._with_each = {"admissible": True} if admissible else {}
        self._server = None if url is None else Http(url)
        self._pipe: Transport | None = None
        self._lock = threading.Lock()
        self._open: set[Episode] = set()

    def tasks(self, selection: FilePath = "all", *, only: FilePath | None = None) -> list[TaskInfo]:
        """`selection` is whatever `prism run --tasks` takes, and `only` narrows it.

        No goal is listed.
        """
        reply = self.send({"op": "tasks", **_selection(selection, only)})
        return cast(list[TaskInfo], reply["tasks"])

    def actions(self, *, challenge: bool | None = None) -> list[ActionInfo]:
        """With `challenge`, its three too. By default, those of the episode under way."""
        playing = next((each.id for each in self._open if not each.done), None)
        reply = self.send({"op": "actions", "challenge": challenge, "episode": playing})
        return cast(list[ActionInfo], reply["actions"])

    def results(self, run: str | None = None, *, where: str | None = None) -> Results:
        """With the query `where`, only the scored episodes that match."""
        return cast(Results, self.send({"op": "results", "run": run or self.name, "where": where}))

    def reset(
        self,
        task: str | Mapping[str, object],
        *,
        tasks: FilePath = "all",
        only: FilePath | None = None,
        image: bool = False,
    ) -> "Episode":
        """Starts a whole task, or the one with that id among `tasks`."""
        return self._start({"task": task, **_selection(tasks, only), "image": image})

    def fork(self, episode: str, step: int, *, image: bool = False) -> "Episode":
        """Takes `step` of a stored episode anew. The fork counts in no run's metrics."""
        return self._start({"from": {"episode": episode, "step": step}, "image": image})

    def resume(self, episode: str, *, image: bool = False) -> "Episode":
        """Goes on with a paused episode. Its `history` holds the steps so far."""
        return self._start({"op": "resume", "episode": episode, "image": image})

    def discard(self, episode: str) -> None:
        """Deletes a paused episode, so that its task can be played again from the start."""
        self.send({"op": "discard", "episode": episode})

    def send(self, message: Mapping[str, object]) -> dict[str, object]:
        """Any message of the protocol. An error reply is raised as a `PrismError`."""
        text = json.dumps({**self._with_each, **message}, default=plain, allow_nan=False).encode()
        return read_reply(self._server.exchange(text) if self._server else self._over_pipe(text))

    def close(self) -> None:
        """Leaves the open episodes, and stops the process."""
        for episode in list(self._open):
            episode.close()
        self._drop_pipe()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if is_outage(error):
            for episode in list(self._open):
                episode.pause()
        self.close()

    def __getstate__(self) -> dict[str, object]:
        """A copy starts its own process, and has no episode open."""
        return {**self.__dict__, "_pipe": None, "_lock": None, "_open": set()}

    def __setstate__(self, state: dict[str, object]) -> None:
        self.__dict__.update(state, _lock=threading.Lock())

    def _start(self, fields: Mapping[str, object]) -> "Episode":
        reply = self.send({"op": "reset", "run": self.name, **fields})
        episode = Episode(self, reply, image=bool(fields["image"]))
        self._open = {episode, *(each for each in self._open if self._server and not each.done)}
        return episode

    def _over_pipe(self, text: bytes) -> bytes:
        with self._lock:
            flags = (f"--name={self.name}", "--pause-at-end")
            self._pipe = self._pipe or Pipe(command_line("env", *flags, db=self._db))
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
    """An episode under way. `Client.reset`, `Client.fork` and `Client.resume` make one."""

    def __init__(self, client: Client, reply: Mapping[str, object], *, image: bool = False) -> None:
        self.id = cast(str, reply["episode"])
        self.observation = cast(Observation, reply["observation"])
        # The steps that a fork shares with its parent, or that were taken before a pause.
        self.history = cast(list[PastStep], reply.get("history", []))
        self.done = False
        self._client = client
        self._image = image
        self._steps = self.observation["step"]
        # The last step got no reply, and so may or may not have been taken.
        self._is_in_doubt = False

    def step(self, action: ActionLike) -> StepResult:
        """After a lost reply, the same action can be sent again, and is not taken twice."""
        message = {
            "image": self._image,
            **action_fields(action),
            "op": "step",
            "episode": self.id,
            "index": self._steps + 1 if self._is_in_doubt else None,
        }
        self._is_in_doubt = True
        result = cast(StepResult, self._client.send(message))
        self._is_in_doubt, self._steps = False, result["observation"]["step"]
        self.observation, self.done = result["observation"], result["done"]
        return result

    def observe(self, *, image: bool | None = None) -> Observation:
        """The current observation. Asking for it uses no step."""
        wanted = self._image if image is None else image
        reply = self._client.send({"op": "observe", "episode": self.id, "image": wanted})
        observation = cast(Observation, reply["observation"])
        self._is_in_doubt, self._steps = False, observation["step"]
        return observation

    def close(self) -> None:
        """Leaves the episode. If it has taken a step and not ended, it counts as a failure."""
        self._leave({"op": "close"})

    def give_up(self) -> None:
        """Ends the episode as a failure, even before its first step."""
        self._leave({"op": "close", "giveUp": True})

    def pause(self) -> None:
        """Leaves the episode unscored, for `Client.resume`."""
        self._leave({"op": "pause"})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if is_outage(error):
            self.pause()
        else:
            self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "An episode cannot be copied or pickled, since the workbench holds its world. "
            "Copy the environment before reset, or make it with log=False or log=True."
        )

    def _leave(self, message: Mapping[str, object]) -> None:
        if self.done:
            return
        self.done = True
        try:
            self._client.send({**message, "episode": self.id})
        except PrismError as error:
            # In each of these cases it has been left already.
            if error.code not in ("episode_done", "unknown_episode", "disconnected"):
                raise
