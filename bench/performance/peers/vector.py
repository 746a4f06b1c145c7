"""Prints, as JSON, the rate and memory of 64 of our environments under random admissible commands.

python vector.py STEPS OPTIONS. Resets are timed. Starting, and choosing a command, are not.
"""

import json
import random
import sys
import time
from pathlib import Path

import gymnasium
import psutil

sys.path.insert(0, str(Path(__file__).parents[3] / "python/src"))

ENVS = 64
READINGS = 20


def megabytes() -> float:
    """Resident in this process and in those that it started."""
    own = psutil.Process()
    return sum(each.memory_info().rss for each in (own, *own.children(recursive=True))) / 1e6


def measure(steps: int, options: dict[str, object]) -> dict[str, object]:
    began = time.perf_counter()
    envs = gymnasium.make_vec(
        "prism_workbench:PRISM-v0",
        ENVS,
        vectorization_mode="vector_entry_point",
        **{"task": "all", "log": False, "admissible": True, **options},
    )
    _, info = envs.reset(seed=0)
    start = time.perf_counter() - began
    chance, rounds, spent, taken, memory = random.Random(0), steps // ENVS, 0.0, 0, []
    for index in range(1, rounds + 1):
        actions = [chance.choice(commands) for commands in info["admissible"]]
        began = time.perf_counter()
        *_, info = envs.step(actions)
        spent += time.perf_counter() - began
        # An environment that is reset takes no step.
        taken += int(info["_ok"].sum()) if "ok" in info else 0
        if index % (rounds // READINGS) == 0:
            memory.append(megabytes())
    envs.close()
    return {"rate": taken / spent, "start": start, "memory": memory}


if __name__ == "__main__":
    print(json.dumps(measure(int(sys.argv[1]), json.loads(sys.argv[2]))))
