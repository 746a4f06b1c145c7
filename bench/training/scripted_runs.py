"""Runs of every kind, made through the command line. The endpoint is a script, and no model."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from prism_workbench import Observation, evaluate

Export = Callable[..., Path]

TASK = "B-3-01"
WIN = ["move_to_room living_room", "move_to speaker_1", "turn_on speaker_1", "turn_off tv_1"]
REFUSED = "open speaker_1"

# By model: one that recovers from a refusal, and one that never does.
SCRIPTS = {
    "wins": [*WIN[:2], REFUSED, *WIN[2:]],
    "fails": [*WIN[:2], REFUSED, *["turn_left 0"] * 17],
}


def reply_to(request: str) -> dict[str, object]:
    body = json.loads(request)
    system, latest = (json.dumps(body["messages"][place]["content"]) for place in (0, -1))
    if "target_room" in system:
        notes = int(max(re.findall(r"Note (\d+)", latest), default="0"))
        return {"content": json.dumps({"memory": f"Note {notes + 1}", "target_room": "kitchen"})}
    note = re.search(r"Note (\d+)", latest)
    step = int(note[1]) if note else 1 + sum(m["role"] == "assistant" for m in body["messages"])
    line = SCRIPTS[body["model"]][step - 1]
    action, target = line.split()
    if note:
        return {"content": json.dumps({"action": action, "target": target})}
    if "tools" not in body:
        return {"content": f"Thought: Plan {step}.\nAction: {line}", "reasoning": f"Musing {step}."}
    call = {"name": action, "arguments": json.dumps({"target": target})}
    return {
        "content": f"Plan {step}.",
        "tool_calls": [{"id": f"call_{step}", "type": "function", "function": call}],
    }


class Endpoint(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_error(404)

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["content-length"])).decode()
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
        choice = {"message": reply_to(request), "finish_reason": "stop"}
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [choice], "usage": usage}).encode())

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def endpoint() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), Endpoint) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


def outside_agent(observation: Observation) -> dict[str, object]:
    line = WIN[observation["step"]]
    action, target = line.split()
    call = {"prompt": f"You are in the {observation['room']}.", "reply": line, "tokens": 7}
    return {"action": action, "target": target, "calls": [call]}


def play_all(prism: Callable[..., object], db: Path) -> None:
    """Each model's run is named DESIGN-MODEL, such as `tools-fails`."""
    with endpoint() as url:
        flags = ["--tasks", TASK, "--max-steps", "20", "--base-url", url]
        for agent in ("llm", "react", "tools"):
            for model in SCRIPTS:
                name = f"{agent}-{model}"
                prism("run", *flags, "--agent", agent, "--model", model, "--name", name)
        pictures = ["--agent", "llm", "--model", "wins", "--preset", "visual-map"]
        prism("run", *flags, *pictures, "--name", "pictures")
    prism("run", "--agent", "expert", "--tasks", "B-1-02,B-2-01,R-7-03", "--name", "expert")
    prism("run", "--agent", "symbolic", "--tasks", "B-1-0*,R-7-03", "--name", "rules")
    prism("run", "--agent", "always_act", "--tasks", "C-stop-1-967100-*", "--name", "challenge")
    evaluate(outside_agent, TASK, name="outside", db=db)
