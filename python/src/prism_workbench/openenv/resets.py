"""What a client may ask of a reset: it chooses among the served tasks, and names nothing else."""

from collections.abc import Mapping, Sequence


def read_reset(request: Mapping[str, object], ids: Sequence[str]) -> tuple[int | None, str | None]:
    """The seed and the task's id. Any other text would be read as a selection, such as a path."""
    if unknown := [name for name in request if name not in ("seed", "task")]:
        raise ValueError(f'A reset takes "seed" and "task", and not {unknown[0]!r:.80}.')
    seed, task = request.get("seed"), request.get("task")
    if not (seed is None or (type(seed) is int and seed >= 0)):
        raise ValueError(f"A seed is a whole number from 0 up, and not {seed!r:.80}.")
    if task is None:
        return seed, None
    if not ids:
        raise ValueError("This server draws a fresh task each time, so a reset takes only a seed.")
    if not isinstance(task, str) or task not in ids:
        raise ValueError(f"{task!r:.80} is not the id of a served task, such as {ids[0]!r}.")
    return seed, task
