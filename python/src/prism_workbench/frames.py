"""A run's episodes as a pandas DataFrame."""

import pandas as pd

from .client import Client
from .command import FilePath
from .errors import PrismError
from .messages import EpisodeResult, Results


def reader(*, db: FilePath | None, url: str | None = None, admissible: bool = False) -> Client:
    """A client for reading any run. It needs a run name of its own, and stores nothing under it."""
    return Client("prism_workbench.reader", db=db, url=url, admissible=admissible)


def frame_of(found: Results) -> pd.DataFrame:
    frame = pd.DataFrame(found["episodes"], columns=list(EpisodeResult.__annotations__))
    # What is unknown or not scored is missing, so that a mean leaves it out.
    frame = frame.astype(
        {"scored": "bool", "tokens": "Int64", "goalShare": "Float64", "level": "Int64"}
    )
    frame["success"] = (frame["outcome"] == "success").astype("boolean").where(frame["scored"])
    frame.attrs["report"] = found["report"]
    frame.attrs["rerun"] = found.get("rerun")
    return frame


def results(
    run: str, *, where: str | None = None, db: FilePath | None = None, url: str | None = None
) -> pd.DataFrame:
    """One row for each episode of any run. `attrs["report"]` holds the run's metrics."""
    with reader(db=db, url=url) as client:
        found = client.results(run, where=where)
    if found["run"] is None:
        raise PrismError("not_found", f'There is no run "{run}".')
    return frame_of(found)
