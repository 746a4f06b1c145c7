"""Gymnasium's spaces for the protocol's observations and actions, which are JSON of no set size."""

from collections.abc import Mapping, Sequence

from gymnasium.spaces import Space

from .messages import ActionLike, Observation, action_fields

_FIELDS: Mapping[str, type | tuple[type, ...]] = {
    "instruction": str,
    "step": int,
    "stepsLeft": int,
    "room": str,
    "adjacentRooms": list,
    "inventory": dict,
    "visible": list,
    "holding": (str, type(None)),
    "highlighted": (str, type(None)),
    "pose": dict,
}

_OPTIONAL_FIELDS: Mapping[str, type] = {"messages": list, "questionsLeft": int}

# The others need the id of something in the scene, which a space does not know.
SAMPLED_ACTIONS = (
    "move_forward",
    "move_backward",
    "move_left",
    "move_right",
    "turn_left",
    "turn_right",
    "look_up",
    "look_down",
    "move_forward_to_wall",
    "drop_held",
)
SAMPLED_ENDINGS = ("done", "cannot")


class ObservationSpace(Space[Observation]):
    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: object = None, probability: object = None) -> Observation:
        """An empty room, faced in some direction."""
        return {
            "instruction": "",
            "step": 0,
            "stepsLeft": 0,
            "room": "",
            "adjacentRooms": [],
            "inventory": {},
            "visible": [],
            "holding": None,
            "highlighted": None,
            "pose": {"x": 0, "z": 0, "yaw": int(self.np_random.integers(360)), "pitch": 0},
            "messages": [],
        }

    def contains(self, x: object) -> bool:
        if not isinstance(x, Mapping):
            return False
        given = {field: kind for field, kind in _OPTIONAL_FIELDS.items() if field in x}
        return all(
            field in x and isinstance(x[field], kind)
            for field, kind in {**_FIELDS, **given}.items()
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ObservationSpace)

    def __repr__(self) -> str:
        return "ObservationSpace()"


class ActionSpace(Space[ActionLike]):
    """Contains actions of any name, since an unknown one is a valid step that is refused."""

    # The environment sets it at each reset. Samples then include the two endings.
    is_challenge = False
    # With `admissible=True`, the environment sets them at each step. Samples are then among them.
    admissible: Sequence[str] = ()

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: object = None, probability: object = None) -> ActionLike:
        if mask is not None or probability is not None:
            raise ValueError("Actions cannot be masked or weighted.")
        if self.admissible:
            return self.admissible[int(self.np_random.integers(len(self.admissible)))]
        names = SAMPLED_ACTIONS + (SAMPLED_ENDINGS if self.is_challenge else ())
        return {"action": str(self.np_random.choice(names)), "target": None}

    def contains(self, x: object) -> bool:
        return isinstance(action_fields(x).get("action"), str)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ActionSpace)

    def __repr__(self) -> str:
        return "ActionSpace()"
