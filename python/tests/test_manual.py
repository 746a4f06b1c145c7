import pandas as pd
from manual import run_example

from prism_workbench import diagnose, findings, results, steps


def test_evaluates_an_agent() -> None:
    run_example("Evaluate an agent")
    assert results("switcher")["success"].tolist() == [True, False]


def test_steps_the_environment() -> None:
    assert run_example("Gymnasium")["terminated"] is True


def test_finds_out_why() -> None:
    effects = run_example("Find out why")["effects"]
    assert isinstance(effects, pd.DataFrame)
    assert effects[["aid", "rescues", "placeboRescues"]].to_numpy().tolist() == [
        ["plain_view", 1, 0],
        ["double_steps", 0, 0],
    ]
    assert diagnose("near_sighted")["object"].tolist() == ["milk_1"]
    assert diagnose("near_sighted", where="tier:basic")["stage"].empty
    assert steps("near_sighted")["isBlocker"].sum() == 1
    unchanged = findings("near_sighted", against="near_sighted")
    assert unchanged[["failures", "before", "after"]].to_numpy().tolist() == [[1, 1, 1]]


def test_steps_many_environments() -> None:
    info = run_example("Many environments", "training")["info"]
    assert isinstance(info, dict)
    assert len(info["admissible"]) == 64
    assert set(info["reason"]) <= {None, "blocked"}
