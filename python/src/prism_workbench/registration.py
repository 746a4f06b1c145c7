"""Registers `PRISM-v0`. A call that names no training option gets the plain, logged environment."""

from collections.abc import Mapping

import gymnasium

from .env import PrismEnv
from .messages import ActionLike, Observation
from .training import TrainingEnv, TrainingOptions

_TRAINING_ONLY = TrainingOptions.__annotations__.keys() - {"name", "db", "image", "render_mode"}


class _EntryPoint:
    """An object, since Gymnasium reads the render modes from its entry point."""

    metadata: Mapping[str, object] = TrainingEnv.metadata

    def __call__(self, **options: object) -> gymnasium.Env[Observation, ActionLike]:
        is_training = options.keys() & _TRAINING_ONLY or options.get("render_mode") is not None
        return (TrainingEnv if is_training else PrismEnv)(**options)  # type: ignore[arg-type]


make_env = _EntryPoint()


class _SyncUnlessTold(dict[str, object]):
    """A spec's arguments, which `make_vec` asks for a mode before it falls back on its caller's.

    With no mode at all it would take the vector entry point, and refuse `wrappers` and
    `vector_kwargs`. A call without a mode must go on giving a `SyncVectorEnv`.
    """

    def pop(self, key: str, *default: object) -> object:
        value = super().pop(key, *default)
        return "sync" if key == "vectorization_mode" and value is None else value


def register() -> None:
    gymnasium.register(
        "PRISM-v0",
        entry_point="prism_workbench.registration:make_env",
        vector_entry_point="prism_workbench.training:VectorEnv",
    )
    gymnasium.spec("PRISM-v0").kwargs = _SyncUnlessTold()
