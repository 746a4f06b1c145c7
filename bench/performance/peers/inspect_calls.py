"""Has Inspect make recorded calls, an episode a sample, and log them as it does by default.

python inspect_calls.py EPISODES.json BASE_URL AT_ONCE LOG_FOLDER
"""

import json
import sys
from pathlib import Path

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver

Call = tuple[str, str]


@solver
def recorded(file: str) -> Solver:
    episodes: list[list[Call]] = json.loads(Path(file).read_text())

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        for system, user in episodes[int(state.sample_id) - 1]:
            messages = [ChatMessageSystem(content=system), ChatMessageUser(content=user)]
            state.output = await get_model().generate(messages)
        return state

    return solve


if __name__ == "__main__":
    file, base_url, at_once, log_folder = sys.argv[1:]
    count = len(json.loads(Path(file).read_text()))
    [log] = eval(
        Task(dataset=[Sample(input="Play.") for _ in range(count)], solver=recorded(file)),
        model=get_model("openai-api/loopback/scripted", base_url=base_url, api_key="none"),
        max_connections=int(at_once),
        max_samples=int(at_once),
        log_dir=log_folder,
        display="none",
    )
    sys.exit(0 if log.status == "success" else f"Inspect failed: {log.error}")
