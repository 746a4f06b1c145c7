"""One client's episodes, as an OpenEnv environment."""

import copy
import json
import uuid

from openenv.core.env_server import Action, Environment, Observation, State
from openenv.core.env_server.types import EnvironmentMetadata
from pydantic import Field, model_validator

from prism_workbench import messages
from prism_workbench.training import TrainingEnv

from .resets import read_reset

NAME = "prism"


# verifiers shows this schema to the model, and puts a plain reply in its one required field.
class PrismAction(Action):
    reply: str = Field(description="A thought, and then a line such as: Action: move_to cup_1")

    @model_validator(mode="before")
    @classmethod
    def _as_text(cls, sent: dict[str, object]) -> dict[str, str]:
        """verifiers sends a reply that is JSON as the action itself, and an error would drop the
        rollout. So any other shape is a reply with no action: it is refused, and uses a step.
        """
        reply = sent.get("reply")
        text = reply if isinstance(reply, str) else json.dumps(sent)
        # Half of a surrogate pair is valid JSON, and no valid text.
        return {"reply": text.encode(errors="replace").decode()}


# verifiers shows all of it to the model, `metadata` too, so it must hold no ground truth.
class PrismObservation(Observation):
    briefing: str = Field("", description="The actions, the inventory and the task. Only at reset")
    text: str = Field(description="What came of the last action, and what is in view")


class PrismState(State):
    observation: dict[str, object] = Field({}, description="The last observation, in fields")
    info: dict[str, object] = Field({}, description="Ground truth. Never show it to a model")


class Session(Environment):
    """It plays in a copy of `template`, so all sessions share one workbench process."""

    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, template: TrainingEnv) -> None:
        super().__init__()
        self._env = copy.deepcopy(template)
        self._state = PrismState()

    def reset(self, episode_id: object = None, **request: object) -> PrismObservation:
        """A refused reset leaves the episode under way as it was."""
        if not isinstance(episode_id, str | None):
            raise ValueError(f"An episode_id is text, and not {episode_id!r:.80}.")
        seed, task = read_reset(request, self._env.task_ids)
        observation, info = self._env.reset(seed=seed, options={"task": task})
        self._keep(episode_id or uuid.uuid4().hex, observation, info)
        return PrismObservation(briefing=observation["briefing"], text=observation["text"])

    def step(self, action: PrismAction, **_: object) -> PrismObservation:
        observation, reward, terminated, truncated, info = self._env.step({"reply": action.reply})
        self._keep(self._state.episode_id, observation, info)
        done = terminated or truncated
        return PrismObservation(text=observation["text"], reward=reward, done=done)

    @property
    def state(self) -> PrismState:
        return self._state

    def get_metadata(self) -> EnvironmentMetadata:
        return EnvironmentMetadata(name=NAME, description="PRISM Workbench's household tasks")

    def close(self) -> None:
        self._env.close()

    def _keep(self, episode_id: str, seen: messages.Observation, info: dict[str, object]) -> None:
        self._state = PrismState(
            episode_id=episode_id, step_count=seen["step"], observation=seen, info=info
        )
