import copy
import pickle
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import cast

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import TimeLimit
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics
from plans import PLAN

from prism_workbench import (
    GiveUp,
    Observation,
    PrismEnv,
    PrismError,
    TrainingEnv,
    VectorEnv,
    attribute,
    evaluate,
    image_array,
    results,
)
from prism_workbench.training import TrainingOptions

TASKS = "B-3-02,B-3-03,B-2-28"


def column(infos: dict[str, object], field: str) -> list[str]:
    return list(cast(list[str], infos[field]))


def test_a_call_without_training_options_is_as_it_was() -> None:
    spec = gymnasium.make("PRISM-v0", task="B-3-01", render_mode=None).unwrapped.spec
    assert spec
    for name in ("PRISM-v0", spec):
        envs = gymnasium.make_vec(
            name, 2, wrappers=[lambda env: TimeLimit(env, 5)], vector_kwargs={"copy": False}
        )
        assert isinstance(envs, SyncVectorEnv)
        assert isinstance(envs.envs[0].unwrapped, PrismEnv)


@pytest.mark.filterwarnings("error")
def test_passes_the_checker_and_makes_no_database(database: Path) -> None:
    options = {"vary": True, "admissible": True, "text": True, "reward": "steps_to_go"}
    with gymnasium.make("PRISM-v0", task=TASKS, log=False, **options) as env:  # type: ignore[arg-type]
        check_env(env.unwrapped, skip_render_check=True, skip_close_check=True)
        _, info = env.reset(seed=0)
        assert {env.action_space.sample() for _ in range(999)} == set(info["admissible"])
    assert not database.exists()


def test_renders_what_an_observation_shows() -> None:
    with TrainingEnv("B-3-01", log=False, image=True, render_mode="rgb_array") as env:
        env.reset()
        before = env.render()
        observation = env.step(PLAN[0])[0]
        after = env.render()
    assert after is not None
    assert before is not None
    assert (after.shape, after.dtype.name) == ((512, 512, 3), "uint8")
    assert np.array_equal(after, image_array(observation))
    assert np.abs(after.astype(int) - before).mean() > 5


@pytest.mark.parametrize("mode", AutoresetMode)
def test_steps_as_gymnasiums_own_vector_environment_does(mode: AutoresetMode) -> None:
    options: TrainingOptions = {"log": False, "teacher": "oracle", "vary": "start"}
    single = TrainingEnv(TASKS, **options)
    theirs = SyncVectorEnv([lambda: copy.deepcopy(single)] * 3, autoreset_mode=mode)
    ours = VectorEnv(3, TASKS, threads=2, autoreset_mode=mode, **options)
    with single, closing(theirs), closing(ours):
        observations, infos = ours.reset(seed=5)
        assert data_equivalence((observations, infos), theirs.reset(seed=5), exact=True)
        wins = 0
        for _ in range(20):
            actions = tuple(column(infos, "teacher"))
            observations, rewards, terminated, truncated, infos = stepped = ours.step(actions)
            assert data_equivalence(stepped, theirs.step(actions), exact=True)
            assert observations in ours.observation_space
            wins += int(rewards.sum())
            if mode == AutoresetMode.DISABLED and terminated.any():
                reset = ours.reset(options={"reset_mask": terminated | truncated})
                assert data_equivalence(reset, theirs.reset(options={"reset_mask": terminated}))
                infos["teacher"] = np.where(
                    terminated, column(reset[1], "teacher"), column(infos, "teacher")
                )
        assert wins >= 6


def test_samples_the_same_episodes_at_each_checkpoint() -> None:
    envs = gymnasium.make_vec(
        "PRISM-v0", 8, "vector_entry_point", task=TASKS, vary=True, teacher="oracle", log=0.5
    )
    wrapped = DictInfoToList(RecordEpisodeStatistics(envs))
    played = []
    with closing(envs):
        for name in ("before", "after"):
            cast(VectorEnv, envs).name = name
            _, infos = wrapped.reset(seed=0)
            for _ in range(12):
                *_, infos = wrapped.step([info["teacher"] for info in infos])
                played += [info["task"] for info in infos if "episode" in info]
    before, after = (results(name).query("success == True")["task"] for name in ("before", "after"))
    assert set(results("before")["outcome"]) == {"success", "cancelled"}
    assert set(before) == set(after)
    assert set() < set(before) < set(played)


