"""The exported log, read by Inspect itself."""

from pathlib import Path

from inspect_ai.event import ModelEvent
from inspect_ai.log import read_eval_log

from prism_workbench import Client
from prism_workbench.command import run_command


def test_inspect_reads_scores_repeats_and_calls(tmp_path: Path) -> None:
    call = {"probe": "memory", "prompt": "Where?", "reply": "Bedroom.", "tokens": 7}
    plan = [("move_to_room", "bedroom"), ("move_to", "fan_1"), ("turn_on", "fan_1")]
    with Client("mine") as client:
        for steps in (plan, plan[:1]):
            episode = client.reset("R-7-03")
            for action, target in steps:
                episode.step({"action": action, "target": target, "calls": [call]})
    file = tmp_path / "log.json"
    run_command("export", "mine", "--format=inspect", f"--out={file}", db=None)

    log = read_eval_log(str(file))
    assert log.results
    assert log.samples
    assert log.results.scores[0].metrics["accuracy"].value == 0.5
    scores = [(each.id, each.epoch, (each.scores or {})["success"].value) for each in log.samples]
    assert scores == [("R-7-03", 1, "C"), ("R-7-03", 2, "I")]
    replies = [e.output.completion for e in log.samples[0].events if isinstance(e, ModelEvent)]
    assert replies == ["Bedroom."] * 3
