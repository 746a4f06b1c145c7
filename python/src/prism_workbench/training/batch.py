"""Episodes that are stepped together. Both training environments are thin layers over it."""

import gc
import warnings
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal, cast

import gymnasium
import numpy as np
import orjson
from numpy.typing import NDArray

from prism_workbench.env import TaskChoice
from prism_workbench.images import pixels_of
from prism_workbench.messages import ActionLike, action_fields

from .engine import Engine
from .options import Tasks, TrainingOptions, check, fresh_kinds, is_sampled, listing, variables
from .packed import Constants, Packed, Timestep, interned, unpack

_SEEDS = 2**31


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Observations hold no cycles, and scanning them would take a quarter of Python's time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _fields_of(action: ActionLike) -> dict[str, object]:
    if action is not None and not isinstance(action, (str, tuple, list, Mapping)):
        kind = type(action).__name__
        warnings.warn(
            f"An action is a command as text. One of type {kind} is malformed.", stacklevel=6
        )
    return dict(action_fields(action))


class Batch:
    """An episode is known by its index, from 0 up to `size`."""

    def __init__(
        self,
        size: int,
        threads: int,
        task: Tasks | None,
        options: TrainingOptions,
        left: Literal["abandoned", "cancelled"],
    ) -> None:
        """`left` is the logged outcome of an episode that is reset or closed after a step."""
        check(task, options)
        self.name = options.get("name", "gymnasium")
        self._log = float(options.get("log", True))
        self._image = options.get("image", False)
        self._fresh = fresh_kinds(options)
        vary = variables(options)
        self._is_seeded = bool(self._fresh or vary)
        settings = {
            "reward": options.get("reward", "success"),
            "teacher": options.get("teacher"),
            "admissible": options.get("admissible", False),
            "text": options.get("text", False),
            "vary": vary,
            "fresh": self._fresh,
            "threads": threads,
            "left": left,
            "name": self.name if self._log else None,
        }
        self._engine = Engine(settings, options.get("db"))
        # An episode is here from its reset on.
        self._constants: dict[int, Constants] = {}
        self.ended: set[int] = set()
        self._take_slots(size)
        self._listing = listing("all" if task is None else task, options.get("only"))
        try:
            self._engine.start()
            self.task_ids = () if self._fresh else self._ids_of(self._listing)
        except BaseException:
            self.close()
            raise
        self._places = {name: place for place, name in enumerate(self.task_ids)}

    def play(
        self,
        resets: Mapping[int, np.random.Generator],
        actions: Mapping[int, ActionLike],
        tasks: Mapping[int, TaskChoice | None] | None = None,
    ) -> dict[int, Timestep]:
        """Resets some episodes, each by its generator, and steps others, all in one request."""
        if any(index not in self._constants or index in self.ended for index in actions):
            raise gymnasium.error.ResetNeeded("No episode is under way. Call reset first.")
        if not self._release.alive:
            self._take_slots(len(self._slots))
        slots = self._slots
        steps = [(slots[index], _fields_of(sent)) for index, sent in actions.items()]
        starts = [
            {"slot": slots[index], **self._draw(generator, (tasks or {}).get(index))}
            for index, generator in resets.items()
        ]
        indices = {slots[index]: index for index in (*resets, *actions)}
        played: dict[int, Timestep] = {}

        def read_part(part: bytes) -> None:
            for slot, sent in cast("list[tuple[int, Packed]]", orjson.loads(part)):
                index = indices[slot]
                if "constants" in sent:
                    self._constants[index] = interned(sent["constants"])
                played[index] = unpack(sent, self._constants[index])

        try:
            with _collector_paused():
                self._engine.request("play", read_part, resets=starts, steps=steps)
        except (TypeError, ValueError):
            # An action that is no JSON was never sent.
            raise
        except BaseException:
            # Some of the episodes may have moved on, and others not.
            self._constants.clear()
            raise
        self.ended.difference_update(resets)
        self.ended.update(index for index in actions if played[index].info["outcome"])
        if self._image:
            for timestep, url in zip(played.values(), self._pictures(list(played)), strict=True):
                timestep.observation["image"] = url
        return played

    def render(self) -> list[NDArray[np.uint8]]:
        if len(self._constants) < len(self._slots):
            raise gymnasium.error.ResetNeeded("There is nothing to draw. Call reset first.")
        return [pixels_of(url) for url in self._pictures(range(len(self._slots)))]

    def close(self) -> None:
        self._constants.clear()
        self._release()
        self._engine.settle()

    def __deepcopy__(self, memo: dict[int, object]) -> "Batch":
        """The copy's episodes share their past with these, so it costs one short request.

        A copy that is made after a reset logs nothing, or a search would count in the run's score.
        """
        twin = object.__new__(Batch)
        twin.__dict__.update(self.__dict__, _constants=dict(self._constants), ended=set(self.ended))
        twin._log = 0 if self._constants else self._log
        twin._take_slots(len(self._slots))
        if pairs := [(self._slots[index], twin._slots[index]) for index in self._constants]:
            self._engine.request("copy", slots=pairs)
        return twin

    def __getstate__(self) -> dict[str, object]:
        """An episode is kept as its task and its actions, and is played again when it is loaded."""
        slots = [self._slots[index] for index in self._constants]
        saved = self._engine.request("save", slots=slots) if slots else []
        return {**self.__dict__, "_release": None, "saved": saved}

    def __setstate__(self, state: dict[str, object]) -> None:
        saved = cast(list[object], state.pop("saved"))
        self.__dict__.update(state)
        self._take_slots(len(self._slots))
        if saved:
            slots = [self._slots[index] for index in self._constants]
            self._engine.request("load", episodes=list(zip(slots, saved, strict=True)))

    def _take_slots(self, count: int) -> None:
        self._slots = self._engine.take_slots(count)
        self._release = weakref.finalize(self, self._engine.return_slots, self._slots)

    def _ids_of(self, listed: Mapping[str, object]) -> tuple[str, ...]:
        return tuple(cast(list[str], self._engine.request("list", None, **listed)))

    def _draw(self, generator: np.random.Generator, task: TaskChoice | None) -> dict[str, object]:
        """A seed draws the task that it draws in `PrismEnv`."""
        name = self.name if is_sampled(generator, self._log) else None
        chosen, variation = self._own(task)
        listed = self._listing if task is None or chosen is not None else listing(task)
        is_fresh = task is None and self._fresh
        choices = (
            self._fresh
            if is_fresh
            else self.task_ids
            if listed is self._listing
            else self._ids_of(listed)
        )
        place = int(generator.integers(len(choices))) if chosen is None else chosen
        # Where there was no choice, nothing was drawn. Sampling needs the generator to move on.
        has_moved = chosen is None and len(choices) > 1
        seed = int(generator.integers(_SEEDS)) if self._is_seeded or not has_moved else 0
        origin = self._fresh[place] if is_fresh else {**listed, "place": place}
        return {"from": origin, "seed": seed if variation is None else variation, "name": name}

    def _own(self, task: TaskChoice | None) -> tuple[int | None, int | None]:
        """Its place among `task_ids`, if it is one of them or a variation, and that one's seed."""
        if not isinstance(task, str):
            return None, None
        original, _, seed = task.rpartition("~")
        if (
            self._is_seeded
            and task not in self._places
            and original in self._places
            and seed.isdecimal()
        ):
            return self._places[original], int(seed)
        return self._places.get(task), None

    def _pictures(self, indices: Sequence[int]) -> list[str]:
        slots = [self._slots[index] for index in indices]
        return cast(list[str], self._engine.request("render", slots=slots))
