"""Lets `AsyncVectorEnv` pass observations through shared memory, as it does by default."""

import ctypes
import json
import multiprocessing
from collections.abc import Iterator
from multiprocessing.context import BaseContext
from typing import cast

from gymnasium.vector.utils import (
    create_shared_memory,
    read_from_shared_memory,
    write_to_shared_memory,
)

from .messages import Observation
from .spaces import ObservationSpace

# An observation with its image takes well under a tenth of this.
_SLOT_BYTES = 2**20

Slots = tuple[ctypes.Array[ctypes.c_char], ...]


class SharedObservations:
    """The vector environment reads its memory once, and expects a view that follows the writes."""

    def __init__(self, slots: Slots) -> None:
        self._slots = slots

    def __len__(self) -> int:
        return len(self._slots)

    def __getitem__(self, index: int) -> Observation:
        return cast(Observation, json.loads(self._slots[index].value))

    def __iter__(self) -> Iterator[Observation]:
        return (self[index] for index in range(len(self)))

    def __deepcopy__(self, memo: object) -> tuple[Observation, ...]:
        return tuple(self)


def _create(space: ObservationSpace, n: int = 1, ctx: BaseContext | None = None) -> Slots:
    context = ctx or multiprocessing.get_context()
    return tuple(context.RawArray(ctypes.c_char, _SLOT_BYTES) for _ in range(n))


def _read(space: ObservationSpace, shared_memory: Slots, n: int = 1) -> SharedObservations:
    return SharedObservations(shared_memory)


def _write(space: ObservationSpace, index: int, value: Observation, shared_memory: Slots) -> None:
    text = json.dumps(value).encode()
    if len(text) >= _SLOT_BYTES:
        raise ValueError("This observation is over 1 MB. Pass shared_memory=False.")
    shared_memory[index].value = text


def register_shared_memory() -> None:
    create_shared_memory.register(ObservationSpace, _create)
    # Gymnasium's own spaces give arrays here, and its annotation allows nothing else.
    read_from_shared_memory.register(ObservationSpace, _read)  # type: ignore[arg-type]
    write_to_shared_memory.register(ObservationSpace, _write)
