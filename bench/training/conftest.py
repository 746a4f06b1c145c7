"""What the checks share: a scratch database, and the built command line."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest
from scripted_runs import Export, play_all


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


@pytest.fixture(scope="session")
def export(tmp_path_factory: pytest.TempPathFactory) -> Export:
    """Exports from a database of `scripted_runs`, and gives the new file or folder."""
    prism = Prism(tmp_path_factory.mktemp("runs"))
    play_all(prism, prism.db)

    def written(words: str, name: str = "rows.jsonl") -> Path:
        path = tmp_path_factory.mktemp("export") / name
        prism("export", *words.split(), "--out", path)
        return path

    return written
