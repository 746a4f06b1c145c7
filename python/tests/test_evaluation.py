import json
import threading
from pathlib import Path

import pytest
from plans import PLAN

from prism_workbench import ActionLike, Observation, evaluate

TASKS = ["B-3-01", "B-3-02", "B-3-03"]


class Scripted:
    def __init__(self) -> None:
        self.plan = iter(PLAN)

    def act(self, observation: Observation) -> ActionLike:
        assert ("feedback" in observation) == (observation["step"] > 0)
        return next(self.plan, {"action": "open", "target": "nothing_1", "tokens": 1})


def test_resumes_after_the_agent_raises(capsys: pytest.CaptureFixture[str]) -> None:
    class Fragile(Scripted):
        episodes = 0

        def reset(self) -> None:
            self.episodes += 1
            self.plan = iter(PLAN)

        def act(self, observation: Observation) -> ActionLike:
            if (self.episodes, observation["step"]) in [(2, 2), (3, 0)]:
                raise KeyError("a bug of its own")
            return super().act(observation)

    agent = Fragile()
    for _ in range(2):
        with pytest.raises(KeyError):
            evaluate(agent, TASKS)
    frame = evaluate(agent, TASKS)

    assert frame[["task", "outcome", "steps", "success"]].to_numpy().tolist() == [
        ["B-3-01", "success", 4, True],
        ["B-3-02", "abandoned", 2, False],
        ["B-3-03", "step_limit", 60, False],
    ]
    assert frame["tokens"].isna().all()
    assert frame.attrs["report"]["overall"]["srBounds"] == pytest.approx([1 / 3, 1 / 3])
    assert "Fragile (2 scored earlier): 100%" in capsys.readouterr().err


def test_plays_repeats_at_once_each_with_its_own_memory(url: str) -> None:
    together = threading.Barrier(3, timeout=60)

    class Gregarious(Scripted):
        def act(self, observation: Observation) -> ActionLike:
            together.wait()
            return super().act(observation)

    frame = evaluate(Gregarious, "B-3-01", repeats=3, concurrency=3, url=url)
    assert frame["repeat"].tolist() == [0, 1, 2]
    assert frame["success"].tolist() == [True] * 3
    with pytest.raises(ValueError, match="Pass its class"):
        evaluate(Gregarious(), concurrency=2, url=url)


def test_plays_a_shard_of_a_task_file(tmp_path: Path, url: str) -> None:
    task = {
        "tier": "basic",
        "scenario": 3,
        "apartment": "apartment_1",
        "instruction": "Switch the speaker on.",
        "goal": [{"object": "speaker", "is_on": True}],
    }
    file = tmp_path / "my, tasks.json"
    file.write_text(json.dumps([{"id": name, **task} for name in "abcd"]))
    frame = evaluate(Scripted, file, shard=(2, 2), url=url)
    assert frame[["task", "steps"]].to_numpy().tolist() == [["b", 3], ["d", 3]]


def test_does_not_take_one_lambda_for_another(url: str) -> None:
    solved = evaluate(lambda seen: PLAN[seen["step"]], "B-3-01", url=url)
    failed = evaluate(lambda _: "open nothing_1", "B-3-01", url=url)
    assert [*solved["outcome"], *failed["outcome"]] == ["success", "step_limit"]
