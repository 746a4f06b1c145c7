"""Harbor's validator and Inspect Scout's reader take the trajectories of every kind of run."""

import asyncio
import json
from pathlib import Path

import pytest
from harbor.utils.trajectory_validator import TrajectoryValidator
from inspect_scout import Transcript
from inspect_scout.sources import atif
from scripted_runs import Export

RUNS = ["llm-wins", "react-fails", "tools-wins", "rules", "outside", "challenge", "pictures"]


def transcripts_in(folder: Path) -> list[Transcript]:
    async def read() -> list[Transcript]:
        return [transcript async for transcript in atif(folder)]

    return asyncio.run(read())


def records(file: Path) -> list[dict[str, object]]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("run", RUNS)
def test_every_episode_is_valid_and_reads_back_with_its_actions(export: Export, run: str) -> None:
    folder = export(f"{run} --format atif", "trajectories")
    validator = TrajectoryValidator()
    for trajectory in [*folder.glob("*.json"), *records(export(f"{run} --format atif"))]:
        assert validator.validate(trajectory), validator.errors

    taken: dict[object, list[object]] = {}
    for step in records(export(f"{run} --format jsonl --table steps")):
        taken.setdefault(step["episode"], []).append((step["action"], step["target"]))
    assert taken
    # Scout skips a file that it cannot read, so each episode is looked for.
    assert taken == {
        transcript.transcript_id: [
            (call.function, call.arguments.get("target"))
            for message in transcript.messages
            if message.role == "assistant"
            for call in message.tool_calls or []
        ]
        for transcript in transcripts_in(folder)
    }


def test_scout_finds_each_call_with_its_tokens_and_picture(export: Export) -> None:
    (transcript,) = transcripts_in(export("pictures --format atif", "trajectories"))
    calls = records(export("pictures --format jsonl --table calls"))
    events = [event for event in transcript.events if event.event == "model"]
    assert [event.output.message.text for event in events] == [call["reply"] for call in calls]
    assert transcript.total_tokens == 110 * len(calls)
    pictures = [
        part.image
        for message in transcript.messages
        if not isinstance(message.content, str)
        for part in message.content
        if part.type == "image"
    ]
    assert len(pictures) == len(calls) // 2
    assert all(picture.startswith("data:image/png;base64,iVBOR") for picture in pictures)
