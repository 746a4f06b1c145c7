"""What needs no OpenEnv. `npm run check:training` tests the server itself."""

import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec

import pytest

from prism_workbench import TrainingEnv
from prism_workbench.openenv.selection import seed_for, served_ids


def test_turns_a_served_id_into_a_seed_that_draws_it() -> None:
    selection = "R-5-01,B-3-02,B-3-01,B-1-01"
    ids = served_ids(selection, {"only": "basic"})
    assert sorted(ids) == ["B-1-01", "B-3-01", "B-3-02"]
    with closing(TrainingEnv(selection, only="basic", log=False)) as env:
        for task in ids:
            seeds = [seed_for({"task": task, "seed": seed}, ids) for seed in (0, 0, 1)]
            assert seeds[0] == seeds[1] != seeds[2]
            assert {env.reset(seed=seed)[1]["task"] for seed in seeds} == {task}


@pytest.mark.parametrize(
    ("reset", "message"),
    [
        *[
            ({"task": task}, "not the id of a served task")
            for task in ("B-3-02", "all", "./tasks", "failed:first", "", {"id": "B-3-01"})
        ],
        *[({"seed": seed}, "A seed is a whole number") for seed in (-1, 1.5, "1", True)],
        ({"db": "other.db"}, "and not 'db'"),
    ],
)
def test_refuses_any_other_reset(reset: dict[str, object], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        seed_for(reset, ["B-3-01"])


@pytest.mark.skipif(bool(find_spec("openenv")), reason="OpenEnv is installed")
def test_says_how_to_install_openenv() -> None:
    command = [sys.executable, "-m", "prism_workbench.openenv", "--port=0"]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ended.returncode == 1
    assert ended.stderr.endswith('pip install "./python[openenv]"\n')
