from pathlib import Path

import pytest

from prism_workbench import GiveUp, Observation, evaluate
from prism_workbench.failures import failed_runs_in_flags
from prism_workbench.shards import bundle_of_runs, play_shard


def quitter(_: Observation) -> str:
    raise GiveUp


def test_reruns_failures_and_offers_the_placebo(url: str) -> None:
    evaluate(quitter, "B-3-01,B-3-02,R-7-03", name="v1", url=url, progress=False)
    with pytest.raises(ValueError, match="that same run"):
        evaluate(quitter, "failed:v1", name="v1", url=url, progress=False)
    with pytest.warns(UserWarning, match='(?s)flatters.*only="basic", name="v1-placebo"'):
        frame = evaluate(quitter, "failed:v1", only="basic", name="v2", url=url, progress=False)
    assert list(frame["task"]) == ["B-3-01", "B-3-02"]
    assert frame.attrs["rerun"]["of"]["name"] == "v1"


@pytest.mark.filterwarnings("ignore:Only tasks that")
def test_a_shard_is_sent_the_run_that_it_names(database: Path) -> None:
    evaluate(quitter, "B-3-01", name="v1", progress=False)
    runs = failed_runs_in_flags(["--name", "failed:no", "--tasks=dev", "--only", "failed:v1"])
    sources = bundle_of_runs(runs, database)
    shard = play_shard(
        database.parent.name, "v2", quitter, ["B-3-01"], "failed:v1", False, sources=sources
    )
    assert (shard.fault, bool(shard.bundle)) == (None, True)
