"""The forms that an agent may take, and how one plays an episode."""

import asyncio
import functools
import inspect
import threading
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar, cast, runtime_checkable

from .client import Episode
from .errors import GiveUp
from .messages import ActionLike, Feedback, Observation, PastStep

Policy = Callable[[Observation], ActionLike | Awaitable[ActionLike]]

_Value = TypeVar("_Value")


@runtime_checkable
class Agent(Protocol):
    def act(self, observation: Observation, /) -> ActionLike | Awaitable[ActionLike]: ...


AgentLike = Policy | Agent | type[Agent]


@functools.cache
def _event_loop() -> asyncio.AbstractEventLoop:
    """One for all, since a client is bound to its loop. It has its own thread, for notebooks."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


_loop_lock = threading.Lock()


class _ExitError(Exception):
    """Carries an exit to the caller. Raised as it is, it would stop the loop and never arrive."""

    def __init__(self, error: BaseException) -> None:
        self.error = error


def _awaited(value: _Value | Awaitable[_Value]) -> _Value:
    if not inspect.isawaitable(value):
        return value

    async def wait() -> _Value:
        try:
            return await cast(Awaitable[_Value], value)
        except (SystemExit, KeyboardInterrupt) as error:
            raise _ExitError(error) from None

    with _loop_lock:
        loop = _event_loop()
    future = asyncio.run_coroutine_threadsafe(wait(), loop)
    try:
        return future.result()
    except _ExitError as carrier:
        raise carrier.error from None
    finally:
        # After Ctrl-C it would go on, and spend, with nobody waiting for its action.
        future.cancel()


def can_resume(agent: AgentLike) -> bool:
    return callable(getattr(agent, "resume", None))


def fresh_policy(agent: AgentLike, history: list[PastStep] | None = None) -> Policy:
    """A class is made anew for each episode. An object is reset, if it has a `reset`.

    The `history` of a paused episode is then given to its `resume`.
    """
    player: object = agent() if isinstance(agent, type) else agent
    if callable(reset := getattr(player, "reset", None)):
        _awaited(reset())
    if history is not None and callable(resume := getattr(player, "resume", None)):
        _awaited(resume(history))
    if isinstance(player, Agent):
        return player.act
    if callable(player):
        return player
    raise TypeError("An agent is a function of the observation, or has such a method named act.")


def _feedback(result: Feedback | PastStep) -> Feedback:
    return {
        "ok": result["ok"],
        "reason": result["reason"],
        "message": result["message"],
        "delta": result["delta"],
    }


def play(policy: Policy, episode: Episode, stop: threading.Event | None = None) -> bool:
    """Plays to the end, and tells whether it was a success. `stop` acts as Ctrl-C."""
    observation = episode.observation
    if episode.history:
        observation["feedback"] = _feedback(episode.history[-1])
    while not (stop and stop.is_set()):
        try:
            action = cast(ActionLike, _awaited(policy(observation)))
        except GiveUp:
            episode.give_up()
            return False
        result = episode.step(action)
        if result["done"]:
            return result["success"]
        observation = result["observation"]
        observation["feedback"] = _feedback(result)
    raise KeyboardInterrupt
