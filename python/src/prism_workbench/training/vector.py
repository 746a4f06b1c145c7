import copy
import numbers
import os
from collections.abc import Mapping, Sequence
from typing import cast

import gymnasium
import numpy as np
from gymnasium.spaces import Tuple
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray
from typing_extensions import Unpack

from prism_workbench.env import TaskChoice
from prism_workbench.messages import ActionLike, Observation
from prism_workbench.spaces import ActionSpace, ObservationSpace

from .batch import Batch
from .env import HasBatch, TrainingEnv, follow, task_in
from .infos import Infos, batch_infos
from .options import Tasks, TrainingOptions
from .packed import Timestep

Observations = tuple[Observation, ...]
Seeds = int | Sequence[int | None] | None

MOST_ENVS = 65_536
# A thread holds its own copy of the apartments, and with fewer episodes than this gains little.
_ENVS_A_THREAD = 16
_MOST_DEFAULT_THREADS = 8


def _default_threads(num_envs: int) -> int:
    has_affinity = hasattr(os, "sched_getaffinity")
    cores = len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1
    return max(1, min(cores, num_envs // _ENVS_A_THREAD, _MOST_DEFAULT_THREADS))


def _is_count(value: object) -> bool:
    return isinstance(value, numbers.Integral) and 1 <= int(value) <= MOST_ENVS


class VectorEnv(
    HasBatch,
    gymnasium.vector.VectorEnv[Observations, Sequence[ActionLike | None], NDArray[np.generic]],
):
    """Steps all its episodes in one request to one process.

    Each `group_size` environments in a row share a seed, so their nth episodes have one start.
    """

    metadata = {**TrainingEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        task: Tasks | None = None,
        *,
        group_size: int = 1,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Unpack[TrainingOptions],
    ) -> None:
        if not _is_count(num_envs):
            raise ValueError(
                f"num_envs is a whole number from 1 to {MOST_ENVS:,}, not {num_envs!r}."
            )
        if not _is_count(group_size) or num_envs % group_size:
            raise ValueError(
                f"{num_envs} environments cannot be cut into groups of {group_size!r}."
            )
        modes = [mode.value for mode in AutoresetMode]
        if not isinstance(autoreset_mode, AutoresetMode) and autoreset_mode not in modes:
            raise ValueError(f"autoreset_mode is one of {modes}, and not {autoreset_mode!r}.")
        self.num_envs = num_envs
        self.group_size = group_size
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self.render_mode = options.get("render_mode")
        self.single_observation_space = ObservationSpace()
        self.single_action_space = ActionSpace()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._generators = [np.random.default_rng() for _ in range(num_envs)]
        self._last: dict[int, Timestep] = {}
        threads = _default_threads(num_envs) if threads is None else threads
        # Resetting or closing a vector cuts episodes short through no fault of the agent's.
        self._batch = Batch(num_envs, threads, task, options, left="cancelled")

    def reset(
        self, *, seed: Seeds = None, options: Mapping[str, object] | None = None
    ) -> tuple[Observations, Infos]:
        """`options` may hold a `task`, or one for each in a list, and Gymnasium's `reset_mask`."""
        others = dict(options or {})
        indices = self._masked(others.pop("reset_mask", None))
        task = task_in(others)
        each = task if isinstance(task, list | tuple | np.ndarray) else [task] * self.num_envs
        tasks = cast(Sequence[TaskChoice | None], each)
        if len(tasks) != self.num_envs:
            raise ValueError(f"Expected one task, or {self.num_envs}, but got {len(tasks)}.")
        self._seed(seed, indices)
        resets = {index: self._generators[index] for index in indices}
        played = self._batch.play(resets, {}, dict(enumerate(tasks)))
        return self._observe(played), self._infos(played)

    def step(
        self, actions: Sequence[ActionLike | None]
    ) -> tuple[Observations, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Infos]:
        """Without autoreset, an environment whose episode has ended takes None, and waits."""
        if isinstance(actions, str | Mapping) or len(actions) != self.num_envs:
            raise ValueError(f"Expected a sequence of {self.num_envs} actions, one an environment.")
        ended, mode = self._batch.ended, self.autoreset_mode
        resets = {i: self._generators[i] for i in ended} if mode == AutoresetMode.NEXT_STEP else {}
        taken = {
            index: cast(ActionLike, action)
            for index, action in enumerate(actions)
            if not (index in resets or (index in ended and action is None))
        }
        played = self._batch.play(resets, taken)
        rewards, terminated, truncated = (
            np.zeros(self.num_envs, kind) for kind in (float, bool, bool)
        )
        for index, timestep in played.items():
            _, rewards[index], terminated[index], truncated[index], _ = timestep

        finals = {i: played[i] for i in ended} if mode == AutoresetMode.SAME_STEP else {}
        if finals:
            played |= self._batch.play({index: self._generators[index] for index in finals}, {})
        infos = self._infos(played)
        for index, final in finals.items():
            self._add_info(infos, {"final_obs": final.observation, "final_info": final.info}, index)
        return self._observe(played), rewards, terminated, truncated, infos

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:
        """The view from each agent's eye."""
        return tuple(self._batch.render()) if self.render_mode else None

    def close_extras(self, **_: object) -> None:
        # Gymnasium may also close one whose arguments were refused.
        if hasattr(self, "_batch"):
            self._batch.close()

    def _masked(self, mask: object) -> list[int]:
        if mask is None:
            return list(range(self.num_envs))
        array = np.asarray(mask)
        if array.dtype != np.bool_ or array.shape != (self.num_envs,) or not array.any():
            raise ValueError(f"reset_mask needs {self.num_envs} booleans, and one that is True.")
        if not self._last:
            raise gymnasium.error.ResetNeeded("The first reset takes no reset_mask.")
        return np.flatnonzero(array).tolist()

    def _seed(self, seed: Seeds, indices: Sequence[int]) -> None:
        size, generators = self.group_size, self._generators
        if isinstance(seed, numbers.Integral):
            super().reset(seed=int(seed))
            seed = [int(seed) + index // size for index in range(self.num_envs)]
        seeds = [None] * self.num_envs if seed is None else cast(Sequence[int | None], seed)
        if len(seeds) != self.num_envs:
            raise ValueError(f"Expected one seed, or {self.num_envs}, but got {len(seeds)}.")
        if any(seeds[index] != seeds[index - index % size] for index in range(self.num_envs)):
            raise ValueError("The environments of a group must have one seed.")
        for index in indices:
            if (own := seeds[index]) is not None:
                generators[index] = np.random.default_rng(own)
        # A group's members end their episodes at different times. Reset together, they start alike.
        chosen = set(indices)
        for first in range(0, self.num_envs, size):
            if chosen.issuperset(range(first, first + size)):
                for index in range(first + 1, first + size):
                    generators[index] = copy.deepcopy(generators[first])

    def _observe(self, played: Mapping[int, Timestep]) -> Observations:
        spaces = self.action_space.spaces if isinstance(self.action_space, Tuple) else ()
        for index, space in enumerate(spaces):
            if index in played:
                follow(space, played[index])
        self._last.update(played)
        return tuple(self._last[index].observation for index in range(self.num_envs))

    def _infos(self, played: Mapping[int, Timestep]) -> Infos:
        return batch_infos({index: each.info for index, each in played.items()}, self.num_envs)
