"""What a training environment takes, and how a seed turns that into episodes."""

import numbers
import os
import random
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypedDict, TypeVar

import numpy as np

from prism_workbench.command import FilePath
from prism_workbench.env import TaskChoice
from prism_workbench.evaluation import selection_text

Variable = Literal["start", "objects"]
Item = TypeVar("Item", str, int)

# A list holds ids.
Tasks = TaskChoice | Sequence[str]

RENDER_MODES = ["rgb_array"]


class TrainingOptions(TypedDict, total=False):
    only: FilePath | None
    family: str | Iterable[str] | None
    level: int | Iterable[int] | None
    vary: bool | Variable | Iterable[Variable]
    reward: Literal["success", "clauses", "steps_to_go"]
    admissible: bool
    text: bool
    teacher: Literal["oracle", "expert"] | None
    # True, False, or the share of episodes to log.
    log: bool | float
    name: str
    db: FilePath | None
    image: bool
    render_mode: str | None


def _listed(given: Item | Iterable[Item]) -> list[Item]:
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def check(task: Tasks | None, options: TrainingOptions) -> None:
    """What the workbench never sees, or cannot judge. It checks the rest."""
    if "url" in options:
        raise TypeError("A training environment runs its own process, and so takes db but no url.")
    if vector_only := options.keys() & {"group_size", "threads", "autoreset_mode"}:
        raise TypeError(f'{min(vector_only)} needs vectorization_mode="vector_entry_point".')
    known = TrainingOptions.__annotations__
    if unknown := [name for name in options if name not in known]:
        raise TypeError(f'There is no option "{unknown[0]}". There are task, {", ".join(known)}.')
    if options.get("render_mode") not in (None, *RENDER_MODES):
        raise ValueError('The only render mode is "rgb_array".')
    log = options.get("log", True)
    if not (isinstance(log, numbers.Real | np.bool_) and 0 <= float(log) <= 1):
        raise ValueError(f"log is True, False or a share from 0 to 1, and not {log!r}.")
    if options.get("family") is None:
        if options.get("level") is not None:
            raise ValueError("A level needs a family of challenge tasks.")
    elif task is not None or options.get("only") is not None or options.get("vary"):
        raise ValueError(
            "A family draws a fresh task each time, so it takes no task, only or vary."
        )


def variables(options: TrainingOptions) -> list[str]:
    vary = options.get("vary") or []
    return ["start", "objects"] if vary is True else _listed(vary)


def fresh_kinds(options: TrainingOptions) -> list[dict[str, object]]:
    """Each family at each level."""
    family, level = options.get("family"), options.get("level")
    if family is None:
        return []
    levels = _listed(1 if level is None else level)
    kinds: list[dict[str, object]] = [
        {"family": name, "level": each} for name in _listed(family) for each in levels
    ]
    if not kinds:
        raise ValueError("Give at least one family, and at least one level.")
    return kinds


def _selection(given: FilePath | Sequence[str]) -> str:
    """A file's path is made absolute, so that a pickle finds it from any folder."""
    text = selection_text(given)
    return os.path.abspath(text) if os.path.isfile(text) else text  # noqa: PTH100, PTH113


def listing(task: Tasks, only: FilePath | None = None) -> dict[str, object]:
    return {
        "task": task if isinstance(task, Mapping) else _selection(task),
        "only": None if only is None else _selection(only),
    }


def is_sampled(generator: np.random.Generator, share: float) -> bool:
    """Reads the generator's state and draws nothing, so logging never changes what is played."""
    if share in (0, 1):
        return bool(share)
    return random.Random(str(generator.bit_generator.state)).random() < share
