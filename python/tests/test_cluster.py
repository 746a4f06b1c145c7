import json
import os
import runpy
import shlex
import signal
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from manual import run_example

from prism_workbench import ActionLike, Observation, PrismError, results
from prism_workbench.command import command_line, run_command

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it kills workers by signal")


@pytest.fixture(scope="module")
def callers(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Path]:
    """Starts Ray with one worker at a time. The file holds the id of the last to run `prism`."""
    home = tmp_path_factory.mktemp("home")
    # Without this file Ray asks the clouds' metadata services, even with usage statistics off.
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    launcher, caller = home / "prism", home / "caller"
    prism = shlex.join(command_line(db=None))
    launcher.write_text(f'#!/bin/sh\necho $PPID > {shlex.quote(str(caller))}\nexec {prism} "$@"\n')
    launcher.chmod(0o700)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(home))
        patch.setenv("PRISM_BIN", str(launcher))
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        # At Ray's niceness of 15, a worker hardly runs while other tests keep the cores busy.
        patch.setenv("RAY_worker_niceness", "0")
        # Read at import. Despite its name, it keeps Ray to loopback on Linux too.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        import ray

        ray.init("local", num_cpus=1, include_dashboard=False, object_store_memory=100 * 2**20)
        try:
            assert ray.get_runtime_context().gcs_address.startswith("127.0.0.1:")
            yield caller
        finally:
            ray.shutdown()


class Model(HTTPServer):
    """An endpoint on loopback. While it is asked for the fourth time, it kills the worker."""

    def __init__(self, callers: Path) -> None:
        super().__init__(("127.0.0.1", 0), Completion)
        self.callers = callers
        self.calls = 0
        self.killed: int | None = None


class Completion(BaseHTTPRequestHandler):
    server: Model

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.server.calls += 1
        if self.server.calls == 4:
            self.server.killed = int(self.server.callers.read_text())
            os.kill(self.server.killed, signal.SIGKILL)
        reply = {"summary": "On.", "target_room": "hallway", "action": "turn_left", "target": None}
        choice = {"message": {"content": json.dumps(reply)}, "finish_reason": "stop"}
        usage = {"prompt_tokens": 900, "completion_tokens": 100, "total_tokens": 1000}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [choice], "usage": usage}).encode())


@pytest.fixture
def model(callers: Path) -> Iterator[Model]:
    with Model(callers) as server:
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def test_equals_the_unsharded_run_though_a_worker_is_killed(model: Model) -> None:
    from prism_workbench import cluster

    flags = ["--agent=llm", "--model=scripted", f"--base-url=http://127.0.0.1:{model.server_port}"]
    flags += ["--tasks=B-1-01,B-3-01,R-5-01", "--max-steps=3", "--concurrency=1"]
    spread = cluster.run("spread", flags, shards=2)
    assert model.killed
    spread_calls = model.calls

    run_command("run", *flags, "--name=whole", db=None)
    whole = results("whole")
    assert spread.drop(columns="id").equals(whole.drop(columns="id"))
    assert spread.attrs == whole.attrs
    assert spread["steps"].tolist() == [3, 3, 3]
    # Starting the shard again would have repeated all four calls.
    assert 0 <= spread_calls - (model.calls - spread_calls) < 4
    with pytest.raises(PrismError, match="exists already"):
        cluster.run("spread", flags, shards=2)


@pytest.mark.usefixtures("callers")
def test_resumes_a_python_agent_and_blames_it_for_no_lost_worker(tmp_path: Path) -> None:
    from prism_workbench import cluster

    killed, raised = tmp_path / "killed", tmp_path / "raised"

    def agent(observation: Observation) -> ActionLike:
        if observation["step"] == 2 and not killed.exists():
            killed.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        if observation["instruction"].startswith("After switching") and not raised.exists():
            raised.touch()
            raise ConnectionError("The model is down.")
        return "open nothing_1"

    tasks = ["B-1-01", "B-3-01", "B-3-10"]
    with pytest.raises(PrismError, match=r"(?s)Shard 1/2.*The model is down"):
        cluster.evaluate(agent, tasks, shards=2)
    assert killed.exists()
    assert sorted(results("agent")["task"]) == tasks[:2]

    frame = cluster.evaluate(agent, tasks, shards=2)
    assert sorted(frame["task"]) == tasks
    assert set(frame["outcome"]) == {"step_limit"}


@pytest.mark.usefixtures("callers")
def test_runs_the_example_and_reports_a_bad_flag() -> None:
    from prism_workbench import cluster

    run_example("Ray")
    assert len(results("rules")) == 4
    with pytest.raises(PrismError, match="Shard 1/1: prism: unknown option '--agnet"):
        cluster.run("faulty", ["--agent=symbolic", "--agnet"], shards=1)


@pytest.mark.usefixtures("callers")
def test_merges_the_logs_of_actors_that_each_hold_a_vector_environment() -> None:
    play = runpy.run_path(str(Path(__file__).parents[2] / "examples/training/actors.py"))["play"]
    play(count=2, size=2, steps=3, task="B-3-01", log=1, cpus=0.5)
    frame = results("actors")
    assert frame["steps"].tolist() == [3] * 4
    # A variation's id holds its seed.
    assert frame["task"].nunique() == 4
