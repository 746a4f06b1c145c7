import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest

from prism_workbench.command import command_line, run_command


@pytest.fixture(autouse=True)
def database(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Each test has a database of its own, and no key for a hosted model."""
    file = tmp_path / "my données.db"
    monkeypatch.setenv("PRISM_DB", str(file))
    monkeypatch.delenv("PRISM_BIN", raising=False)
    for key in ("OPENROUTER_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.setenv(key, "")
    return file


@pytest.fixture(scope="session")
def url(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    """A `prism serve` on loopback."""
    file = tmp_path_factory.mktemp("served") / "prism.db"
    # A server with an empty database would spend its time on the sample runs.
    run_command("run", "--agent=oracle", "--name=oracle", "--tasks=B-3-01", db=file)
    command = command_line("serve", "--json", db=file)
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        assert server.stdout
        try:
            yield json.loads(server.stdout.readline())["url"]
        finally:
            server.terminate()
