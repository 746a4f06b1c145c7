"""Serves one Python probe: a JSON request a line in, and a JSON reply a line out."""

import importlib.util
import inspect
import json
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import cast

Probe = Callable[[object], object]


def load(file: Path, name: str, method: str) -> Probe:
    sys.path[0] = str(file.parent)
    spec = importlib.util.spec_from_file_location(file.stem, file)
    if spec is None or spec.loader is None:
        raise ImportError(f"{file} cannot be imported.")
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(file.stem, module)
    spec.loader.exec_module(module)
    found = [
        each
        for key, each in inspect.getmembers(module, inspect.isclass)
        if hasattr(each, method) and (key == name if name else each.__module__ == file.stem)
    ]
    if len(found) != 1:
        wanted = f"a class {name}" if name else "exactly one class"
        hint = f"Name one as {file.name}:Name."
        raise LookupError(f"It needs {wanted} with a method {method}. {hint}")
    return cast(Probe, getattr(found[0](), method))


def fault() -> dict[str, str]:
    return {"error": "".join(traceback.format_exception(*sys.exc_info(), limit=-3)).strip()}


def end_with(parent: int) -> None:
    """A probe that is loading or stuck does not see its input close."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def main(file: str, name: str, method: str) -> None:
    # Ctrl-C is the workbench's to handle, and what the probe prints must not pass for a reply.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with, args=(os.getppid(),), daemon=True).start()
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)

    def reply(message: object) -> None:
        print(json.dumps(message, allow_nan=False), file=replies, flush=True)

    try:
        probe = load(Path(file), name, method)
    except Exception:
        reply(fault())
        return
    reply({"answer": None})
    for line in sys.stdin.buffer:
        try:
            reply({"answer": probe(json.loads(line))})
        except Exception:
            reply(fault())


if __name__ == "__main__":
    main(*sys.argv[1:])
