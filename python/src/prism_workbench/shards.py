"""What one worker does with one shard. Each function can be called again after it was killed."""

import shutil
import tempfile
import time
import traceback
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict, cast

from .agent import AgentLike, fresh_policy, play
from .client import Client
from .command import FilePath, run_command

_POLL_SECONDS = 2


@dataclass(frozen=True)
class Shard:
    """A shard's episodes as a bundle, if it has any, and what stopped it early."""

    bundle: bytes | None
    fault: str | None = None


class RunView(TypedDict):
    name: str
    status: str
    pause: str | None
    lastError: str | None


def _find_run(name: str, db: Path) -> RunView | None:
    runs = cast(list[RunView], run_command("runs", db=db)) if db.exists() else []
    return next((run for run in runs if run["name"] == name), None)


@contextmanager
def _folder(key: str) -> Iterator[Path]:
    """The same at every attempt, so that a retry on the same machine finds the earlier work."""
    folder = Path(tempfile.gettempdir(), f"prism-shard-{key}")
    folder.mkdir(mode=0o700, exist_ok=True)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _bundle_of(name: str, db: Path) -> bytes:
    file = db.with_name(f"{uuid.uuid4().hex}.bundle")
    run_command("export", "--format=bundle", f"--out={file}", db=db, operands=[name])
    return file.read_bytes()


def bundle_of_runs(runs: Sequence[str], db: FilePath | None) -> bytes | None:
    """A worker's database starts empty, so the runs that `failed:` names travel with its shard."""
    if not runs:
        return None
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "runs.bundle")
        run_command("export", "--format=bundle", f"--out={file}", db=db, operands=runs)
        return file.read_bytes()


def _receive(sources: bytes | None, db: Path) -> None:
    if sources:
        file = db.with_name(f"{uuid.uuid4().hex}.bundle")
        file.write_bytes(sources)
        run_command("import", db=db, operands=[str(file)])


def run_shard(key: str, name: str, flags: Sequence[str], sources: bytes | None = None) -> Shard:
    """A built-in agent's shard. A second attempt pays for no model call that the first stored."""
    with _folder(key) as folder:
        db = folder / "prism.db"
        # The command may outlive the worker that started it.
        while (begun := _find_run(name, db)) and begun["status"] == "running":
            time.sleep(_POLL_SECONDS)
        if begun:
            report = run_command("resume", db=db, operands=[name], allow_unfinished=True)
        else:
            _receive(sources, db)
            report = run_command("run", *flags, f"--name={name}", db=db, allow_unfinished=True)
        run = cast(dict[str, RunView], report)["run"]
        why = run["pause"] or run["lastError"] or "It was interrupted."
        fault = f'{why} "prism resume" finishes it.' if run["status"] != "finished" else None
        return Shard(_bundle_of(name, db), fault)


def play_shard(
    key: str,
    name: str,
    agent: AgentLike,
    ids: Sequence[str],
    selection: str,
    image: bool,
    only: str | None = None,
    sources: bytes | None = None,
    admissible: bool = False,
) -> Shard:
    """A Python agent's shard. Each attempt begins anew, so that a lost worker fails no task."""
    with _folder(key) as folder:
        db = folder / f"{uuid.uuid4().hex}.db"
        _receive(sources, db)
        fault = None
        with Client(name, db=db, admissible=admissible) as client:
            try:
                for task in ids:
                    policy = fresh_policy(agent)
                    with client.reset(task, tasks=selection, only=only, image=image) as episode:
                        play(policy, episode)
            except Exception:
                # What was played before the fault still counts.
                fault = traceback.format_exc()
            episodes = client.results()["episodes"]
            has_scores = any(each["scored"] for each in episodes)
            for each in episodes:
                if each["outcome"] == "pending":
                    client.discard(each["id"])
        return Shard(_bundle_of(name, db) if has_scores else None, fault)
