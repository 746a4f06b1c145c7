"""The forms that an agent may take, and how one plays an episode."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from .client import Episode
from .messages import ActionLike, Observation

Policy = Callable[[Observation], ActionLike]


@runtime_checkable
class Agent(Protocol):
    def act(self, observation: Observation, /) -> ActionLike: ...


AgentLike = Policy | Agent | type[Agent]


def fresh_policy(agent: AgentLike) -> Policy:
    """A class is made anew for each episode. An object is reset, if it has a `reset`."""
    player: object = agent() if isinstance(agent, type) else agent
    if callable(reset := getattr(player, "reset", None)):
        reset()
    if isinstance(player, Agent):
        return player.act
    if callable(player):
        return player
    raise TypeError("An agent is a function of the observation, or has such a method named act.")


def play(policy: Policy, episode: Episode) -> bool:
    """Plays to the end, and tells whether it was a success."""
    observation = episode.observation
    while True:
        result = episode.step(policy(observation))
        if result["done"]:
            return result["success"]
        observation = result["observation"]
        observation["feedback"] = {
            "ok": result["ok"],
            "reason": result["reason"],
            "message": result["message"],
            "delta": result["delta"],
        }
