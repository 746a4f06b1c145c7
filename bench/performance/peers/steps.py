"""Prints a peer's steps a second under seeded random actions. Resets are not timed.

python steps.py minigrid|textworld SECONDS
"""

import contextlib
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

EPISODE_STEPS = 60


def rate(reset: Callable[[], object], step: Callable[[], bool], seconds: float) -> float:
    """`step` says whether the episode has ended."""
    steps, spent = 0, 0.0
    while spent < seconds:
        reset()
        began = time.perf_counter()
        for _ in range(EPISODE_STEPS):
            steps += 1
            if step():
                break
        spent += time.perf_counter() - began
    return steps / spent


def minigrid_rate(seconds: float) -> float:
    import gymnasium

    env = gymnasium.make("minigrid:BabyAI-BossLevel-v0").unwrapped
    chance = random.Random(0)

    def step() -> bool:
        _, _, terminated, truncated, _ = env.step(chance.randrange(7))
        return bool(terminated or truncated)

    return rate(lambda: env.reset(seed=chance.randrange(2**31)), step, seconds)


def textworld_rate(seconds: float) -> float:
    """A house of about our size, which lists its admissible commands at each step."""
    import textworld

    with tempfile.TemporaryDirectory() as folder:
        options = textworld.GameOptions()
        options.seeds, options.nb_rooms, options.nb_objects, options.quest_length = 0, 6, 40, 8
        options.path = str(Path(folder) / "house.z8")
        file, _ = textworld.make(options)
        env = textworld.start(file, textworld.EnvInfos(admissible_commands=True))
        chance = random.Random(0)

        def step() -> bool:
            _, _, done = env.step(chance.choice(env.state.admissible_commands))
            return bool(done)

        return rate(env.reset, step, seconds)


if __name__ == "__main__":
    measure = {"minigrid": minigrid_rate, "textworld": textworld_rate}[sys.argv[1]]
    # Both libraries chatter.
    with contextlib.redirect_stdout(sys.stderr):
        found = measure(float(sys.argv[2]))
    print(found)
