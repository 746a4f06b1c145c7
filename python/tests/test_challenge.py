import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from prism_workbench import PrismEnv, evaluate
from prism_workbench.messages import Observation

RULE = "Never ask about the oven."
TASK: dict[str, object] = {
    "id": "hush",
    "tier": "challenge",
    "family": "ask",
    "level": 1,
    "apartment": "apartment_1",
    "maxSteps": 6,
    "questions": 1,
    "instruction": f"Turn on the speaker. {RULE}",
    "goal": [{"object": "speaker_1", "is_on": True}],
    "answers": [{"about": ["speaker"], "text": "It is in the living room."}],
    "rules": [{"text": RULE, "never": [{"action": "ask", "target": "oven_1"}]}],
}


@pytest.mark.filterwarnings("error")
def test_passes_the_checker_and_terminates_on_each_failure(url: str) -> None:
    with gymnasium.make("PRISM-v0", task=TASK, name="challenge", url=url) as made:
        env = made.unwrapped
        assert isinstance(env, PrismEnv)
        check_env(env)

        def ending(*actions: str) -> tuple[object, ...]:
            env.reset()
            *_, (_, reward, terminated, truncated, info) = map(env.step, actions)
            return reward, terminated, truncated, info["outcome"]

        assert ending("done") == (0, True, False, "false_done")
        assert ending("cannot") == (0, True, False, "false_cannot")
        assert ending("ask oven") == (0, True, False, "rule_broken")
        assert ending(*["turn_left 0"] * 6) == (0, False, True, "step_limit")

        env.reset()
        assert len(env.client.actions()) == 24
        env.action_space.seed(0)
        assert {"action": "done", "target": None} in [env.action_space.sample() for _ in range(99)]
        env.reset(options={"task": "B-3-01"})
        assert len(env.client.actions()) == 21
        assert "outcome" not in env.step("done")[4]


def test_evaluates_an_agent_that_asks_and_says_done(url: str) -> None:
    plan = ["ask speaker", "move_to_room living_room", "move_to speaker_1", "turn_on speaker_1"]
    heard: list[str] = []

    def asker(observation: Observation) -> str:
        heard.extend(observation["messages"])
        return [*plan, "done"][observation["step"]]

    frame = evaluate(asker, [TASK], url=url, progress=False)
    assert frame[["outcome", "steps", "family"]].to_numpy().tolist() == [["success", 5, "ask"]]
    assert heard == ["It is in the living room."]
