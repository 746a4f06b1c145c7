"""The OpenEnv server, through OpenEnv's own client, verifiers and TRL."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import psutil
import pytest
import tomllib
from conftest import Prism
from openenv import GenericEnvClient, SyncEnvClient
from openenv.cli._validation import validate_running_environment
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from prism_workbench import TrainingEnv, results

EXAMPLES = Path(__file__).parents[2] / "examples/training"
# Solves B-3-01.
PLAN = ["move_to_room living_room", "move_to speaker_1", "turn_on speaker_1", "turn_off tv_1"]
SESSIONS = 8


@dataclass(frozen=True)
class Server:
    url: str
    process: "subprocess.Popen[str]"

    def client(self) -> SyncEnvClient:
        return GenericEnvClient(base_url=self.url).sync()


@contextmanager
def serving(prism: Prism, *flags: str) -> Iterator[Server]:
    """Ends it as Ctrl-C does, which must be quiet and leave no process."""
    command = [sys.executable, "-m", "prism_workbench.openenv", "--port=0", f"--db={prism.db}"]
    errors = prism.folder / f"{time.time_ns()}.log"
    with (
        errors.open("w") as log,
        subprocess.Popen([*command, *flags], stdout=subprocess.PIPE, stderr=log, text=True) as run,
    ):
        assert run.stdout
        url = run.stdout.readline().strip()
        try:
            assert url.startswith("http://127.0.0.1:"), errors.read_text()
            yield Server(url, run)
            [workbench] = psutil.Process(run.pid).children(recursive=True)
        finally:
            run.send_signal(signal.SIGINT)
    assert (run.returncode, errors.read_text()) == (0, "")
    assert not workbench.is_running()


@pytest.fixture(scope="module")
def server(prism: Prism) -> Iterator[Server]:
    flags = ["--task=dev", "--vary", "--reward=clauses", "--teacher=oracle", "--name=varied"]
    with serving(prism, *flags, f"--max-sessions={SESSIONS}") as started:
        yield started


def reply(command: str) -> dict[str, str]:
    return {"reply": f"Thought: This is next.\nAction: {command}"}


def fill(server: Server, stack: ExitStack) -> list[SyncEnvClient]:
    """Takes every session. The server frees one a moment after its client has gone."""
    clients, deadline = [], time.monotonic() + 20
    while len(clients) < SESSIONS:
        client = stack.enter_context(server.client())
        try:
            client.state()
            clients.append(client)
        except RuntimeError:
            assert time.monotonic() < deadline, f"Only {len(clients)} sessions are free."
            time.sleep(0.1)
    return clients


def test_concurrent_sessions_win_and_are_logged(server: Server, prism: Prism) -> None:
    def win(client: SyncEnvClient, seed: int) -> tuple[str, int]:
        result, rewards = client.reset(seed=seed), []
        while not result.done:
            result = client.step(reply(client.state()["info"]["teacher"]))
            rewards.append(result.reward)
            assert result.observation.keys() == {"briefing", "text", "metadata"}
            assert not result.observation["metadata"]
        assert sum(rewards) == pytest.approx(1)
        return client.state()["info"]["task"], len(rewards)

    with ExitStack() as stack, ThreadPoolExecutor(SESSIONS) as pool:
        won = list(pool.map(win, fill(server, stack), range(SESSIONS)))
    logged = results("varied", db=prism.db).query("success")
    assert sorted(zip(logged["task"], logged["steps"], strict=True)) == sorted(won)
    verified = prism("verify", "varied")
    assert verified["ok"]
    assert verified["steps"] >= sum(steps for _, steps in won)


def test_a_seed_fixes_the_start_and_sessions_are_isolated(server: Server) -> None:
    with closing(TrainingEnv("dev", vary=True, text=True, log=False)) as env:
        expected, _ = env.reset(seed=7)
        turned = env.step("turn_left 90")[0]["text"]
    with ExitStack() as stack:
        clients = fill(server, stack)
        assert len({json.dumps(each.reset().observation) for each in clients}) > 1
        first, second = clients[:2]
        for client in (first, second):
            start = client.reset(seed=7).observation
            assert (start["briefing"], start["text"]) == (expected["briefing"], expected["text"])
        first.step(reply("move_to_room bathroom"))
        first.close()
        assert second.step(reply("turn_left 90")).observation["text"] == turned


def test_starts_a_served_task_by_its_id(server: Server, prism: Prism) -> None:
    ids = [task["id"] for task in prism("tasks", "list", "--tasks=dev")]
    with server.client() as client:
        for task in ids[::15]:
            client.reset(task=task)
            assert client.state()["info"]["task"].partition("~")[0] == task
        starts = [client.reset(task=ids[0], seed=seed).observation for seed in (1, 1, 2, 3, 4)]
    assert starts[0] == starts[1]
    assert any(start != starts[0] for start in starts)


def test_limits_sessions_and_frees_those_of_lost_clients(server: Server) -> None:
    with ExitStack() as stack:
        fill(server, stack)
        with server.client() as extra, pytest.raises(RuntimeError, match="CAPACITY_REACHED"):
            extra.reset()
    # Neither of these says goodbye.
    with connect(f"ws{server.url.removeprefix('http')}/ws") as lost:
        lost.send(json.dumps({"type": "reset", "data": {}}))
        lost.close_socket()
    create = {"jsonrpc": "2.0", "id": 1, "method": "openenv/session/create"}
    assert "/ws" in httpx.post(f"{server.url}/mcp", json=create).json()["error"]["message"]
    with ExitStack() as stack:
        assert len(fill(server, stack)) == SESSIONS


def test_refuses_bad_requests_in_words_and_goes_on(server: Server, prism: Prism) -> None:
    held_out = prism("tasks", "list", "--tasks=test")[0]
    file = prism.folder / "task.json"
    file.write_text(json.dumps(held_out))
    with server.client() as client:
        with pytest.raises(RuntimeError, match="Call reset first"):
            client.step(reply("turn_left"))
        client.reset(seed=0)
        for task in (held_out["id"], held_out, str(file), "failed:varied", "dev", "*"):
            with pytest.raises(RuntimeError, match="not the id of a served task"):
                client.reset(task=task)
        for name in ("db", "name", "only", "options"):
            with pytest.raises(RuntimeError, match=f"and not '{name}'"):
                client.reset(**{name: str(file)})
        with pytest.raises(RuntimeError, match="A seed is a whole number"):
            client.reset(seed=-1)
        unreadable = [{}, {"reply": 4}, {"reply": "\ud83d"}, {"action": "turn_left"}]
        for step, action in enumerate(unreadable, 1):
            text = client.step(action).observation["text"]
            assert text.startswith(f"{step}. (unreadable reply): refused.")
        while not client.step(reply("turn_left")).done:
            pass
        assert client.state()["info"]["outcome"] == "step_limit"
        with pytest.raises(RuntimeError, match="Call reset first"):
            client.step(reply("turn_left"))
    assert httpx.post(f"{server.url}/reset", json={"task": str(file)}).status_code == 422
    assert httpx.post(f"{server.url}/step", json={"action": reply("turn_left")}).status_code == 409
    assert prism("verify", "varied")["ok"]


def test_refuses_a_web_page(server: Server) -> None:
    assert httpx.post(f"{server.url}/reset").status_code == 200
    for origin in (server.url, "null"):
        assert httpx.post(f"{server.url}/reset", headers={"Origin": origin}).status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws{server.url.removeprefix('http')}/ws", origin=origin)


def test_passes_the_validator_of_openenv(server: Server) -> None:
    report = validate_running_environment(server.url)
    assert report["passed"], report


def test_logs_the_episodes_that_ctrl_c_cuts_short(prism: Prism) -> None:
    with ExitStack() as stack, serving(prism, "--family=rules", "--name=fresh") as server:
        client = stack.enter_context(server.client())
        with pytest.raises(RuntimeError, match="takes only a seed"):
            client.reset(task="B-3-01")
        client.reset(seed=0)
        client.step(reply("turn_left"))
        # The client stays until the server has ended.
        later = stack.pop_all()
    later.close()
    assert results("fresh", db=prism.db)["outcome"].tolist() == ["abandoned"]


class Model(ThreadingHTTPServer):
    """An endpoint on loopback. It first replies with stray JSON, and then follows the plan."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Completion)
        self.prompts: list[str] = []


