"""The shapes of the agent protocol, under the protocol's own field names."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from typing_extensions import NotRequired

VisibleObject = TypedDict(
    "VisibleObject",
    {
        "id": str,
        "class": str,
        "near": bool,
        "state": dict[str, bool | str],
        # The protocol always sends these. A probe, or an older server's client, does not get them.
        "room": NotRequired[str],
        "partOf": NotRequired[str | None],
        "distance": NotRequired[float],
    },
)

Change = TypedDict("Change", {"object": str, "field": str, "from": object, "to": object})


class Pose(TypedDict):
    x: float
    z: float
    yaw: float
    pitch: float


class Feedback(TypedDict):
    """What came of an action."""

    ok: bool
    reason: str | None
    message: str
    delta: list[Change]


class Observation(TypedDict):
    instruction: str
    step: int
    stepsLeft: int
    room: str
    adjacentRooms: list[str]
    inventory: dict[str, list[str]]
    visible: list[VisibleObject]
    holding: str | None
    highlighted: str | None
    pose: Pose
    # The protocol always sends it. A probe gets it only in a challenge task.
    messages: NotRequired[list[str]]
    # Only in a challenge task.
    questionsLeft: NotRequired[int]
    image: NotRequired[str | None]
    # With `admissible=True`: the commands that it gives no reason to refuse.
    admissible: NotRequired[list[str]]
    # With `text=True`: what the `react` design is told once, and at this step.
    briefing: NotRequired[str]
    text: NotRequired[str]
    # Added by `evaluate`, from the second observation on.
    feedback: NotRequired[Feedback]


class StepResult(Feedback):
    observation: Observation
    done: bool
    success: bool
    # None until it is done. An older server does not send it.
    outcome: NotRequired[str | None]


class Call(TypedDict, total=False):
    """A model call behind a step, for the replay and the token counts."""

    probe: Literal["perception", "memory", "planning"]
    prompt: str
    messages: Sequence[Mapping[str, object]]
    reply: str | None
    reasoning: str | None
    tokens: int | Mapping[str, object]
    latencyMs: float


class Action(TypedDict):
    action: str
    target: NotRequired[str | float | None]
    summary: NotRequired[str]
    targetRoom: NotRequired[str]
    tokens: NotRequired[int]
    calls: NotRequired[Sequence[Call]]


# "turn_on lamp_1", ("turn_on", "lamp_1"), or an `Action`.
ActionLike = str | tuple[str, str | float | None] | Mapping[str, object]


class PastStep(TypedDict):
    index: int
    action: str | None
    target: str | float | None
    ok: bool
    reason: str | None
    message: str
    delta: list[Change]
    summary: str | None
    targetRoom: str | None
    # Only in a challenge task: what was said after it.
    messages: NotRequired[list[str]]


class TaskInfo(TypedDict):
    id: str
    tier: str
    scenario: int
    apartment: str
    instruction: str
    # Only of a challenge task.
    family: NotRequired[str]
    level: NotRequired[int]


class ActionInfo(TypedDict):
    name: str
    target: Literal["none", "metres", "degrees", "room", "object", "object or class"]
    default: float | None
    description: str


class EpisodeResult(TypedDict):
    id: str
    task: str
    repeat: int
    tier: str
    scenario: int
    apartment: str
    instruction: str
    outcome: str
    scored: bool
    steps: int
    refusals: int
    tokens: int | None
    goalShare: float | None
    family: str | None
    level: int | None
    pair: str | None


class Results(TypedDict):
    run: str | None
    episodes: list[EpisodeResult]
    report: dict[str, object]
    rerun: NotRequired[dict[str, object]]


def action_fields(action: object) -> Mapping[str, object]:
    """An action that cannot be read is still sent, and uses a step as `malformed`."""
    if isinstance(action, Mapping):
        return action
    parts = action.split(maxsplit=1) if isinstance(action, str) else action
    if isinstance(parts, tuple | list) and len(parts) <= 2:
        return dict(zip(("action", "target"), parts, strict=False))
    return {}
