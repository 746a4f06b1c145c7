"""Plays an agent through a selection of tasks, and goes on where an earlier call stopped."""

import functools
import inspect
import json
import os
import tempfile
import threading
import uuid
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import cast

import pandas as pd
from tqdm.auto import tqdm

from .agent import AgentLike, can_resume, fresh_policy, play
from .client import Client
from .command import FilePath
from .failures import require_other_run
from .frames import frame_of
from .messages import TaskInfo

Selection = FilePath | Iterable[str]


def selection_text(tasks: Selection) -> str:
    if isinstance(tasks, str | os.PathLike):
        return os.fspath(tasks)
    terms: list[object] = list(tasks)
    if not all(isinstance(term, str) for term in terms):
        raise ValueError("Give tasks as ids, or as the path of a task file.")
    return ",".join(map(str, terms))


@contextmanager
def _selection_of(tasks: Selection | Iterable[Mapping[str, object]]) -> Iterator[str]:
    """Whole tasks are written to a file that lasts as long as the context."""
    if isinstance(tasks, str | os.PathLike):
        yield os.fspath(tasks)
        return
    given: list[object] = [tasks] if isinstance(tasks, Mapping) else list(tasks)
    if not given or not all(isinstance(each, Mapping) for each in given):
        yield selection_text(cast(list[str], given))
        return
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "tasks.json")
        file.write_text(json.dumps(given, default=dict), encoding="utf-8")
        yield str(file)


def default_name(agent: AgentLike) -> str:
    """The default run name. It differs between agents, so that none resumes another's run."""
    name = getattr(agent, "__name__", type(agent).__name__)
    is_telling = name.isidentifier() and name not in ("partial", "act", "__call__")
    return name if is_telling else f"agent-{uuid.uuid4().hex[:8]}"


def unscored(client: Client, ids: list[str], repeats: int) -> list[str]:
    """A task's id for each attempt that the client's run lacks."""
    scored = Counter(each["task"] for each in client.results()["episodes"] if each["scored"])
    return [task for repeat in range(repeats) for task in ids if repeat >= scored[task]]


def paused_episodes(client: Client) -> dict[str, list[str]]:
    """The ids of the run's interrupted or stopped episodes, by task."""
    found: dict[str, list[str]] = {}
    for each in client.results()["episodes"]:
        if each["outcome"] == "pending" or (each["outcome"] == "cancelled" and each["steps"]):
            found.setdefault(each["task"], []).append(each["id"])
    return found


def _in_threads(
    count: int, work: Callable[[], None], stop: Callable[[], None], interrupted: threading.Event
) -> None:
    """After a fault the other episodes under way are finished. Ctrl-C pauses them."""
    with ThreadPoolExecutor(count) as pool:
        try:
            for future in [pool.submit(work) for _ in range(count)]:
                future.result()
        except KeyboardInterrupt:
            interrupted.set()
            raise
        finally:
            stop()


def _dealt(tasks: Iterable[TaskInfo], part: int, parts: int) -> list[str]:
    """The protocol does not name a task's pair, but twins share their instruction."""
    hands: dict[str, list[str]] = {}
    for task in tasks:
        key = task["instruction"] if task["tier"] == "challenge" else task["id"]
        hands.setdefault(key, []).append(task["id"])
    return [task for hand in list(hands.values())[part - 1 :: parts] for task in hand]


def evaluate(
    agent: AgentLike,
    tasks: Selection | Iterable[Mapping[str, object]] = "all",
    *,
    only: Selection | None = None,
    name: str | None = None,
    repeats: int = 1,
    concurrency: int = 1,
    shard: tuple[int, int] = (1, 1),
    image: bool = False,
    admissible: bool = False,
    db: FilePath | None = None,
    url: str | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Plays each task until the run `name` has `repeats` scores of it, and gives the run's rows.

    `tasks` may be `failed:RUN`, and `only` narrows it to those in another selection.
    `name` is by default the agent's own. `shard=(i, n)` keeps every n-th task from the i-th,
    and twins together.
    An exception in the agent is raised again. If it is the agent's own bug, it fails an episode
    that has a step. An outage or Ctrl-C leaves the episode unscored, for the next call.
    """
    part, parts = shard
    if min(repeats, concurrency) < 1 or not 1 <= part <= parts:
        raise ValueError("repeats and concurrency start at 1, and a shard is (1, n) to (n, n).")
    if concurrency > 1 and not (inspect.isclass(agent) or inspect.isfunction(agent)):
        raise ValueError("Episodes at once would share this object's memory. Pass its class.")
    run = default_name(agent) if name is None else name
    narrow = None if only is None else selection_text(only)

    connect = functools.partial(Client, run, db=db, url=url, admissible=admissible)
    with _selection_of(tasks) as selection, connect() as client:
        require_other_run(client, selection, narrow)
        ids = _dealt(client.tasks(selection, only=narrow), part, parts)
        waiting = deque(unscored(client, ids, repeats))
        total = len(ids) * repeats
        solved: list[bool] = []
        paused = paused_episodes(client)
        lock, interrupted = threading.Lock(), threading.Event()

        def take() -> str | None:
            with lock:
                return waiting.popleft() if waiting else None

        def stop() -> None:
            with lock:
                waiting.clear()

        def attempt(player: Client, task: str) -> bool:
            with lock:
                earlier = paused[task].pop() if paused.get(task) else None
            if earlier and can_resume(agent):
                with player.resume(earlier, image=image) as episode:
                    return play(fresh_policy(agent, episode.history), episode, interrupted)
            policy = fresh_policy(agent)
            if earlier:
                player.discard(earlier)
            with player.reset(task, tasks=selection, only=narrow, image=image) as episode:
                return play(policy, episode, interrupted)

        def work(player: Client) -> None:
            while (task := take()) is not None:
                success = attempt(player, task)
                with lock:
                    solved.append(success)
                    bar.set_postfix_str(f"{sum(solved)} of {len(solved)} solved", refresh=False)
                    bar.update()

        def work_apart() -> None:
            try:
                with connect() as player:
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
                _in_threads(concurrency, work_apart, stop, interrupted)
        return frame_of(client.results())
