import argparse
import os
import socket
import sys
from contextlib import closing, suppress
from importlib.util import find_spec
from typing import cast

from prism_workbench.errors import PrismError
from prism_workbench.training import TrainingEnv, TrainingOptions

_LAST_PORT = 65_535


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m prism_workbench.openenv",
        description="Serves the training environment to OpenEnv's clients, and prints its address.",
    )
    add = parser.add_argument
    add("--task", help="the selection to serve (all)")
    add("--only", help="a selection that narrows it")
    add("--family", nargs="+", help="draw fresh challenge tasks of these families instead")
    add("--level", nargs="+", type=int, help="their levels (1)")
    add("--vary", nargs="*", choices=["start", "objects"], help="what a seed varies (alone, both)")
    add("--reward", choices=["success", "clauses", "steps_to_go"], default="success")
    add("--teacher", choices=["oracle", "expert"], help="add its action to the state's info")
    add("--admissible", action="store_true", help="add the allowed commands to the state's info")
    add("--log", type=float, default=1, help="the share of episodes to log (1)")
    add("--name", default="openenv", help="the run to log them under (openenv)")
    add("--db", help="the database to log them in")
    add("--host", default="127.0.0.1", help="whoever can reach it can play (127.0.0.1)")
    add("--port", type=int, default=8000, help="0 takes a free one (8000)")
    add("--max-sessions", type=int, default=64, help="how many clients may play at once (64)")
    return parser


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Connections inherit it. Without it, a short reply may wait for the last one's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _run(task: str | None, host: str, port: int, max_sessions: int, **flags: object) -> None:
    if max_sessions < 1:
        raise ValueError("--max-sessions starts at 1.")
    if not 0 <= port <= _LAST_PORT:
        raise ValueError(f"--port is from 0 to {_LAST_PORT}.")
    if not host:
        raise ValueError("--host needs an address.")
    if not find_spec("openenv"):
        raise ValueError(
            'OpenEnv is an extra. In the checkout, run: pip install "./python[openenv]"'
        )
    vary = True if flags["vary"] == [] else flags["vary"] or False
    options = cast(TrainingOptions, {**flags, "vary": vary, "text": True})
    with _listen(host, port) as listener, closing(TrainingEnv(task, **options)) as template:
        # OpenEnv imports Gradio, which takes seconds. So it comes after the flags are checked.
        os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
        from .server import serve

        address = f"[{host}]" if ":" in host else host
        print(f"http://{address}:{listener.getsockname()[1]}", flush=True)
        serve(listener, template, max_sessions)


if __name__ == "__main__":
    try:
        with suppress(KeyboardInterrupt):
            _run(**vars(_parser().parse_args()))
    except (OSError, PrismError, ValueError) as error:
        sys.exit(f"prism: {error}")
