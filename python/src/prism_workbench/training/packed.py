"""Reads the timesteps that `src/service/training/packed.ts` writes."""

import sys
from typing import NamedTuple, TypedDict, cast

from typing_extensions import NotRequired

from prism_workbench.messages import Observation


class Timestep(NamedTuple):
    observation: Observation
    reward: float
    terminated: bool
    truncated: bool
    info: dict[str, object]


class Constants(TypedDict):
    """The fields that stay the same through an episode, which are sent only once."""

    instruction: str
    inventory: dict[str, list[str]]
    briefing: NotRequired[str]


class Packed(TypedDict):
    constants: NotRequired[Constants]
    observation: dict[str, object]
    reward: float
    info: dict[str, object]


def interned(constants: Constants) -> Constants:
    """Each step copies the inventory, which is quicker if all episodes share its strings."""
    inventory = constants["inventory"]
    return {
        **constants,
        "inventory": {room: [*map(sys.intern, inventory[room])] for room in inventory},
    }


def unpack(sent: Packed, constants: Constants) -> Timestep:
    """It shares nothing that can be changed with `constants`, or with another timestep."""
    seen, info = sent["observation"], sent["info"]
    seen.update(constants)
    seen["inventory"] = {room: classes[:] for room, classes in constants["inventory"].items()}
    values = iter(cast("list[object]", seen["visible"]))
    seen["visible"] = [
        {"id": a, "class": b, "near": c, "state": d, "room": e, "partOf": f, "distance": g}
        for a, b, c, d, e, f, g in zip(*[values] * 7, strict=True)
    ]
    if "admissible" in seen:
        commands = cast("str", seen["admissible"]).split("\n")
        seen["admissible"], info["admissible"] = commands, commands[:]
    # JSON writes 0.0 as 0, and a vector environment types each array by its first value.
    info["goalShare"] = float(cast("float", info["goalShare"]))
    outcome = info.get("outcome")
    truncated = outcome == "step_limit"
    terminated = bool(outcome) and not truncated
    return Timestep(cast("Observation", seen), float(sent["reward"]), terminated, truncated, info)
