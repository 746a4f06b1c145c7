"""Spreads a run over a Ray cluster, and merges its shards into one run of the local database."""

import tempfile
import uuid
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pandas as pd
from tqdm.auto import tqdm

from .agent import AgentLike
from .client import Client
from .command import FilePath, run_command
from .errors import PrismError
from .evaluation import Selection, default_name, selection_text, unscored
from .failures import failed_runs, failed_runs_in_flags, require_other_run
from .frames import frame_of, reader
from .shards import Shard, bundle_of_runs, play_shard, run_shard

try:
    import ray
    from ray.exceptions import RayError
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'Ray is an extra. In the checkout, run: pip install "./python[ray]"', name="ray"
    ) from error

# It is given a key that no other shard has, and that stays the same when it is tried again.
Job = Callable[[str], Shard]


def _work(job: Job, key: str) -> Shard:
    return job(key)


def _merge(bundle: bytes, flag: str, db: FilePath | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "shard.bundle")
        file.write_bytes(bundle)
        run_command("import", flag, db=db, operands=[str(file)])


def _spread(
    name: str,
    jobs: Sequence[Job],
    merge: Callable[[bytes], None],
    retries: int,
    num_gpus: float,
    progress: bool,
) -> None:
    """Merges each shard as it arrives, so that one's fault loses none of the others."""
    # Ray would wait without end for a worker that no machine can be.
    if num_gpus and ray.is_initialized() and ray.cluster_resources().get("GPU", 0) < num_gpus:
        warnings.warn("The cluster has too few GPUs, so the shards wait for more.", stacklevel=3)
    # Ray tries a task again when its worker is lost, and not when it raises.
    work = ray.remote(_work).options(max_retries=retries, num_gpus=num_gpus)
    waiting = {work.remote(job, uuid.uuid4().hex): part for part, job in enumerate(jobs, 1)}
    faults = []
    try:
        for _ in tqdm(range(len(jobs)), desc=name, unit="shard", disable=not progress):
            [ready], _rest = ray.wait(list(waiting))
            part = waiting.pop(ready)
            try:
                shard: Shard = ray.get(ready)
            except RayError as error:
                shard = Shard(None, str(getattr(error, "cause", error)))
            if shard.bundle:
                merge(shard.bundle)
            if shard.fault:
                faults.append(f"Shard {part}/{len(jobs)}: {shard.fault}")
    finally:
        for left in waiting:
            ray.cancel(left)
    if faults:
        raise PrismError("unfinished", "\n".join([f'"{name}" is not whole.', *sorted(faults)]))


def _check(shards: int, retries: int, num_gpus: float) -> None:
    if shards < 1 or min(retries, num_gpus) < 0:
        raise ValueError("shards starts at 1, and retries at 0, as does num_gpus.")


def run(
    name: str,
    flags: Sequence[str],
    *,
    shards: int,
    retries: int = 3,
    num_gpus: float = 0,
    db: FilePath | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Runs `prism run` with `flags` in shards, and gives the merged run's rows."""
    _check(shards, retries, num_gpus)
    if isinstance(flags, str):
        raise TypeError('Give the flags as a list, such as ["--agent", "symbolic"].')
    with reader(db=db) as client:
        if client.results(name)["run"] is not None:
            raise PrismError("invalid_request", f'A run named "{name}" exists already.')
        sources = bundle_of_runs(failed_runs_in_flags(flags), db)
        jobs = [
            partial(
                run_shard, name=name, flags=[*flags, f"--shard={part}/{shards}"], sources=sources
            )
            for part in range(1, shards + 1)
        ]
        # The addresses and code that the bundles name are those of the caller's own flags.
        _spread(name, jobs, partial(_merge, flag="--trust", db=db), retries, num_gpus, progress)
        return frame_of(client.results(name))


def evaluate(
    agent: AgentLike,
    tasks: Selection = "all",
    *,
    shards: int,
    only: Selection | None = None,
    name: str | None = None,
    repeats: int = 1,
    image: bool = False,
    admissible: bool = False,
    retries: int = 3,
    num_gpus: float = 0,
    db: FilePath | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """As `prism_workbench.evaluate`, with a copy of the agent on each worker."""
    _check(shards, retries, num_gpus)
    name = default_name(agent) if name is None else name
    selection = selection_text(tasks)
    narrow = None if only is None else selection_text(only)
    with Client(name, db=db) as client:
        require_other_run(client, selection, narrow)
        ids = unscored(
            client, [task["id"] for task in client.tasks(selection, only=narrow)], repeats
        )
        sources = bundle_of_runs(failed_runs(selection, narrow), db)
        job = partial(
            play_shard,
            name=name,
            agent=agent,
            selection=selection,
            image=image,
            admissible=admissible,
            only=narrow,
            sources=sources,
        )
        jobs = [partial(job, ids=ids[first::shards]) for first in range(min(shards, len(ids)))]
        _spread(name, jobs, partial(_merge, flag="--merge", db=db), retries, num_gpus, progress)
        return frame_of(client.results())
