import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from plans import PLAN

from prism_workbench import PrismEnv, results


@pytest.mark.filterwarnings("error")
def test_passes_the_checker_and_leaves_no_unscored_episode() -> None:
    with gymnasium.make("PRISM-v0", task="B-3-*") as env:
        check_env(env.unwrapped)
        assert len({env.reset(seed=seed)[1]["task"] for seed in range(4)}) > 1
    assert set(results("gymnasium")["outcome"]) == {"abandoned"}


def test_tells_success_from_the_step_limit(url: str) -> None:
    with PrismEnv("B-3-01", name="endings", url=url) as env:
        env.reset()
        assert env.episode
        solved = env.episode.id
        assert [env.step(action)[1:4] for action in PLAN][-2:] == [
            (0, False, False),
            (1, True, False),
        ]
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step("turn_left")

        observation, _ = env.reset(options={"episode": solved, "step": 4})
        endings = [env.step("turn_left")[1:4] for _ in range(observation["stepsLeft"])]
        assert endings == [(0, False, False)] * 56 + [(0, False, True)]
        with pytest.raises(ValueError, match="tsak"):
            env.reset(options={"tsak": "B-1-01"})


@pytest.mark.parametrize(
    ("mode", "settings"),
    [("sync", {}), ("async", {}), ("async", {"context": "spawn"})],
    ids=["sync", "async", "spawn"],
)
def test_works_in_a_vector_environment(mode: str, settings: dict[str, str]) -> None:
    envs = gymnasium.make_vec(
        "PRISM-v0", 2, vectorization_mode=mode, vector_kwargs=settings, task="B-3-01"
    )
    try:
        first, _ = envs.reset(seed=0)
        for action in PLAN:
            seen, rewards, terminated, _, info = envs.step((action, "open nothing_1"))
        assert seen in envs.observation_space
        assert [each["room"] for each in (*first, *seen)] == [
            "hallway",
            "hallway",
            "living_room",
            "hallway",
        ]
        assert (list(rewards), list(terminated)) == ([1, 0], [True, False])
        assert list(info["reason"]) == [None, "unknown_target"]
        seen, *_ = envs.step(envs.action_space.sample())
        assert [each["step"] for each in seen] == [0, 5]
    finally:
        envs.close()
    assert sorted(results("gymnasium")["outcome"]) == ["abandoned", "success"]
