"""The exported log, read by Inspect itself."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

from inspect_ai.event import ModelEvent
from inspect_ai.log import list_eval_logs, read_eval_log

from prism_workbench import Client
from prism_workbench.command import run_command


def test_inspect_reads_scores_repeats_and_calls(tmp_path: Path) -> None:
    call = {"probe": "memory", "prompt": "Where?", "reply": "Bedroom.", "tokens": 7}
    plan = [("move_to_room", "bedroom"), ("move_to", "fan_1"), ("turn_on", "fan_1")]
    with Client("mine") as client:
        for steps in (plan, plan[:1]):
            episode = client.reset("R-7-03")
            for action, target in steps:
                episode.step({"action": action, "target": target, "calls": [call]})
    run_command("export", "mine", "--format=inspect", f"--out={tmp_path}", db=None)

    [listed] = list_eval_logs(str(tmp_path))
    log = read_eval_log(listed)
    assert log.results
    assert log.samples
    assert log.results.scores[0].metrics["accuracy"].value == 0.5
    scores = [(each.id, each.epoch, (each.scores or {})["success"].value) for each in log.samples]
    assert scores == [("R-7-03", 1, "C"), ("R-7-03", 2, "I")]
    replies = [e.output.completion for e in log.samples[0].events if isinstance(e, ModelEvent)]
    assert replies == ["Bedroom."] * 3


class TurnsLeft(BaseHTTPRequestHandler):
    """A scripted endpoint, which is no model."""

    def do_GET(self) -> None:
        self.send_error(404)

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["content-length"]))
        call = {"id": "a", "function": {"name": "turn_left", "arguments": '{"target": 45}'}}
        usage = {"prompt_tokens": 900, "completion_tokens": 9, "prompt_cache_hit_tokens": 800}
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        reply = {"choices": [{"message": {"tool_calls": [call]}}], "usage": usage}
        self.wfile.write(json.dumps(reply).encode())


def test_inspect_reads_tool_calls_and_cached_tokens(tmp_path: Path) -> None:
    with HTTPServer(("127.0.0.1", 0), TurnsLeft) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        endpoint = ["--model=scripted", f"--base-url=http://127.0.0.1:{server.server_port}/v1"]
        play = ["--agent=tools", "--name=mine", "--tasks=R-7-03", "--max-steps=2"]
        run_command("run", *play, *endpoint, db=None)
        server.shutdown()
    file = tmp_path / "log.json"
    run_command("export", "mine", "--format=inspect", f"--out={file}", db=None)

    [sample] = read_eval_log(str(file)).samples or []
    last = [event for event in sample.events if isinstance(event, ModelEvent)][-1]
    assert [message.role for message in last.input] == ["system", "user", "assistant", "tool"]
    assert len(last.tools) == 21
    [call] = last.output.message.tool_calls or []
    assert (call.function, call.arguments) == ("turn_left", {"target": 45})
    usage = sample.model_usage["scripted"]
    assert (usage.input_tokens, usage.input_tokens_cache_read) == (200, 1600)
