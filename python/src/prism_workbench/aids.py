"""Tests a finding by rerunning its failures with one aid at a time, beside a placebo."""

import sys
from collections.abc import Iterable, Mapping
from typing import TypedDict, cast

import pandas as pd
from tqdm.auto import tqdm

from .agent import AgentLike, can_resume, fresh_policy, play
from .client import Client
from .command import FilePath
from .frames import reader

_COLUMNS = "finding title aid rescues placeboRescues reruns gain low high pValue text"


class _Waiting(TypedDict):
    episode: str
    isBegun: bool


class _Finding(TypedDict):
    number: int
    title: str
    aids: list[Mapping[str, object]]


def _play(agent: AgentLike, client: Client, waiting: _Waiting, image: bool) -> None:
    policy = None if waiting["isBegun"] else fresh_policy(agent)
    with client.resume(waiting["episode"], image=image) as episode:
        if policy:
            # The steps of a head start are the solver's, and the agent is not told of them.
            episode.history = []
        play(policy or fresh_policy(agent, episode.history), episode)


def _row(effect: Mapping[str, object], **finding: object) -> dict[str, object]:
    low, high = cast(list[float], effect["interval"])
    return {**finding, **effect, "low": low, "high": high}


def attribute(
    agent: AgentLike,
    run: str,
    *,
    aids: str | Iterable[str] = "all",
    finding: int | None = None,
    repeats: int = 1,
    dry_run: bool = False,
    image: bool = False,
    admissible: bool = False,
    db: FilePath | None = None,
    url: str | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Gives a row for each finding and aid. `agent` must be the one that played `run`.

    The cost is printed first, and `dry_run` stops there. `attrs` holds it as `estimate`, and the
    effects over all the reruns as `overall`. Called again, it plays only what has no score.
    """
    names = aids.split(",") if isinstance(aids, str) else list(aids)
    request = {"op": "aids", "run": run, "aids": names, "finding": finding, "repeats": repeats}
    with reader(db=db, url=url, admissible=admissible) as client:
        estimate = cast(Mapping[str, object], client.send({**request, "dryRun": True})["estimate"])
        if progress or dry_run:
            print(estimate["text"], file=sys.stderr)
        reply = {} if dry_run else client.send(request)
        waiting = cast(list[_Waiting], reply.get("waiting", []))
        lost = [each for each in waiting if each["isBegun"] and not can_resume(agent)]
        for each in lost:
            client.discard(each["episode"])
        if lost:
            waiting = cast(list[_Waiting], client.send(request)["waiting"])
        for each in tqdm(waiting, desc=run, unit="rerun", disable=not (progress and waiting)):
            _play(agent, client, each, image)
        if waiting:
            reply = client.send(request)

    rows = [
        _row(effect, finding=found["number"], title=found["title"])
        for found in cast(list[_Finding], reply.get("findings", []))
        for effect in found["aids"]
    ]
    frame = pd.DataFrame(rows, columns=_COLUMNS.split())
    frame.attrs.update(estimate=estimate, overall=reply.get("overall", []))
    return frame
