"""What needs no OpenEnv. `npm run check:training` tests the server itself."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from prism_workbench.openenv.resets import read_reset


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
        read_reset(reset, ["B-3-01"])


@pytest.mark.skipif(bool(find_spec("openenv")), reason="OpenEnv is installed")
def test_says_how_to_install_openenv() -> None:
    command = [sys.executable, "-m", "prism_workbench.openenv", "--port=0"]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ended.returncode == 1
    assert ended.stderr.endswith('pip install "./python[openenv]"\n')
