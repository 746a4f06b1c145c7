"""Why a run's episodes failed, as pandas DataFrames. `where` is a query, as `--where` takes."""

from collections.abc import Mapping
from typing import cast

import pandas as pd

from .command import FilePath
from .frames import reader

Row = Mapping[str, object]

_SLIP = "stage step clause object reason detail verb other class container room"
_CUE = "cue cueNumber cueText facts knownAt lookIn deadEndAt"
_FAILURE = "id task repeat tier instruction outcome steps"
_FINDING = (
    "number title failures share successShare advice stage reason detail verb class container room "
    "key classes examples episodes steps"
)
_CHANGE = "before after mended solved brought"
_STEP = (
    "episode task repeat step action target ok reason message room met summary thought tokens "
    "isBlocker"
)


def _rows(
    op: str, field: str, run: str, db: FilePath | None, url: str | None, **fields: str | None
) -> list[Row]:
    with reader(db=db, url=url) as client:
        return cast(list[Row], client.send({"op": op, "run": run, **fields})[field])


def diagnose(
    run: str, *, where: str | None = None, db: FilePath | None = None, url: str | None = None
) -> pd.DataFrame:
    """One row for each failure, with its blocker's fields as columns."""
    rows = [
        {**failure, **cast(Row, failure["blocker"])}
        for failure in _rows("diagnose", "failures", run, db, url, where=where)
    ]
    columns = f"{_FAILURE} {_SLIP} text blocker unmet suggestions family level pair {_CUE}"
    return pd.DataFrame(rows, columns=columns.split()).astype(
        dict.fromkeys(["cueNumber", "knownAt", "deadEndAt"], "Int64")
    )


def findings(
    run: str,
    *,
    against: str | None = None,
    where: str | None = None,
    db: FilePath | None = None,
    url: str | None = None,
) -> pd.DataFrame:
    """One row for each finding, largest first. `against` adds how each changed from that run."""
    rows = [
        {
            **cast(Row, found.get("against", {})),
            **found,
            "failures": len(cast(list[str], found["episodes"])),
        }
        for found in _rows("findings", "findings", run, db, url, against=against, where=where)
    ]
    columns = _FINDING if against is None else f"{_FINDING} {_CHANGE}"
    return pd.DataFrame(rows, columns=columns.split()).astype({"successShare": "Float64"})


def steps(
    run: str, *, where: str | None = None, db: FilePath | None = None, url: str | None = None
) -> pd.DataFrame:
    """One row for each step of the scored episodes."""
    rows = _rows("steps", "steps", run, db, url, where=where)
    return pd.DataFrame(rows, columns=_STEP.split()).astype({"tokens": "Int64"})
