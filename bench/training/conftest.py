"""What the checks share: a scratch database, and the built command line."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest


@dataclass(frozen=True)
class Prism:
    """Runs `prism` on a database in `folder`, and gives what it prints with `--json`."""

    folder: Path

    @property
    def db(self) -> Path:
        return self.folder / "prism.db"

    def __call__(self, *words: str | Path) -> dict[str, object]:
        command = ["node", os.environ["PRISM_BIN"], "--db", self.db, "--json", *words]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        answer: dict[str, object] = json.loads(done.stdout)
        return answer


@pytest.fixture(scope="session")
def prism(tmp_path_factory: pytest.TempPathFactory) -> Prism:
    return Prism(tmp_path_factory.mktemp("prism"))