def test_a_group_shares_each_start_and_may_wait_for_its_slowest() -> None:
    envs = VectorEnv(4, TASKS, group_size=2, autoreset_mode="Disabled", vary=True, log=False)
    with closing(envs):
        starts = column(envs.reset()[1], "task")
        envs.reset(options={"reset_mask": np.array([False, True, False, False])})
        starts += column(envs.reset()[1], "task")
        assert (starts[::2], len(set(starts))) == (starts[1::2], 4)

        chosen = envs.reset(seed=0, options={"task": ["B-3-01", *envs.task_ids]})[1]
        ids = [each.partition("~")[0] for each in column(chosen, "task")]
        assert ids == ["B-3-01", "B-2-28", "B-3-02", "B-3-03"]
        again = envs.reset(options={"task": [*column(chosen, "task")[1:], "B-3-02"]})[1]
        assert column(again, "task")[:3] == column(chosen, "task")[1:]

        envs.reset(options={"task": "B-3-01"})
        for action in (*PLAN[:3], "move_to tv_1", PLAN[3]):
            envs.step([action, "turn_left", "turn_left", "turn_left"])
        _, rewards, terminated, *_ = envs.step([None, "turn_left", "turn_left", "turn_left"])
        assert (rewards[0], list(terminated)) == (0, [False] * 4)
        with pytest.raises(gymnasium.error.ResetNeeded):
            envs.step(["turn_left"] * 4)


def test_a_copy_or_a_pickle_goes_on_by_itself() -> None:
    with gymnasium.make("PRISM-v0", task="B-3-01", log=True, reward="clauses") as env:
        env.reset(seed=0)
        for action in PLAN[:3]:
            env.step(action)
        pickled = pickle.dumps(env)
        with copy.deepcopy(env) as twin, pickle.loads(pickled) as loaded:
            assert env.step("turn_off speaker_1")[4]["goalShare"] == 0
            won = twin.step(PLAN[3])
            assert (won[1:3], loaded.step(PLAN[3])) == ((0.5, True), won)
            twin.reset()
            twin.step("turn_left")
        assert env.step("turn_left")[0]["step"] == 5
    program = f"import pickle, sys; print(pickle.load(sys.stdin.buffer).step({PLAN[3]!r})[1:3])"
    assert (
        subprocess.check_output([sys.executable, "-c", program], input=pickled) == b"(0.5, True)\n"
    )
    assert results("gymnasium")[["outcome", "steps"]].to_numpy().tolist() == [["abandoned", 5]]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"log": 5}, "share from 0 to 1"),
        ({"log": False, "url": "http://127.0.0.1:9"}, "takes db but no url"),
        ({"log": False, "admisible": True}, 'no option "admisible"'),
        ({"family": "stop", "task": "dev"}, "takes no task"),
        ({"level": 2}, "needs a family"),
        ({"reward": "dense", "family": "stopp"}, "(?s)reward: .*steps_to_go.*family: .*chores"),
    ],
)
def test_names_what_is_wrong_with_an_option(options: dict[str, object], message: str) -> None:
    with pytest.raises((TypeError, ValueError, PrismError), match=message):
        gymnasium.make("PRISM-v0", **options)  # type: ignore[arg-type]


def test_a_policy_is_evaluated_and_aided_with_the_observations_that_it_trained_on() -> None:
    given: list[Observation] = []

    def quitter(observation: Observation) -> str:
        given.append(observation)
        raise GiveUp

    with TrainingEnv("B-3-01", log=False, admissible=True) as env:
        first = env.reset()[0]
    evaluate(quitter, "B-3-01", admissible=True)
    attribute(quitter, "quitter", aids="double_steps", admissible=True)
    assert given[0] == first
    assert [each["admissible"] for each in given] == [first["admissible"]] * 3


def test_samples_some_episodes_of_a_single_task() -> None:
    with TrainingEnv(["B-3-01"], log=0.5) as env:
        env.reset(seed=0)
        for _ in range(12):
            env.step("turn_left")
            env.reset()
        assert "\ufffd\\ud800" in str(env.step("open \ud83d\\ud800")[4]["message"])
        with pytest.warns(UserWarning, match="int64"):
            env.step(np.int64(3))  # type: ignore[arg-type]
    assert 3 <= len(results("gymnasium")) <= 10