class Completion(BaseHTTPRequestHandler):
    server: Model

    def do_POST(self) -> None:
        messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
        self.server.prompts.append(json.dumps(messages))
        turn = sum(message["role"] == "assistant" for message in messages)
        content = reply(PLAN[turn - 1])["reply"] if turn else '{"go": "left"}'
        message = {"role": "assistant", "content": content}
        choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
        envelope = {"id": "1", "object": "chat.completion", "created": 0, "model": "scripted"}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({**envelope, "choices": choices}).encode())


def test_verifiers_plays_the_example(prism: Prism, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("HOME", str(prism.folder))
    from verifiers.v1.cli.eval.runner import run_eval
    from verifiers.v1.configs.cli.eval import EvalConfig

    # verifiers would fetch uv's installer and run it. This environment has uv already.
    monkeypatch.setattr("verifiers.v1.runtimes.base._ENSURE_UV", "true")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
    config = tomllib.loads((EXAMPLES / "verifiers.toml").read_text())
    config |= {"num_tasks": 1, "output_dir": prism.folder / "traces", "rich": None, "serve": None}
    flags = ["--task=B-3-01", "--reward=clauses", "--name=verifiers"]
    with serving(prism, *flags) as server, Model() as model:
        threading.Thread(target=model.serve_forever, daemon=True).start()
        config["env"]["taskset"]["base_url"] = server.url
        config["client"]["base_url"] = f"http://127.0.0.1:{model.server_port}"
        episodes = asyncio.run(run_eval(EvalConfig.model_validate(config)))
        model.shutdown()
    traces = [trace for episode in episodes for trace in episode.traces]
    assert [(trace.errors, trace.reward) for trace in traces] == [([], 1)] * 2
    assert len(model.prompts) == 2 * (1 + len(PLAN))
    assert all(prompt.count("Task: Switch the speaker on") == 1 for prompt in model.prompts)
    assert not any(word in str(model.prompts) for word in ("B-3-01", "goalShare"))
    assert results("verifiers", db=prism.db)["success"].tolist() == [True, True]


def save_tiny_model(folder: Path) -> None:
    """Random, but for a lean towards three tokens: two whole tool calls, and the end of a turn."""
    import torch
    from tokenizers import ByteLevelBPETokenizer
    from transformers import PreTrainedTokenizerFast, Qwen3Config, Qwen3ForCausalLM
    from trl.chat_template_utils import qwen3_chat_template

    with closing(TrainingEnv("B-3-01", text=True, log=False)) as env:
        observation, _ = env.reset()
    pieces = ByteLevelBPETokenizer()
    pieces.train_from_iterator([observation["briefing"], observation["text"]], min_frequency=1)
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=pieces._tokenizer, eos_token="<|im_end|>", pad_token="<|endoftext|>"
    )
    tokenizer.chat_template = qwen3_chat_template
    calls = [{"name": "act", "arguments": reply(each)} for each in (PLAN[0], "look_up")]
    tokens = [f"<tool_call>\n{json.dumps(call)}\n</tool_call>" for call in calls]
    tokenizer.add_tokens(tokens)
    tokenizer.save_pretrained(folder)

    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "head_dim": 16, "num_hidden_layers": 1}
    heads = {"num_attention_heads": 2, "num_key_value_heads": 2}
    ends = {"eos_token_id": tokenizer.eos_token_id, "pad_token_id": tokenizer.pad_token_id}
    model = Qwen3ForCausalLM(Qwen3Config(vocab_size=len(tokenizer), **sizes, **heads, **ends))
    with torch.no_grad():
        model.model.embed_tokens.weight[:, 0] = 1
        model.lm_head.weight[tokenizer.convert_tokens_to_ids([*tokens, "<|im_end|>"]), 0] = 3
    model.save_pretrained(folder)


