"""Only what an agent did itself is scored."""

import asyncio
import copy
import errno
import pickle
import socket
import ssl
from http.client import IncompleteRead

import pytest
from plans import PLAN

from prism_workbench import ActionLike, GiveUp, Observation, PrismEnv, PrismError, evaluate, results
from prism_workbench.command import run_command
from prism_workbench.outage import is_outage


class ThrottledError(Exception):
    status_code = 429


def follow(observation: Observation) -> ActionLike:
    return PLAN[observation["step"]]


@pytest.mark.parametrize("outage", [ConnectionError, ThrottledError, KeyboardInterrupt])
def test_plays_an_episode_again_after_an_outage(outage: type[BaseException], url: str) -> None:
    def unlucky(observation: Observation) -> ActionLike:
        if observation["step"] == 2:
            raise outage
        return follow(observation)

    name = outage.__name__
    with pytest.raises(outage):
        evaluate(unlucky, "B-3-01", name=name, url=url)
    assert results(name, url=url)["outcome"].tolist() == ["pending"]
    assert evaluate(follow, "B-3-01", name=name, url=url)["outcome"].tolist() == ["success"]


def test_takes_up_an_episode_whose_run_was_stopped() -> None:
    def stopped(observation: Observation) -> ActionLike:
        if observation["step"] == 2:
            run_command("cancel", "mine", db=None)
        return follow(observation)

    with pytest.raises(PrismError):
        evaluate(stopped, "B-3-01", name="mine")
    assert evaluate(follow, "B-3-01", name="mine")["outcome"].tolist() == ["success"]


class GroupError(Exception):
    """As an `ExceptionGroup`, which Python 3.10 lacks."""

    def __init__(self, *exceptions: Exception) -> None:
        self.exceptions = exceptions


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        (socket.gaierror(-3, "Temporary failure in name resolution"), True),
        (OSError(errno.ENETUNREACH, "Network is unreachable"), True),
        (ssl.SSLEOFError(), True),
        (IncompleteRead(b""), True),
        (GroupError(ThrottledError(), GroupError(ConnectionError())), True),
        (GroupError(ConnectionError(), KeyError()), False),
        (FileNotFoundError(errno.ENOENT, "No such file"), False),
    ],
)
def test_tells_a_lost_connection_from_a_bug(error: Exception, *, expected: bool) -> None:
    assert is_outage(error) == expected


def test_gives_its_history_to_an_agent_that_can_resume(url: str) -> None:
    asked: list[int] = []

    class Resuming:
        taken = 0

        def resume(self, history: list[object]) -> None:
            self.taken = len(history)

        def act(self, observation: Observation) -> ActionLike:
            asked.append(observation["step"])
            if len(asked) == 3:
                raise TimeoutError
            self.taken += 1
            return PLAN[self.taken - 1]

    with pytest.raises(TimeoutError):
        evaluate(Resuming, "B-3-01", url=url)
    assert evaluate(Resuming, "B-3-01", url=url)["success"].tolist() == [True]
    assert asked == [0, 1, 2, 2, 3]


def test_awaits_an_async_agent(url: str) -> None:
    async def patient(observation: Observation) -> ActionLike:
        await asyncio.sleep(0)
        return follow(observation)

    assert evaluate(patient, "B-3-01", url=url)["success"].tolist() == [True]


def test_lets_an_async_agent_exit(url: str) -> None:
    async def leaving(observation: Observation) -> ActionLike:
        if observation["step"] == 1:
            raise SystemExit
        return follow(observation)

    with pytest.raises(SystemExit):
        evaluate(leaving, "B-3-01", name="leaving", url=url)
    assert results("leaving", url=url)["outcome"].tolist() == ["pending"]


def test_fails_a_whole_task_that_the_agent_gives_up(url: str) -> None:
    def quitter(_: Observation) -> ActionLike:
        raise GiveUp

    task = {
        "id": "mine",
        "tier": "basic",
        "scenario": 3,
        "apartment": "apartment_1",
        "instruction": "Switch the speaker on.",
        "goal": [{"object": "speaker", "is_on": True}],
    }
    frame = evaluate(quitter, [task], url=url)
    assert frame[["task", "outcome", "steps"]].to_numpy().tolist() == [["mine", "abandoned", 0]]


def test_copies_an_environment_until_it_is_reset(url: str) -> None:
    with PrismEnv("B-3-01", name="copied", url=url) as env:
        with pickle.loads(pickle.dumps(env)) as twin:
            assert twin.reset()[1]["task"] == "B-3-01"
        env.reset()
        with pytest.raises(TypeError, match="reset"):
            copy.deepcopy(env)
