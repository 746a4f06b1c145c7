from manual import run_example

from prism_workbench import results


def test_evaluates_an_agent() -> None:
    run_example("Evaluate an agent")
    assert results("switcher")["success"].tolist() == [True, False]


def test_steps_the_environment() -> None:
    assert run_example("Gymnasium")["terminated"] is True
