"""Plays an agent through a selection of tasks, and goes on where an earlier call stopped."""

import inspect
import os
import threading
import uuid
from collections import Counter, deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
from tqdm.auto import tqdm

from .agent import AgentLike, fresh_policy, play
from .client import Client
from .command import FilePath
from .frames import frame_of

Selection = FilePath | Iterable[str]


def selection_text(tasks: Selection) -> str:
    return os.fspath(tasks) if isinstance(tasks, str | os.PathLike) else ",".join(tasks)


def default_name(agent: AgentLike) -> str:
    """The default run name. It differs between agents, so that none resumes another's run."""
    name = getattr(agent, "__name__", type(agent).__name__)
    is_telling = name.isidentifier() and name not in ("partial", "act", "__call__")
    return name if is_telling else f"agent-{uuid.uuid4().hex[:8]}"


def unscored(client: Client, ids: list[str], repeats: int) -> list[str]:
    """A task's id for each attempt that the client's run lacks."""
    scored = Counter(each["task"] for each in client.results()["episodes"] if each["scored"])
    return [task for repeat in range(repeats) for task in ids if repeat >= scored[task]]


def _in_threads(count: int, work: Callable[[], None], stop: Callable[[], None]) -> None:
    """After a fault or Ctrl-C the episodes under way are finished, since leaving one fails it."""
    with ThreadPoolExecutor(count) as pool:
        try:
            for future in [pool.submit(work) for _ in range(count)]:
                future.result()
        finally:
            stop()


def evaluate(
    agent: AgentLike,
    tasks: Selection = "all",
    *,
    name: str | None = None,
    repeats: int = 1,
    concurrency: int = 1,
    shard: tuple[int, int] = (1, 1),
    image: bool = False,
    db: FilePath | None = None,
    url: str | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Plays each task until the run `name` has `repeats` scores of it, and gives the run's rows.

    `name` is by default the agent's own. `shard=(i, n)` keeps every n-th task from the i-th.
    An exception in the agent is raised again, and fails its episode if that has a step.
    """
    part, parts = shard
    if min(repeats, concurrency) < 1 or not 1 <= part <= parts:
        raise ValueError("repeats and concurrency start at 1, and a shard is (1, n) to (n, n).")
    if concurrency > 1 and not (inspect.isclass(agent) or inspect.isfunction(agent)):
        raise ValueError("Episodes at once would share this object's memory. Pass its class.")
    run = default_name(agent) if name is None else name
    selection = selection_text(tasks)

    with Client(run, db=db, url=url) as client:
        ids = [task["id"] for task in client.tasks(selection)][part - 1 :: parts]
        waiting = deque(unscored(client, ids, repeats))
        total = len(ids) * repeats
        solved: list[bool] = []
        lock = threading.Lock()

        def take() -> str | None:
            with lock:
                return waiting.popleft() if waiting else None

        def stop() -> None:
            with lock:
                waiting.clear()

        def work(player: Client) -> None:
            while (task := take()) is not None:
                policy = fresh_policy(agent)
                with player.reset(task, tasks=selection, image=image) as episode:
                    success = play(policy, episode)
                with lock:
                    solved.append(success)
                    bar.set_postfix_str(f"{sum(solved)} of {len(solved)} solved", refresh=False)
                    bar.update()

        def work_apart() -> None:
            try:
                with Client(run, db=db, url=url) as player:
                    work(player)
            finally:
                stop()

        scored = total - len(waiting)
        with tqdm(desc=run, total=total, initial=scored, unit="task", disable=not progress) as bar:
            if scored:
                bar.set_description(f"{run} ({scored} scored earlier)")
            if concurrency == 1:
                work(client)
            else:
                _in_threads(concurrency, work_apart, stop)
        return frame_of(client.results())
