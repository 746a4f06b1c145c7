from collections.abc import Mapping
from typing import cast

import gymnasium
import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from prism_workbench.env import TaskChoice
from prism_workbench.messages import ActionLike, Observation
from prism_workbench.spaces import ActionSpace, ObservationSpace

from .batch import Batch
from .options import RENDER_MODES, Tasks, TrainingOptions
from .packed import Timestep

# One step is one frame.
RENDER_FPS = 2


def task_in(options: Mapping[str, object]) -> object:
    """The task that a reset asks for."""
    if unknown := [name for name in options if name != "task"]:
        raise ValueError(f'A training environment\'s reset takes "task", and not "{unknown[0]}".')
    return options.get("task")


def follow(space: object, timestep: Timestep) -> None:
    """Lets an action space sample what the observation allows."""
    if isinstance(space, ActionSpace):
        space.is_challenge = "questionsLeft" in timestep.observation
        space.admissible = timestep.observation.get("admissible", ())


class HasBatch:
    """What a single environment and a vector offer alike."""

    _batch: Batch

    @property
    def task_ids(self) -> tuple[str, ...]:
        """Those of its selection. A family has none, since its tasks are fresh."""
        return self._batch.task_ids

    @property
    def name(self) -> str:
        """The run that episodes are logged under, from their reset on."""
        return self._batch.name

    @name.setter
    def name(self, name: str) -> None:
        self._batch.name = name


class TrainingEnv(HasBatch, gymnasium.Env[Observation, ActionLike]):
    """`PRISM-v0` with any training option. It can be copied or pickled in mid-episode."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012

    def __init__(self, task: Tasks | None = None, **options: Unpack[TrainingOptions]) -> None:
        self._batch = Batch(1, 1, task, options, left="abandoned")
        self.render_mode = options.get("render_mode")
        self.observation_space = ObservationSpace()
        self.action_space = ActionSpace()

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, object] | None = None
    ) -> tuple[Observation, dict[str, object]]:
        """`options` may hold a `task`: one of `task_ids`, another selection or a whole task."""
        super().reset(seed=seed)
        task = cast(TaskChoice | None, task_in(options or {}))
        timestep = self._batch.play({0: self.np_random}, {}, {0: task})[0]
        follow(self.action_space, timestep)
        return timestep.observation, timestep.info

    def step(self, action: ActionLike) -> tuple[Observation, float, bool, bool, dict[str, object]]:
        timestep = self._batch.play({}, {0: action})[0]
        follow(self.action_space, timestep)
        observation, reward, terminated, truncated, info = timestep
        return observation, reward, terminated, truncated, info

    def render(self) -> NDArray[np.uint8] | None:
        """The view from the agent's eye."""
        return self._batch.render()[0] if self.render_mode else None

    def close(self) -> None:
        self._batch.close()
