"""The tasks that a server offers. A client chooses among them, and can name nothing else."""

import os
import random
from collections.abc import Mapping, Sequence
from typing import cast

import numpy as np

from prism_workbench.command import run_command
from prism_workbench.training import TrainingOptions


def served_ids(task: str | None, options: TrainingOptions) -> list[str]:
    """In the order that a seed draws from. A family's tasks are fresh, and so have none."""
    if options.get("family") is not None:
        return []
    only = options.get("only")
    flags = [f"--tasks={task or 'all'}", *([] if only is None else [f"--only={os.fspath(only)}"])]
    listed = run_command("tasks", "list", *flags, db=options.get("db"))
    return [each["id"] for each in cast(list[dict[str, str]], listed)]


def seed_for(request: Mapping[str, object], ids: Sequence[str]) -> int | None:
    """Checks a client's reset, and gives the seed that starts what it asks for.

    A task's id becomes a seed that draws it, so no text of a client's is read as a selection.
    """
    if unknown := [name for name in request if name not in ("seed", "task")]:
        raise ValueError(f'A reset takes "seed" and "task", and not {unknown[0]!r:.80}.')
    seed, task = request.get("seed"), request.get("task")
    if not (seed is None or (type(seed) is int and seed >= 0)):
        raise ValueError(f"A seed is a whole number from 0 up, and not {seed!r:.80}.")
    if task is None:
        return seed
    if not ids:
        raise ValueError("This server draws a fresh task each time, so a reset takes only a seed.")
    if not isinstance(task, str) or task not in ids:
        raise ValueError(f"{task!r:.80} is not the id of a served task, such as {ids[0]!r}.")
    place, candidates = ids.index(task), random.Random(seed)
    while True:
        candidate = candidates.getrandbits(63)
        if np.random.default_rng(candidate).integers(len(ids)) == place:
            return candidate