def test_the_example_trains_with_grpo(prism: Prism, tmp_path: Path) -> None:
    save_tiny_model(tmp_path / "tiny")
    with serving(prism, "--task=B-3-01", "--reward=steps_to_go", "--name=grpo") as server:
        flags = [f"--model={tmp_path / 'tiny'}", f"--url={server.url}", f"--output_dir={tmp_path}"]
        flags += ["--max_steps=2", "--num_generations=4", "--per_device_train_batch_size=4"]
        flags += ["--max_tool_calling_iterations=2", "--max_completion_length=1024"]
        flags += ["--use_cpu", "--bf16=False", "--logging_steps=1", "--report_to=none"]
        offline = {**os.environ, "HF_HUB_OFFLINE": "1"}
        subprocess.run([sys.executable, EXAMPLES / "grpo.py", *flags], env=offline, check=True)
    steps = json.loads((tmp_path / "checkpoint-2/trainer_state.json").read_text())["log_history"]
    assert [step["tools/failure_frequency"] for step in steps] == [0, 0]
    assert any(step["reward_std"] > 0 and step["grad_norm"] > 0 for step in steps)
    verified = prism("verify", "grpo")
    assert verified["ok"]
    assert verified["steps"] == sum(4 * step["tools/call_frequency"] for step in steps)
