"""Memory as a ledger of deeds. It heads for the first named thing that it has not yet handled.

prism run --agent symbolic --memory-probe examples/probes/memory.py --name ledger
"""

from typing import TypedDict


class Observation(TypedDict):
    instruction: str
    inventory: dict[str, list[str]]


class PastStep(TypedDict):
    action: str | None
    target: str | float | None
    delta: list[object]


class Turn(TypedDict):
    observation: Observation
    history: list[PastStep]
    state: list[str] | None


class Ledger:
    def remember(self, turn: Turn) -> dict[str, object]:
        deeds = turn["state"] or []
        deeds += [f"{s['action']} {s['target']}" for s in turn["history"][-1:] if s["delta"]]
        instruction = turn["observation"]["instruction"].lower()
        waiting = [
            (instruction.find(name.replace("_", " ")), room)
            for room, names in turn["observation"]["inventory"].items()
            for name in names
            if name.replace("_", " ") in instruction and not any(name in deed for deed in deeds)
        ]
        return {
            "summary": f"Done: {', '.join(deeds) or 'nothing yet'}.",
            "targetRoom": min(waiting)[1] if waiting else None,
            "state": deeds,
        }
