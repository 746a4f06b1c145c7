"""The Gymnasium environment, `PRISM-v0`."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import cast

import gymnasium

from .client import Client, Episode
from .command import FilePath
from .messages import ActionLike, Observation
from .shared_memory import register_shared_memory
from .spaces import ActionSpace, ObservationSpace

register_shared_memory()

TaskChoice = FilePath | Mapping[str, object]


class PrismEnv(gymnasium.Env[Observation, ActionLike]):
    """Success is `terminated`, with a reward of 1. The step limit is `truncated`.

    A challenge task's `false_done`, `false_cannot` and `rule_broken` are `terminated`, with 0.

    `task` is an id, a whole task, or a selection from which each reset draws one.
    """

    def __init__(
        self,
        task: TaskChoice = "all",
        *,
        name: str = "gymnasium",
        db: FilePath | None = None,
        url: str | None = None,
        image: bool = False,
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise ValueError("PrismEnv has no render mode. Use gymnasium.make, or TrainingEnv.")
        self.observation_space = ObservationSpace()
        self.action_space = ActionSpace()
        self.client = Client(name, db=db, url=url)
        # Its id is not in `info`, which Gymnasium wants equal for equal seeds and actions.
        self.episode: Episode | None = None
        self._task = task
        self._image = image
        self._listed: dict[tuple[str, float | None], list[str]] = {}

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, object] | None = None
    ) -> tuple[Observation, dict[str, object]]:
        """`options` may hold another `task`, or the `episode` and `step` to start from."""
        super().reset(seed=seed)
        options = options or {}
        if set(options) not in (set(), {"task"}, {"episode", "step"}):
            raise ValueError(f'Expected "task", or "episode" and "step", but got {list(options)}.')
        previous = self.episode
        info: dict[str, object]
        if "episode" in options:
            stored, step = cast(tuple[str, int], (options["episode"], options["step"]))
            self.episode = self.client.fork(stored, step, image=self._image)
            info = {"history": self.episode.history}
        else:
            self.episode, info = self._start(cast(TaskChoice, options.get("task", self._task)))
        if previous:
            previous.close()
        if isinstance(self.action_space, ActionSpace):
            self.action_space.is_challenge = "questionsLeft" in self.episode.observation
        return self.episode.observation, info

    def step(self, action: ActionLike) -> tuple[Observation, float, bool, bool, dict[str, object]]:
        if self.episode is None or self.episode.done:
            raise gymnasium.error.ResetNeeded("No episode is under way. Call reset first.")
        result = self.episode.step(action)
        success = result["success"]
        info: dict[str, object] = {
            "ok": result["ok"],
            "reason": result["reason"],
            "message": result["message"],
            "delta": result["delta"],
            "success": success,
        }
        observation, outcome = result["observation"], result.get("outcome")
        if "questionsLeft" in observation:
            info["outcome"] = outcome
        terminated = success or outcome not in (None, "step_limit")
        return observation, float(success), terminated, result["done"] and not terminated, info

    def close(self) -> None:
        self.client.close()

    def __getstate__(self) -> dict[str, object]:
        is_playing = self.episode is not None and not self.episode.done
        return {**self.__dict__, "episode": self.episode if is_playing else None}

    def _ids_in(self, selection: str) -> list[str]:
        """A file's tasks are listed again only once it has changed. A folder's always are."""
        path = Path(selection)
        key = (selection, path.stat().st_mtime if os.path.isfile(path) else None)  # noqa: PTH113
        if key not in self._listed or os.path.isdir(path):  # noqa: PTH112
            self._listed = {key: [task["id"] for task in self.client.tasks(selection)]}
        return self._listed[key]

    def _start(self, choice: TaskChoice) -> tuple[Episode, dict[str, object]]:
        if isinstance(choice, Mapping):
            return self.client.reset(choice, image=self._image), {"task": choice.get("id")}
        selection = os.fspath(choice)
        ids = self._ids_in(selection)
        task = ids[self.np_random.integers(len(ids))]
        return self.client.reset(task, tasks=selection, image=self._image), {"task": task}
